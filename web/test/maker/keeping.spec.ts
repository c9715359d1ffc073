/** Nothing that was typed, added or asked for is lost by a later step. */

import { expect, expectSameFile, Maker, pagesOf, test } from "./maker";

test.beforeEach(({ maker }) => maker.open());

test("downloaded puzzles stay in a plan of their own, and their key is asked for", async ({
  maker,
  page,
}) => {
  const reminder = page.getByText("Remember to download the answers");
  await maker.field("Answers").selectOption("separate");
  const sheets = await maker.download("Download PDF");
  await expect(reminder).toBeVisible();
  await maker.click("Other puzzles");
  await expect(reminder).toBeHidden();
  await maker.click("Go back to it");
  const key = await maker.download("Download answers");
  await expect(reminder).toBeHidden();
  expectSameFile(await maker.download("Download PDF"), sheets);

  // A change of looks makes no copy, but new pages need a new key.
  await maker.field("Title").fill("Monday");
  await maker.download("Download PDF");
  await expect(reminder).toBeVisible();
  await maker.field("Title").fill("Sudoku");

  // Any other change of puzzles makes a copy too, without disturbing the typing.
  await maker.field("Puzzles").press("End");
  await page.keyboard.type("0");
  await expect(maker.field("Puzzles")).toBeFocused();
  await page.reload();
  await expect(maker.field("Puzzles")).toHaveValue("40");
  await maker.click("Open");
  await expect(page.locator(".plans li")).toHaveCount(3);
  await page.getByRole("button", { name: /Downloaded/ }).click();
  expectSameFile(await maker.download("Download answers"), key);
});

test("a download waits for what is typed meanwhile", async ({ maker, page }) => {
  // The font is held back, so the download cannot be ready before the second title is typed.
  const typed = expect(maker.field("Title")).toHaveValue("Later");
  await page.route("**/*.ttf", (route) => typed.then(() => route.continue()));
  await maker.field("Title").fill("数独");
  const started = page.waitForEvent("download");
  await maker.click("Download PDF");
  await maker.field("Title").fill("Later");
  expect(pagesOf(await (await started).path())[0]).toContain("Later");
});

test("editing the text keeps typed pages and switched-off choices, and can be undone", async ({
  maker,
  page,
}) => {
  await maker.unfold("More options");
  await maker.field("Level").selectOption("hard");
  await maker.field("Technique").selectOption("naked-pair");
  await maker.field("Style").selectOption("book");
  await maker.unfold("Front and back pages");
  await maker.click("Write a page");
  const typed = maker.field("Text of introduction.md");
  await typed.fill("# An hour of work");

  const unused = page.getByRole("heading", { name: "Unused files" });
  await maker.editText((text) => text.replace("front =", "frnt ="));
  await expect(unused).toBeVisible();
  await maker.editText((text) => text.replace("frnt =", "front ="));
  await expect(unused).toBeHidden();
  await expect(typed).toHaveValue("# An hour of work");

  await maker.editText(() => "[[section]]\ncount = 1");
  await maker.click("Undo");
  await expect(maker.field("Puzzles")).toHaveValue("4");
  await maker.field("Technique").selectOption("");
  await expect(maker.field("Level")).toHaveValue("hard");
});

test("Undo survives a second tab, and does not take back that tab's work", async ({
  maker,
  page,
  context,
}) => {
  await maker.click("Children");
  await maker.field("Symbols", 1).selectOption("pictures");
  await maker.choose("Add pictures", await maker.pictures(4, "image/png", 320));
  await maker.click("Remove disc-2.png");
  const other = new Maker(await context.newPage());
  await other.page.goto(page.url());
  await expect(other.refusal).toContainText("not 3");
  await maker.click("Undo");
  // This tab never had the picture in memory, so it must still be stored.
  await other.ready();

  await maker.click("Remove disc-2.png");
  await expect(other.button("Undo")).toBeVisible();
  await other.field("Title").fill("From the other tab");
  await expect(maker.button("Undo")).toBeHidden();
});
