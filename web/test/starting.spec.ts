import { daily, generate } from "sudokiln";
import { CLASSIC, expect, SITE, test } from "./player";

test("a new game has the level, size and variants chosen", async ({ player, page }) => {
  await player.open();
  await player.click("New game");
  await page.getByLabel("4×4").check();
  await expect(page.getByLabel("Extreme")).toBeDisabled();
  await expect(page.getByLabel("Windoku")).toBeDisabled();
  for (const choice of ["6×6", "Medium", "Killer"])
    await page.getByLabel(choice, { exact: true }).check();
  await player.click("Play");
  await expect(page.getByRole("banner")).toContainText("Medium6×6 Killer");
  await expect(player.cell(35)).toHaveAccessibleName(/the cage of \d+ at r\dc\d/);
});

test("a slow request can be cancelled, and the game goes on", async ({ player, page }) => {
  // A worker that never answers, so that no machine is too fast for this test.
  await page.addInitScript(() => {
    Worker.prototype.postMessage = () => {};
  });
  await player.open();
  const givens = await player.givens();
  await player.click("New game");
  await player.click("Play");
  await expect(page.getByRole("status")).toHaveText("Preparing your puzzle…");
  await player.button("Cancel").press("Enter");
  await expect(player.button("Play")).toBeVisible();
  await player.press("Tab");
  await expect(player.button("Play")).toBeFocused();
  await player.click("Close");
  await expect.poll(() => player.givens()).toBe(givens);
});

test("the daily puzzle is the package's, and resumes when asked again", async ({
  player,
  page,
}) => {
  await page.clock.setFixedTime(Date.UTC(2026, 5, 30, 23, 30));
  const { puzzle } = daily("2026-07-01", { difficulty: "easy" });
  await player.open();
  for (const isFirst of [true, false]) {
    await player.menu("Daily");
    await player.click("Play");
    await expect.poll(() => player.givens()).toBe(puzzle);
    if (isFirst) await player.enter(puzzle.indexOf("."), "Shift+Digit1");
    await player.expectCell(puzzle.indexOf("."), "empty, notes 1");
  }
  await expect(page.getByRole("banner")).toContainText("Daily · July 1");
});

for (const options of [
  {},
  { box: [3, 2] },
  { variants: ["jigsaw", "killer"], size: 6 },
  { variants: ["windoku"] },
] as const) {
  test(`a link carries ${JSON.stringify(options)} to another device`, async ({
    player,
    page,
    elsewhere: friend,
  }) => {
    await player.open(generate({ ...options, seed: 1 }));
    const board = await page.getByRole("grid").ariaSnapshot();
    await player.menu("Share");
    const link = await page.getByRole("textbox").inputValue();

    await friend.page.goto(link);
    await expect.poll(() => friend.page.getByRole("grid").ariaSnapshot()).toBe(board);
  });
}

test("a link asks for today's daily, and a shared daily is the daily for the friend", async ({
  player,
  page,
  elsewhere: friend,
}) => {
  await page.clock.setFixedTime(Date.UTC(2026, 6, 1, 12));
  await page.goto(`${SITE}#daily&level=hard`);
  const { puzzle } = daily("2026-07-01", { difficulty: "hard" });
  await expect.poll(() => player.givens()).toBe(puzzle);
  await player.menu("Share");
  await friend.page.clock.setFixedTime(Date.UTC(2026, 5, 30, 12));
  await friend.page.goto(await page.getByRole("textbox").inputValue());
  await expect(friend.page.getByRole("banner")).toContainText("HardDaily · July 1");
  await expect.poll(() => friend.givens()).toBe(puzzle);
});

test("a link asks for a new puzzle of a kind, or is told what is wrong", async ({
  player,
  page,
}) => {
  for (const [hash, reason] of [
    ["new&level=fiendish", "not on offer"],
    ["new&size=4&level=extreme", "no such puzzle"],
    ["new&colour=red", "do not apply: colour"],
    ["daily=2999-01-01", "not out yet"],
  ]) {
    await page.goto(`${SITE}#${hash}`);
    await expect(player.alert).toContainText(reason ?? "");
  }
  await page.goto(`${SITE}#new&size=6&level=Easy&variants=killer,diagonal&seed=x`);
  const options = {
    size: 6,
    difficulty: "easy",
    variants: ["killer", "diagonal"],
    seed: "x",
  } as const;
  await expect.poll(() => player.givens()).toBe(generate(options).puzzle);
  await expect(player.alert).toBeHidden();
});

test("a broken link gives a message and a game", async ({ player, page }) => {
  await page.goto(`${SITE}#puzzle=5300%2`);
  await expect(player.alert).toContainText("could not be read");
  await expect(page.getByRole("gridcell")).toHaveCount(81);
});

test("a title from a link is shown as text", async ({ player, page }) => {
  const title = "<em>Sunday</em> & <img src=nothing>";
  await player.open({ ...CLASSIC, title });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
});
