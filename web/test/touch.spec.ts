import { generate } from "sudokiln";
import { answers, CLASSIC, expect, PHONE, type Player, test } from "./player";

test.use(PHONE);

async function expectToFit({ page }: Player): Promise<void> {
  const extent = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { width: scrollWidth, height: scrollHeight };
  });
  expect(extent).toEqual(PHONE.viewport);
}

test("a game is played to the end by touch, cell first and digit first", async ({ player }) => {
  await player.open(CLASSIC);
  await expectToFit(player);
  const moves = answers(CLASSIC);
  for (const [cell, symbol] of moves.filter(([, symbol]) => symbol === "1")) {
    await player.cell(cell).tap();
    await player.padKey(symbol).tap();
  }
  await player.button("Digit first").tap();
  for (const wanted of "23456789") {
    await player.padKey(wanted).tap();
    for (const [cell, symbol] of moves) if (symbol === wanted) await player.cell(cell).tap();
  }
  await expect(player.finish).toContainText("Mistakes0");
  await expectToFit(player);
});

test("taps select several cells, note and erase", async ({ player }) => {
  await player.open(CLASSIC);
  await player.button("Multi-select").tap();
  for (const cell of [2, 3, 5, 3]) await player.cell(cell).tap();
  await player.padKey("2").tap();
  await player.expectCell(5, "empty, notes 2");
  await player.expectCell(3, "empty");
  await player.button("Erase").tap();
  await player.expectCell(5, "empty");
});

test("a quick drag selects, and the next tap counts", async ({ player, page, context }) => {
  await player.open(CLASSIC);
  const points = [];
  for (const cell of [2, 3, 4, 5]) {
    const { x = 0, y = 0, width = 0 } = (await player.cell(cell).boundingBox()) ?? {};
    points.push({ x: x + width / 2, y: y + width / 2 });
  }
  const devtools = await context.newCDPSession(page);
  for (const [index, point] of points.entries()) {
    const type = index === 0 ? "touchStart" : "touchMove";
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
  }
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await player.padKey("2").tap();
  for (const cell of [2, 3, 5]) await player.expectCell(cell, "empty, notes 2");
});

test("a 16x16 fits the screen, and zooms to cells that a finger can hit", async ({ player }) => {
  const record = generate({ size: 16, difficulty: "easy", seed: 1 });
  const [cell, symbol] = answers(record).at(-1) ?? [0, ""];
  await player.open(record);
  await expectToFit(player);
  await player.button("Zoom").tap();
  await player.cell(cell).tap();
  expect((await player.cell(cell).boundingBox())?.width).toBeGreaterThanOrEqual(44);
  await player.padKey(symbol).tap();
  await player.expectCell(cell, symbol);
  await player.button("Hint").tap();
  await expect(player.button("Tell me more")).toBeInViewport({ ratio: 1 });
  await expectToFit(player);
});
