import { generate } from "sudokiln";
import { CLASSIC, expect, test } from "./player";

test("hints alone finish a hard puzzle for a player without notes", async ({ player, page }) => {
  const record = generate({ difficulty: "hard", seed: 1 });
  await player.open(record);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Hard");
  const blanks = 81 - record.clues;
  for (let hints = 0; hints < blanks; hints++) await player.press("h h h Enter");
  await expect(player.finish).toContainText(`Hints${blanks}Mistakes0`);
  await expect(player.finish).toContainText("Best–");
});

test("a hint gives the digit only at its third stage", async ({ player, page }) => {
  await player.open(CLASSIC);
  const placement = page.locator(".hint-placement");
  await player.button("Hint").click();
  await expect(player.hint).toContainText("Where to look");
  await expect(page.locator(".hint-area")).toHaveAttribute("d", /^M/);
  await player.button("Tell me more").click();
  await player.button("Close hint").click();
  await player.button("Hint").click();
  await expect(player.hint).toContainText("What to look for");
  await expect(placement).toHaveCount(0);
  await player.button("Tell me more").click();
  const [, row, column] = /r(\d)c(\d)/.exec(await player.hint.innerText()) ?? [];
  const digit = (await placement.textContent()) ?? "";
  await player.button("Apply").click();
  await player.expectCell((Number(row) - 1) * 9 + Number(column) - 1, digit);
});

test("practice starts at the technique, and its chain is drawn", async ({ player, page }) => {
  await player.open();
  await player.menu("Practice");
  await page.getByRole("combobox").selectOption("skyscraper");
  await player.button("Play").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Skyscraper");
  await player.press("h h h");
  await expect(player.hint.getByRole("heading")).toHaveText("Skyscraper");
  await expect(page.locator(".link-strong")).toHaveCount(2);
  await expect(page.locator(".link-weak")).toHaveCount(1);
  await player.expectAccessible();

  const notes = await page.locator(".notes text").count();
  const gone = await page.locator(".mark-gone").count();
  expect(gone).toBeGreaterThan(0);
  await player.button("Apply").click();
  await expect(page.locator(".notes text")).toHaveCount(notes - gone);
});

test("a technique about cages is practised on a killer", async ({ player, page }) => {
  await player.open();
  await player.menu("Practice");
  await page.getByRole("combobox").selectOption("cage-combination");
  await player.button("Play").click();
  await expect(player.cell(0)).toHaveAccessibleName(/cage/);
  await player.press("h h h");
  await expect(player.hint.getByRole("heading")).toHaveText("Cage combinations");
});

test("a mistake comes first, with a way back to before it", async ({ player }) => {
  await player.open(CLASSIC);
  await player.enter(3, "6");
  await player.enter(2, "1");
  await player.enter(5, "8 h");
  await expect(player.hint).toContainText("A mistake first");
  await player.button("Rewind").click();
  await player.expectCell(3, "6");
  await player.expectCell(2, "empty");
  await player.expectCell(5, "empty");
});
