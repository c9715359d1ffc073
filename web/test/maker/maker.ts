/** Drives the maker as a person would, and reads its files with other programs. */

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { faultsIn, SITE } from "../player";

export { expect };

export const MAKER = `${SITE}maker/`;

interface Upload {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

export function upload(name: string, contents: string | Uint8Array, mimeType = ""): Upload {
  return { name, mimeType: mimeType || "application/octet-stream", buffer: Buffer.from(contents) };
}

export class Maker {
  constructor(readonly page: Page) {}

  async open(address = MAKER): Promise<void> {
    await this.page.goto(address);
    await this.ready();
  }

  get status() {
    return this.page.getByRole("status");
  }

  get refusal() {
    return this.page.locator(".refusal");
  }

  /** Waits until the pages of the plan as it stands are laid out. */
  async ready(): Promise<void> {
    await expect(this.page.locator(".summary")).toBeVisible({ timeout: 120_000 });
  }

  field(label: string, index = 0): Locator {
    return this.page.getByLabel(label, { exact: true }).nth(index);
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  click(name: string): Promise<void> {
    return this.button(name).click();
  }

  unfold(title: string): Promise<void> {
    return this.page.locator("summary", { hasText: title }).first().click();
  }

  async choose(button: string | Locator, files: Upload[] | string): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await (typeof button === "string" ? this.button(button) : button).click();
    await (await chooser).setFiles(files);
  }

  async openFiles(files: Upload[] | string): Promise<void> {
    await this.click("Open");
    await this.choose("Open a saved plan", files);
  }

  async openPlan(text: string): Promise<void> {
    await this.openFiles([upload("plan.toml", text)]);
    await expect(this.page.getByRole("dialog")).toBeHidden();
  }

  /** Returns the path of the file, which is under its own name in a new folder. */
  async download(button: string): Promise<string> {
    const started = this.page.waitForEvent("download", { timeout: 120_000 });
    await this.click(button);
    const download = await started;
    const path = base.info().outputPath(crypto.randomUUID(), download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  async editText(change: (text: string) => string): Promise<void> {
    const field = this.page.getByLabel("The plan in TOML");
    await this.click("Open");
    await this.page.getByRole("dialog").getByRole("button", { name: "Edit as text" }).click();
    await field.fill(change(await field.inputValue()));
    await this.click("Apply");
  }

  async link(): Promise<string> {
    await this.click("Share");
    const link = await this.page.getByLabel("Link to this plan").inputValue();
    await this.click("Close");
    return link;
  }

  /** Discs of different colours, as a camera or a drawing program would save them. */
  async pictures(count: number, type = "image/png", side = 640): Promise<Upload[]> {
    const links = await this.page.evaluate(
      ({ count, type, side }) =>
        Array.from({ length: count }, (_, index) => {
          const size = { width: side, height: side };
          const canvas = Object.assign(document.createElement("canvas"), size);
          const context = canvas.getContext("2d") as CanvasRenderingContext2D;
          context.fillStyle = `hsl(${(index * 360) / count} 80% 50%)`;
          context.arc(side / 2, side / 2, side / 2, 0, 7);
          context.fill();
          return canvas.toDataURL(type);
        }),
      { count, type, side },
    );
    const bytesOf = (link: string) => Buffer.from(link.split(",")[1] ?? "", "base64");
    return links.map((it, at) => upload(`disc-${at + 1}.${type.slice(6)}`, bytesOf(it), type));
  }
}

export function run(program: string, ...words: string[]): string {
  return execFileSync(program, words, { encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 26 });
}

function sudokiln(...words: string[]): string {
  return run(process.env.SUDOKILN ?? "sudokiln", ...words);
}

/** Gives the saved plan to the command. Returns the path of its files, without their endings. */
export async function printedByCommand(maker: Maker): Promise<string> {
  const saved = await maker.download("Save");
  const folder = dirname(saved);
  const entries = saved.endsWith(".zip") ? Object.entries(unzipSync(readFileSync(saved))) : [];
  for (const [name, bytes] of entries) writeFileSync(join(folder, name), bytes);
  const [plan, stem] = [
    entries.length > 0 ? join(folder, "plan.toml") : saved,
    join(folder, "out"),
  ];
  sudokiln("book", plan, "-o", `${stem}.pdf`, "--manifest", `${stem}.manifest.jsonl`);
  return stem;
}

/** The text of each page of a PDF, which must pass `qpdf --check`. */
export function pagesOf(pdf: string): string[] {
  run("qpdf", "--check", pdf);
  return run("pdftotext", "-layout", pdf, "-").split("\f").slice(0, -1);
}

export function puzzlesIn(manifest: string): string[] {
  const lines = readFileSync(manifest, "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line).puzzle);
}

export function expectSameFile(one: string, other: string): void {
  expect(readFileSync(one).equals(readFileSync(other)), `${one} equals ${other}`).toBe(true);
}

/** `colleague` has another device, with storage of its own. */
export const test = base.extend<{ maker: Maker; colleague: Maker }>({
  maker: async ({ page, context }, use) => {
    const faults = faultsIn(context);
    await use(new Maker(page));
    expect(faults).toEqual([]);
  },
  colleague: async ({ browser }, use) => {
    const context = await browser.newContext();
    const faults = faultsIn(context);
    await use(new Maker(await context.newPage()));
    await context.close();
    expect(faults).toEqual([]);
  },
});
