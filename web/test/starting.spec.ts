import { daily, generate } from "sudokiln";
import { CLASSIC, expect, Player, SITE, test } from "./player";

test("a new game has the level, size and variants chosen", async ({ player, page }) => {
  await player.open();
  await player.button("New game").click();
  await page.getByLabel("4×4").check();
  await expect(page.getByLabel("Extreme")).toBeDisabled();
  await expect(page.getByLabel("Windoku")).toBeDisabled();
  for (const choice of ["6×6", "Medium", "Killer"]) await page.getByLabel(choice).check();
  await player.button("Play").click();
  await expect(page.getByRole("banner")).toContainText("Medium6×6 Killer");
  await expect(player.cell(35)).toHaveAccessibleName(/cage \d+: sum \d+ in \d cell/);
});

test("a slow request can be cancelled, and the game goes on", async ({ player, page }) => {
  // A worker that never answers, so that no machine is too fast for this test.
  await page.addInitScript(() => {
    Worker.prototype.postMessage = () => {};
  });
  await player.open();
  const givens = await player.givens();
  await player.button("New game").click();
  await player.button("Play").click();
  await expect(page.getByRole("status")).toHaveText("Preparing your puzzle…");
  await player.button("Cancel").click();
  await expect(player.button("Play")).toBeVisible();
  await player.button("Close").click();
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
    await player.button("Play").click();
    await expect.poll(() => player.givens()).toBe(puzzle);
    if (isFirst) await player.enter(puzzle.indexOf("."), "Shift+Digit1");
    await player.expectCell(puzzle.indexOf("."), "empty, notes 1");
  }
  await expect(page.getByRole("banner")).toContainText("Daily · July 1");
});

test("pasted text is played, or refused with the reason", async ({ player, page }) => {
  await player.open();
  await player.button("New game").click();
  await player.button("Your own").click();
  const submit = async (text: string) => {
    await page.getByRole("textbox").fill(text);
    await player.button("Play").click();
  };
  for (const [text, reason] of [
    [`53${".".repeat(79)}`, "more than one solution"],
    [`55${CLASSIC.puzzle.slice(2)}`, "no solution"],
    [generate({ full: true, seed: 1 }).puzzle, "already full"],
    ["<b>hello</b>", "could not be read"],
  ] as const) {
    await submit(text);
    await expect(player.alert).toContainText(reason);
  }
  await submit(CLASSIC.puzzle.replace(/.{9}/g, "$&\n"));
  await expect.poll(() => player.givens()).toBe(CLASSIC.puzzle);
});

test("a puzzle is typed into a grid", async ({ player, page }) => {
  await player.open();
  await player.button("New game").click();
  await player.button("Your own").click();
  await page.getByLabel("Type in a grid").check();
  await page.getByLabel("4×4").check();
  await page.getByRole("textbox").first().click();
  await page.keyboard.type("1 04.3");
  await player.press("Backspace Backspace");
  await page.keyboard.type("4....1.2..3");
  await player.expectAccessible();
  await player.press("Enter");
  await expect.poll(() => player.givens()).toBe("1..4.4....1.2..3");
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
    browser,
  }) => {
    await player.open(generate({ ...options, seed: 1 }));
    const board = await page.getByRole("grid").ariaSnapshot();
    await player.menu("Share");
    const link = await page.getByRole("textbox").inputValue();

    const friend = new Player(await browser.newPage());
    await friend.page.goto(link);
    await expect.poll(() => friend.page.getByRole("grid").ariaSnapshot()).toBe(board);
    await friend.page.close();
  });
}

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
