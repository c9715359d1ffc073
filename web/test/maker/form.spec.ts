/** The form changes the pages, and says beside a field why it cannot. */

import { expect, pagesOf, printedByCommand, run, test, upload } from "./maker";

test.beforeEach(({ maker }) => maker.open());

test("the preview follows the form, and a change of looks keeps the puzzles", async ({
  maker,
  page,
}) => {
  const picture = page.getByRole("img", { name: /^Page 1 / });
  const shape = () => picture.evaluate((it: HTMLImageElement) => it.naturalHeight);
  const grids = (pdf: string) => pagesOf(pdf)[0]?.replace(/\D/g, "");
  const before = grids(await maker.download("Download PDF"));
  await maker.field("Paper").selectOption("letter");
  await expect.poll(shape).toBe(11 * 96);
  expect(grids(await maker.download("Download PDF"))).toBe(before);
  await maker.click("Other puzzles");
  expect(grids(await maker.download("Download PDF"))).not.toBe(before);
});

test("sections are added, given variants, moved, removed and brought back", async ({
  maker,
  page,
}) => {
  await maker.click("Add a section");
  await expect(page.getByRole("heading", { name: "Section 2" })).toBeFocused();
  await maker.field("Size", 1).selectOption("6");
  await maker.field("Puzzles", 1).fill("２");
  await page.getByRole("button", { name: "Classic" }).nth(1).click();
  await maker.field("Killer").check();
  await maker.click("Done");
  await maker.click("Move section 2 up");
  await expect(maker.status).toContainText("6 puzzles");
  expect(pagesOf(await maker.download("Download PDF"))[0]).toContain("cage");
  await maker.click("Remove section 2");
  await expect(maker.status).toContainText("2 puzzles");
  await maker.click("Undo");
  await expect(maker.status).toContainText("6 puzzles");
});

test("a refusal stands beside the field at fault, until that is mended", async ({
  maker,
  page,
}) => {
  await maker.click("Add a section");
  const expectRefused = async (label: string, index: number, reason: RegExp) => {
    await expect(maker.field(label, index)).toHaveAccessibleDescription(reason);
    await expect(page.locator("[aria-invalid=true]")).toHaveCount(1);
    await expect(maker.field(label, index)).toHaveAttribute("aria-invalid", "true");
  };
  await maker.field("Per page", 1).selectOption("20");
  await expectRefused("Per page", 1, /too small to write in.* per page fits/);
  await maker.field("Per page", 1).selectOption("4");

  for (const [count, reason] of [
    ["", /how many/],
    ["1.5", /not a whole number/],
  ] as const) {
    await maker.field("Puzzles").fill(count);
    await expectRefused("Puzzles", 0, reason);
  }
  await maker.field("Puzzles").fill("999999999");
  await expect(maker.refusal).toContainText("at most 200000");
  await maker.field("Puzzles").fill("4");

  await maker.field("Symbols", 2).selectOption("word");
  await maker.field("Word").fill("MATH");
  await expectRefused("Word", 0, /needs 9 letters/);
  await maker.field("Word").fill("EDUCATION");

  await maker.field("Title").fill("Well done 🎉");
  await expectRefused("Title", 0, /No font here has the character 🎉/);
  await maker.field("Title").fill("Well done");

  await maker.field("Paper").selectOption("own");
  await maker.field("Width and height").fill("1x1");
  await expectRefused("Width and height", 0, /not a paper size/);
  await maker.field("Width and height").fill("210x280mm");
  await expect(maker.status).toContainText("8 puzzles");
  await expect(maker.refusal).toBeHidden();
});

test("a refused plan downloads nothing, and leads to a field that was folded away", async ({
  maker,
  page,
}) => {
  const downloads: unknown[] = [];
  page.on("download", (it) => downloads.push(it));
  await maker.unfold("Ink and layout");
  await maker.field("Margin").fill("9in");
  await expect(maker.status).toContainText("cannot be made");
  await maker.unfold("Ink and layout");
  await maker.click("Download PDF");
  await expect(maker.field("Margin")).toBeFocused();
  expect(downloads).toEqual([]);
});

test("long work shows its progress, and can be cancelled or replaced", async ({ maker, page }) => {
  await maker.field("Level").selectOption("expert");
  await maker.field("Puzzles").fill("150000");
  await expect(page.getByText(/Making puzzles: [1-9][\d,]* of 150,000/)).toBeVisible();
  await expect(page.getByRole("progressbar")).toHaveAttribute("max", "150000");
  await maker.button("Cancel").press("Enter");
  await expect(maker.status).toContainText("Cancelled");
  await expect(page.getByRole("region", { name: "Download" })).toBeFocused();
  await expect.poll(() => page.workers()).toEqual([]);

  await maker.click("Try again");
  await expect(page.getByText(/Making puzzles/)).toBeVisible();
  await maker.field("Puzzles").fill("3");
  await expect(maker.status).toContainText("3 puzzles");
});

test("a thin book is warned of, and refused for a print service", async ({ maker, page }) => {
  await maker.field("Style").selectOption("book");
  await maker.unfold("Cover and print service");
  await page.getByRole("checkbox", { name: "Cover" }).check();
  await maker.unfold("to know before you print");
  await expect(page.locator(".warnings")).toContainText("at least 24");
  await maker.field("Meet Amazon KDP's requirements").check();
  await expect(page.locator(".sections ~ .refusal")).toContainText("at least 24");
});

test("each swatch has the colour of the cover that it gives", async ({ maker, page }) => {
  await maker.field("Style").selectOption("book");
  await maker.unfold("Cover and print service");
  await page.getByRole("checkbox", { name: "Cover" }).check();
  const swatches = await page.locator(".swatches [type=radio]").all();
  expect(swatches).toHaveLength(9);
  const cover = page.getByRole("img", { name: "Cover" });
  const groundOf = (image: HTMLImageElement) => {
    const context = new OffscreenCanvas(1, 1).getContext("2d");
    context?.drawImage(image, -3, -3);
    return `rgb(${context?.getImageData(0, 0, 1, 1).data.slice(0, 3).join(", ")})`;
  };
  for (const swatch of swatches) {
    await swatch.check();
    const colour = await swatch.evaluate((it) => getComputedStyle(it).backgroundColor);
    await expect.poll(() => cover.evaluate(groundOf), { intervals: [50] }).toBe(colour);
  }
});

test("what was typed under one choice comes back with that choice", async ({ maker }) => {
  await maker.field("Different sheets").fill("3");
  await maker.field("Style").selectOption("book");
  await maker.unfold("Front and back pages");
  await maker.click("Write a page");
  await maker.field("Text of introduction.md").fill("# Hello");
  await maker.field("Style").selectOption("worksheet");
  await expect(maker.status).toContainText("12 puzzles");
  await maker.field("Style").selectOption("book");
  await expect(maker.field("Text of introduction.md")).toHaveValue("# Hello");

  // A saved plan keeps it too, and the command passes over it.
  await maker.field("Style").selectOption("worksheet");
  expect(pagesOf(`${await printedByCommand(maker)}.pdf`).join()).not.toContain("Hello");
  await maker.openFiles(await maker.download("Save"));
  await expect(maker.page.getByRole("dialog")).toBeHidden();
  await maker.field("Style").selectOption("book");
  await maker.unfold("Front and back pages");
  await expect(maker.field("Text of introduction.md")).toHaveValue("# Hello");
});

test("labels can be replaced", async ({ maker }) => {
  await maker.unfold("Language and fonts");
  await maker.unfold("Your own wording");
  await maker.field("Words to replace").selectOption("puzzle");
  await maker.field("Puzzle {number}").fill("Rätsel");
  await expect(maker.field("Puzzle {number}")).toHaveAccessibleDescription(/braces/);
  await maker.field("Puzzle {number}").fill("Rätsel {number}");
  expect(pagesOf(await maker.download("Download PDF"))[0]).toContain("Rätsel 4");
});

test("pictures of any kind serve as symbols, and other files are refused by name", async ({
  maker,
}) => {
  await maker.click("Children");
  await maker.field("Symbols", 1).selectOption("pictures");
  await expect(maker.refusal).toContainText("Add pictures");
  await maker.choose("Add pictures", [upload("notes.png", "not a picture", "image/png")]);
  await expect(maker.page.getByRole("alert")).toContainText("notes.png is not a picture");

  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0h2v2z"/></svg>`;
  const [, photograph] = await maker.pictures(2, "image/jpeg", 3000);
  await maker.choose("Add pictures", [
    ...(await maker.pictures(2, "image/webp")),
    upload("drawing.svg", drawing, "image/svg+xml"),
  ]);
  await expect(maker.refusal).toContainText("not 3");
  await maker.choose("Add pictures", photograph ? [photograph] : []);
  await maker.ready();
  expect(run("pdfimages", "-list", await maker.download("Download PDF"))).toMatch(
    /600 +600 .* jpeg/,
  );

  await maker.unfold("Language and fonts");
  await maker.choose("Add a font", [upload("font.ttf", "not a font")]);
  await expect(maker.refusal).toContainText(/font\.ttf.*not a TrueType or OpenType font/);
});
