import { generate } from "sudokiln";
import { answers, expect, PHONE, type Player, test } from "./player";

const SAMURAI = generate({ variants: ["samurai"], difficulty: "medium", seed: "phone" });
/** The cells r1c9, r1c13, r9c1, r13c1, r11c11 and r21c21. */
const [EDGE, ACROSS, FOOT, BELOW, CENTRE, LAST] = [8, 9, 150, 198, 184, 368];

async function isShown({ page }: Player, cell: number): Promise<boolean> {
  const frame = await page.locator(".frame").boundingBox();
  const box = await page.locator(`[data-cell="${cell}"]`).boundingBox();
  if (!frame || !box) return false;
  const fitsAcross = box.x >= frame.x && box.x + box.width <= frame.x + frame.width;
  return fitsAcross && box.y >= frame.y && box.y + box.height <= frame.y + frame.height;
}

test.use(PHONE);

test("a samurai is finished by hints on a phone", async ({ player, page }) => {
  await player.open(SAMURAI);
  await player.button("Zoom").tap();
  await player.button("Hint").tap();
  await expect(player.hint).toContainText(/ grid\)/);
  await expect(page.locator(".ruler span")).toHaveCount(42);
  await player.cell(CENTRE).focus();
  await player.press("h h Enter");
  await player.applyHints(answers(SAMURAI).length - 1);
  await expect(player.finish).toContainText("Mistakes0");
});

test("a tap on the overview zooms to its grid, and the view follows the arrows", async ({
  player,
}) => {
  await player.open(SAMURAI);
  expect([await isShown(player, 0), await isShown(player, LAST)]).toEqual([true, true]);
  await player.cell(EDGE).tap();
  await expect(player.button("Zoom")).toHaveAttribute("aria-pressed", "true");
  expect((await player.cell(EDGE).boundingBox())?.width).toBeGreaterThan(30);
  expect([await isShown(player, 0), await isShown(player, FOOT)]).toEqual([true, true]);
  await player.press("ArrowRight");
  await expect(player.cell(ACROSS)).toHaveAccessibleName(/row 1, column 13/);
  await expect(player.cell(ACROSS)).toHaveAttribute("aria-selected", "true");
  await expect.poll(() => isShown(player, ACROSS + 8)).toBe(true);
  await player.press(`Control+Home ${"ArrowDown ".repeat(9).trim()}`);
  await expect(player.cell(BELOW)).toHaveAttribute("aria-selected", "true");
  await player.expectAccessible();
});
