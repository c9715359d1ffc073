/** Whole documents are made and downloaded, and are the command's for the same plan. */

import {
  expect,
  expectSameFile,
  pagesOf,
  printedByCommand,
  puzzlesIn,
  run,
  test,
  upload,
} from "./maker";

test.use({ locale: "en-US" });

test("it opens on a finished worksheet in the local paper, which one button downloads", async ({
  maker,
  page,
}) => {
  await maker.open();
  await expect(maker.status).toContainText("4 puzzles on 2 pages");
  const first = page.getByRole("img", { name: "Page 1 of 2" });
  await expect.poll(() => first.evaluate((it: HTMLImageElement) => it.naturalWidth)).toBe(8.5 * 96);
  const [sheet, answers] = pagesOf(await maker.download("Download PDF"));
  expect(sheet).toMatch(/Name.*Date.*Sudoku.*Puzzle 4/s);
  expect(answers).toContain("Answers");
});

test("a class set of 30 picture sheets and its key are the command's", async ({ maker }) => {
  await maker.open();
  await maker.click("Class set");
  await maker.unfold("Avoid repeats");
  await maker.field("Seed").fill("room 4");
  await maker.field("Size").selectOption("4");
  await maker.field("Title").fill("Room 4: <b>discs</b>");
  await maker.field("Symbols", 1).selectOption("pictures");
  await maker.choose("Add pictures", await maker.pictures(4));
  await expect(maker.button("Remove disc-4.png")).toBeVisible();
  await expect(maker.status).toContainText("120 puzzles on 30 pages");

  const [sheets, key] = [
    await maker.download("Download PDF"),
    await maker.download("Download answers"),
  ];
  expect(key).toMatch(/room-4-b-discs-b\.answers\.pdf$/);
  for (const pages of [pagesOf(sheets), pagesOf(key)]) {
    expect(pages).toHaveLength(30);
    for (const [at, text] of pages.entries()) {
      expect(text).toMatch(new RegExp(`<b>discs</b>.*Sheet ${at + 1}\\b.*Puzzle 1\\b`, "s"));
    }
  }
  const images = run("pdfimages", "-list", "-l", "1", sheets).match(/ image +600 +600 /g);
  expect(images?.length).toBeGreaterThan(16);

  const manifest = await maker.download("Download this list");
  expect(new Set(puzzlesIn(manifest)).size).toBe(120);
  const command = await printedByCommand(maker);
  expectSameFile(manifest, `${command}.manifest.jsonl`);
  expectSameFile(sheets, `${command}.pdf`);
  expectSameFile(key, `${command}.answers.pdf`);
});

test("a paperback of 200 puzzles and its cover are the command's", async ({ maker, page }) => {
  await maker.open();
  await maker.click("Paperback");
  await maker.unfold("Avoid repeats");
  await maker.field("Seed").fill("evenings");
  await maker.field("Author").fill("Zoë Åberg");
  await maker.unfold("Front and back pages");
  await maker.click("Write a page");
  await maker.field("Text of introduction.md").fill("# Before you begin\n\nSharpen a **pencil**.");
  await maker.unfold("Cover and print service");
  await maker.field("Teal").check();
  await maker.field("Text on the back").fill("Two hundred quiet evenings.");

  // Asked for while the book is still in work.
  const [book, cover] = [
    await maker.download("Download PDF"),
    await maker.download("Download cover"),
  ];
  const pages = pagesOf(book);
  await expect(maker.status).toContainText(`200 puzzles on ${pages.length} pages`);
  await expect(page.getByRole("img", { name: "Cover" })).toBeVisible();
  expect(pages.join()).toMatch(/Zoë Åberg.*Sharpen a pencil.*How to solve.*Puzzle 200/s);
  expect(pagesOf(cover)).toEqual([expect.stringContaining("Two hundred quiet evenings.")]);
  const [, width] = /Page size: +([\d.]+) x 666 pts/.exec(run("pdfinfo", cover)) ?? [];
  expect(Number(width) / 72).toBeCloseTo(2 * 6.125 + pages.length * 0.002252, 3);

  const manifest = await maker.download("Download puzzle list");
  expect(new Set(puzzlesIn(manifest)).size).toBe(200);
  const command = await printedByCommand(maker);
  expectSameFile(manifest, `${command}.manifest.jsonl`);
  expectSameFile(book, `${command}.pdf`);
  expectSameFile(cover, `${command}.cover.pdf`);
});

test("every other preset can be printed as it comes", async ({ maker, page }) => {
  await maker.open();
  const expected = {
    Children: /Cut out the tiles/,
    Lesson: /Naked pair.*A worked example/s,
    Sheet: /Puzzle 6/,
    Booklet: /Contents.*Puzzle 36/s,
    "Large print": /Large print.*Puzzle 60/s,
  };
  for (const [preset, words] of Object.entries(expected)) {
    await maker.click(preset);
    expect(pagesOf(await maker.download("Download PDF")).join()).toMatch(words);
    await expect(page.locator(".warnings")).toBeHidden();
  }
});

test("earlier puzzles are kept out, and can be printed again", async ({ maker, page }) => {
  await maker.open();
  await maker.unfold("Avoid repeats");
  const first = await maker.download("Download this list");
  await maker.choose("Add earlier lists", first);
  await expect(maker.button("Remove sudoku.manifest.jsonl")).toBeVisible();
  // The seed is the same, so only the exclusion can have changed the puzzles.
  const second = await maker.download("Download this list");
  expect(new Set([...puzzlesIn(first), ...puzzlesIn(second)]).size).toBe(8);

  const seed = await maker.field("Seed").inputValue();
  await maker.click("Make the next one");
  await expect(maker.field("Seed")).not.toHaveValue(seed);
  await expect(maker.button("Worksheet")).toHaveAttribute("aria-current", "true");
  await maker.field("Seed").fill(seed);
  const third = await maker.download("Download this list");
  expect(new Set([first, second, third].flatMap(puzzlesIn)).size).toBe(12);

  await maker.click("Sheet");
  await maker.unfold("More options");
  const lines = `\ufeff${puzzlesIn(first).join("\r\n")}\r\n`;
  await maker.choose("Choose a file", [upload("mine.txt", lines)]);
  await expect(maker.status).toContainText("4 puzzles");
  expect(puzzlesIn(await maker.download("Download this list"))).toEqual(puzzlesIn(first));
  await maker.click("Remove mine.txt");
  await expect(maker.status).toContainText("6 puzzles");
  await expect(page.getByLabel("Level")).toHaveValue("medium");
});
