import { Game, generate } from "sudokiln";
import { answers, CLASSIC, expect, test } from "./player";

test("hints alone finish a hard puzzle for a player without notes", async ({ player, page }) => {
  const record = generate({ difficulty: "hard", seed: 1 });
  await player.open(record);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Hard");
  const blanks = 81 - record.clues;
  await player.applyHints(blanks);
  await expect(player.finish).toContainText(`Hints${blanks}Mistakes0`);
  await expect(player.finish).toContainText("Best–");
});

test("a hint gives the digit only at its third stage", async ({ player, page }) => {
  await player.open(CLASSIC);
  const placement = page.locator(".piece-label.role-on");
  await player.click("Hint");
  await expect(player.hint).toContainText("Where to look");
  await expect(page.locator(".board .role-area")).toHaveAttribute("d", /^M/);
  await player.click("Tell me more");
  await player.click("Close hint");
  await player.click("Hint");
  await expect(player.hint).toContainText("What to look for");
  await expect(placement).toHaveCount(0);
  await player.click("Tell me more");
  const [, row, column] = /r(\d)c(\d)/.exec(await player.hint.innerText()) ?? [];
  const digit = (await placement.textContent()) ?? "";
  await player.click("Apply");
  await player.expectCell((Number(row) - 1) * 9 + Number(column) - 1, digit);
});

test("practice starts at the technique, and its chain is drawn", async ({ player, page }) => {
  await player.open();
  await player.menu("Practice");
  await page.getByRole("combobox").selectOption("skyscraper");
  await player.click("Play");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Skyscraper");
  await player.press("h h h");
  await expect(player.hint.getByRole("heading")).toHaveText("Skyscraper");
  await expect(page.locator(".piece-line.role-on")).toHaveCount(2);
  await expect(page.locator(".piece-dashes.role-off")).toHaveCount(1);
  await player.expectAccessible();

  const notes = await page.locator(".notes text").count();
  const gone = await page.locator(".piece-label.role-wrong").count();
  expect(gone).toBeGreaterThan(0);
  await player.click("Apply");
  await expect(page.locator(".notes text")).toHaveCount(notes - gone);
});

test("a technique about cages is practised on a killer", async ({ player, page }) => {
  await player.open();
  await player.menu("Practice");
  await page.getByRole("combobox").selectOption("cage-combination");
  await player.click("Play");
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
  await expect(player.hint).toContainText("Rewind also takes back 1 correct digit.");
  await player.click("Rewind");
  await player.expectCell(3, "6");
  await player.expectCell(2, "empty");
  await player.expectCell(5, "empty");
});

test("a missing note is put back without the loss of a digit", async ({ player }) => {
  await player.open(CLASSIC);
  await player.enter(2, "Shift+Digit5");
  await player.play(answers(CLASSIC).slice(1, 9));
  await player.press("h");
  await expect(player.hint.getByRole("button")).toHaveText([
    "",
    "Put the note back",
    "Tell me more",
  ]);
  await player.press("h h");
  await expect(player.hint).toContainText("Rewind also takes back 8 correct digits.");
  await player.click("Put the note back");
  await player.expectCell(2, "empty, notes 4 5");
  await player.expectCell(3, "6");
});

test("a chain is told a link to a line, in step with the board", async ({ player, page }) => {
  await player.open();
  await player.menu("Practice");
  await page.getByRole("combobox").selectOption("xy-chain");
  await player.click("Play");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("XY-chain");
  await player.press("h h h");
  const lines = player.hint.getByRole("listitem");
  const [current, facts] = [
    page.locator("[aria-current=true]"),
    page.locator(".piece-disc.role-on, .piece-ring.role-off"),
  ];
  const count = await lines.count();
  expect(count).toBeGreaterThan(6);
  for (let line = 0; line < 4; line++) {
    await player.click("Next step");
    await expect(current).toHaveText(await lines.nth(line).innerText());
    await expect(current).toHaveText(/^(Suppose|Then|So) r\dc\d is [^.]*\.$/);
    await expect(facts).toHaveCount(line + 1);
    await expect(page.locator(".piece-label.role-wrong")).toHaveCount(0);
  }
  await lines.last().click();
  await expect(page.locator(".piece-label.role-wrong")).not.toHaveCount(0);
});

test("undo and restart keep a practice's notes, and a rare practice has a warning", async ({
  player,
  page,
}) => {
  await player.open();
  await player.menu("Practice");
  await page.getByRole("combobox").selectOption("nested-chain");
  await expect(player.alert).toContainText("may find none");
  await page.getByRole("combobox").selectOption("naked-pair");
  await expect(player.alert).toBeHidden();
  await player.click("Play");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Naked pair");
  const notes = page.locator(".notes text");
  await expect(notes).not.toHaveCount(0);
  const count = await notes.count();
  await player.press("z h h h Enter");
  await expect(notes).not.toHaveCount(count);
  await page.reload();
  await player.menu("Restart");
  await expect(notes).toHaveCount(count);
  await player.press("z z z z");
  await expect(notes).toHaveCount(count);
});

test("a killer's hints keep the conclusion in sight, and repeat no step", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  const record = generate({ variants: ["killer"], difficulty: "hard", seed: 1 });
  // The same hints in the package show how far to go: to one that builds on an earlier one.
  const game = new Game(record);
  await player.open(record);
  const told = new Set<string>();
  for (let recalls = 0; recalls < 2; game.play({ action: "apply-hint" })) {
    const { breakdowns } = [1, 2, 3].map(() => game.hint())[2] ?? game.hint();
    expect(breakdowns).not.toEqual([]);
    await player.press("h h h");
    for (const [step, { lines, conclusion }] of breakdowns.entries()) {
      if (step > 0) await player.button("Next step").click();
      await expect(page.locator(".hint-conclusion")).toHaveText(conclusion);
      await expect(page.locator(".hint-conclusion")).toBeInViewport({ ratio: 1 });
      expect(told).not.toContain(conclusion);
      told.add(conclusion);
      if (lines[0]?.text.startsWith("Earlier hints")) recalls++;
    }
    await player.click("Apply");
  }
});
