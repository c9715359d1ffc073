/** Drives the player as a person would. Every test fails on a console error or an outside request. */

import { readFile } from "node:fs/promises";
import { AxeBuilder } from "@axe-core/playwright";
import {
  type BrowserContext,
  test as base,
  expect,
  type Locator,
  type Page,
} from "@playwright/test";
import { type PuzzleRecord, parse, solve } from "sudokiln";

export { expect };

export const SITE = process.env.PLAYER_URL ?? "";
/** Another site, whose pages embed the player. */
export const HOST = SITE.replace("127.0.0.1", "localhost");
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

/** Cells 2, 3 and 5 are blank, and hold 4, 6 and 8. */
export const CLASSIC = parse(
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
);

/** The blank cells, each with the symbol that it takes. */
export function answers(record: PuzzleRecord): [cell: number, symbol: string][] {
  return [...[...(solve(record).solution ?? "")].entries()].filter(
    ([cell]) => record.puzzle[cell] === ".",
  );
}

export class Player {
  constructor(readonly page: Page) {}

  async open(record?: Partial<PuzzleRecord>): Promise<void> {
    const hash = record ? `#puzzle=${encodeURIComponent(JSON.stringify(record))}` : "";
    await this.page.goto(SITE + hash);
    if (record) await expect.poll(() => this.givens()).toBe(record.puzzle);
    await expect(this.page.getByRole("grid")).toBeVisible();
  }

  cell(cell: number) {
    return this.page.locator(`[role="gridcell"][data-cell="${cell}"]`);
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true }).last();
  }

  /** Presses a button. The mouse comes from afar, so this is never half of a double click. */
  async click(name: string): Promise<void> {
    await this.page.mouse.move(0, 0);
    await this.button(name).click();
  }

  padKey(symbol: string) {
    return this.page.locator(`.pad [aria-label^="${symbol},"]`);
  }

  get hint() {
    return this.page.getByRole("region", { name: "Hint" });
  }

  get finish() {
    return this.page.getByRole("region", { name: "Solved" });
  }

  get timer() {
    return this.page.getByRole("timer");
  }

  get alert() {
    return this.page.getByRole("alert");
  }

  /** Presses keys, named as Playwright names them and parted by spaces. */
  async press(keys: string): Promise<void> {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  async enter(cell: number, keys: string): Promise<void> {
    await this.page.mouse.move(0, 0);
    await this.cell(cell).click();
    await this.press(keys);
  }

  async menu(item: string): Promise<void> {
    await this.click("Menu");
    await this.click(item);
    await this.page.mouse.move(0, 0);
  }

  async chooseFile(text: string): Promise<void> {
    const file = { name: "file.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
    await this.page.locator("input[type=file]").setInputFiles(file);
  }

  /** With Your games open. */
  async exportText(): Promise<string> {
    const download = this.page.waitForEvent("download");
    await this.click("Export");
    return readFile(await (await download).path(), "utf8");
  }

  /** Fills storage to the last character. Removing the item `filler` makes room again. */
  fillStorage(): Promise<void> {
    return this.page.evaluate(() => {
      // Most of Chromium's quota is taken in one write, since rewriting megabytes is slow.
      localStorage.rest = "";
      localStorage.filler = "x".repeat(5_000_000);
      for (let size = 2 ** 18; size >= 1; size /= 2) {
        try {
          localStorage.rest += "x".repeat(size);
        } catch {}
      }
    });
  }

  /**
   * Asks for all three stages of a hint and applies it, so many times. The keys are sent from inside
   * the page, which renders each stage but need not paint it and so is faster.
   */
  applyHints(count: number): Promise<void> {
    return this.page.evaluate(async (count) => {
      for (const key of Array(count).fill(["h", "h", "h", "Enter"]).flat()) {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        await Promise.resolve();
        const isShown = document.querySelector(".hint-card") !== null;
        if (isShown !== (key === "h")) throw new Error(`the hint did not follow the key ${key}`);
      }
    }, count);
  }

  /** Activates each cell as a screen reader does, which is quickest, and enters each symbol. */
  async play(moves: [cell: number, symbol: string][]): Promise<void> {
    for (const [cell, symbol] of moves) {
      await this.cell(cell).dispatchEvent("click");
      await this.press(symbol.toLowerCase());
    }
  }

  /** Fills the blanks with the arrow keys and digits alone. */
  async typeAll(record: PuzzleRecord): Promise<void> {
    const symbols = new Map(answers(record));
    for (let cell = 0; cell <= Math.max(...symbols.keys()); cell++) {
      const step = cell % record.size === 0 ? "Home ArrowDown" : "ArrowRight";
      await this.press(cell === 0 ? "Control+Home" : step);
      const symbol = symbols.get(cell);
      if (symbol) await this.press(symbol.toLowerCase());
    }
  }

  /** What a screen reader says of a cell, up to its place. */
  async expectCell(cell: number, words: string): Promise<void> {
    await expect(this.cell(cell)).toHaveAccessibleName(new RegExp(`^${words}, row`));
  }

  /** The givens on the board, as a line. */
  givens(): Promise<string> {
    return Player.givensIn(this.page.locator('[role="gridcell"]'));
  }

  static givensIn(cells: Locator): Promise<string> {
    return cells.evaluateAll((all) =>
      all.map((it) => (it.ariaReadOnly === "true" ? it.ariaLabel?.[0] : ".")).join(""),
    );
  }

  stored(): Promise<Record<string, string>> {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  expectAccessible(): Promise<void> {
    return expectAccessible(this.page);
  }
}

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}

export async function middleOf(target: Locator): Promise<{ x: number; y: number }> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

export function faultsIn(context: BrowserContext): string[] {
  const faults: string[] = [];
  context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  context.on("weberror", (failure) => faults.push(String(failure.error())));
  context.on("request", (request) => {
    const url = request.url();
    if (![SITE, HOST, "blob:"].some((start) => url.startsWith(start))) faults.push(url);
  });
  return faults;
}

/** `elsewhere` is another device, with storage of its own. */
export const test = base.extend<{ player: Player; elsewhere: Player }>({
  player: async ({ page, context }, use) => {
    const faults = faultsIn(context);
    await use(new Player(page));
    expect(faults).toEqual([]);
  },
  elsewhere: async ({ browser }, use) => {
    const context = await browser.newContext();
    const faults = faultsIn(context);
    await use(new Player(await context.newPage()));
    await context.close();
    expect(faults).toEqual([]);
  },
});
