/** The maker beside the player: offline, in Chinese, by keyboard and on a phone. */

import { fileURLToPath } from "node:url";
import type { BrowserContext, Page } from "@playwright/test";
import { expectAccessible, PHONE, SITE } from "../player";
import { expect, MAKER, pagesOf, run, test } from "./maker";

/** The names of the Chinese fonts that are fetched from now on. */
function fontsFetched(context: BrowserContext): string[] {
  const names: string[] = [];
  context.on("request", (it) => names.push(...(it.url().match(/chinese-[a-z]+/) ?? [])));
  return names;
}

async function expectServiceWorker(page: Page, folder: string): Promise<void> {
  const controller = () => {
    const { scriptURL, state } = navigator.serviceWorker.controller ?? {};
    return `${state} ${scriptURL}`;
  };
  await expect.poll(() => page.evaluate(controller)).toBe(`activated ${folder}sw.js`);
}

test.describe("with service workers", () => {
  test.use({ serviceWorkers: "allow" });

  test("the player fetches nothing of the maker, and links to it", async ({
    maker,
    page,
    context,
  }) => {
    const requested: string[] = [];
    context.on("request", (it) => requested.push(it.url()));
    await page.goto(SITE);
    await expectServiceWorker(page, SITE);
    const cached = await page.evaluate(async () => {
      const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      return (await Promise.all(all.map((it) => it.keys()))).flat().map(({ url }) => url);
    });
    expect(cached.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
    expect([...requested, ...cached].filter((url) => /maker|\.ttf/.test(url))).toEqual([]);

    await maker.click("Menu");
    await page.getByRole("link", { name: "Make worksheets and books" }).click();
    await maker.ready();
  });

  test("after one visit to each, both work offline, with Chinese", async ({
    maker,
    page,
    context,
  }) => {
    await maker.open();
    await expectServiceWorker(page, MAKER);
    await maker.field("Title").fill("数独");
    await maker.ready();
    // The player's worker comes second, when it could clear away the maker's cache.
    await page.getByRole("link", { name: "Play Sudoku" }).click();
    await expectServiceWorker(page, SITE);
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    await context.setOffline(true);

    await page.reload();
    await expect(page.getByRole("grid")).toBeVisible();
    await maker.open();
    await maker.field("Title").fill("三年级练习");
    expect(pagesOf(await maker.download("Download PDF"))[0]).toContain("三年级练习");
  });
});

test("its licences cover the engine and the fonts", async ({ request }) => {
  const licences = await (await request.get(`${MAKER}licences.txt`)).text();
  for (const part of ["smol-toml", "pdf-writer", "noto-sans-sc", "Inter"]) {
    expect(licences).toMatch(new RegExp(`## \\S*${part} - [^#]*(Copyright|Permission)`));
  }
});

test("fonts are fetched only as the text needs them", async ({ maker, context }) => {
  const fetched = fontsFetched(context);
  await maker.open();
  await maker.download("Download PDF");
  expect(fetched).toEqual([]);

  await maker.field("Title").fill("周末数独 No. 1");
  const pdf = await maker.download("Download PDF");
  expect(pdf).toMatch(/周末数独-no-1\.pdf$/);
  expect(run("pdffonts", pdf)).toMatch(/Inter-SemiBold.*NotoSansSC|NotoSansSC.*Inter-SemiBold/s);
  expect(fetched.toSorted()).toEqual(["chinese-bold", "chinese-regular"]);

  await maker.field("Subtitle").fill("王喆的數獨");
  expect(pagesOf(await maker.download("Download PDF"))[0]).toContain("王喆的數獨");
  expect(fetched.slice(2)).toEqual(["chinese-rare"]);
});

test("a font of one's own takes the place of the site's", async ({ maker, context }) => {
  const fetched = fontsFetched(context);
  const font = "@expo-google-fonts/noto-sans-sc/300Light/NotoSansSC_300Light.ttf";
  await maker.open();
  await maker.unfold("Language and fonts");
  await maker.choose("Add a font", fileURLToPath(import.meta.resolve(font)));
  await expect(maker.button("Remove NotoSansSC_300Light.ttf")).toBeVisible();
  await maker.field("Title").fill("数独");
  expect(run("pdffonts", await maker.download("Download PDF"))).toContain("NotoSansSC-Light");
  expect(fetched).toEqual([]);
});

test("a font that cannot be fetched is told of, and tried again", async ({ page }) => {
  await page.route("**/*.ttf", (route) => route.abort());
  await page.goto(MAKER);
  await page.getByLabel("Title", { exact: true }).fill("数独");
  await expect(page.getByRole("status")).toContainText("Chinese font could not be fetched");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("status")).toContainText("4 puzzles");
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("the form, the pages and the refusals follow the browser, then the setting", async ({
    maker,
    page,
  }) => {
    await maker.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await maker.click("技巧课");
    expect(pagesOf(await maker.download("下载 PDF")).join()).toMatch(/数独技巧.*姓名/s);
    await maker.field("每页题数").selectOption("20");
    await expect(maker.field("每页题数")).toHaveAccessibleDescription(/格子太小.*per page fits/);

    await maker.click("练习卷");
    await maker.click("设置");
    await page.getByRole("radio", { name: "English" }).check();
    await maker.click("Close");
    expect(pagesOf(await maker.download("Download PDF"))[0]).toContain("Name");
  });
});

test("the keyboard alone chooses a preset, turns the pages and downloads", async ({
  maker,
  page,
}) => {
  await maker.open();
  const tabTo = async (name: string, key: string) => {
    const isThere = () => maker.button(name).evaluate((it) => it === document.activeElement);
    for (let step = 0; step < 12 && !(await isThere()); step++) await page.keyboard.press(key);
    await expect(maker.button(name)).toBeFocused();
    await page.keyboard.press("Enter");
  };
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Skip to the form" })).toBeInViewport();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("region", { name: "Plan" })).toBeFocused();
  await tabTo("Class set", "Tab");
  await expect(maker.status).toContainText("30 pages");
  await tabTo("Page 1 of 30", "Shift+Tab");
  await page.keyboard.press("End");
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByRole("dialog").getByRole("img", { name: "Page 29 of 30" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(maker.button("Page 1 of 30")).toBeFocused();
  const download = page.waitForEvent("download");
  await page.keyboard.press("Control+p");
  expect((await download).suggestedFilename()).toBe("sudoku.pdf");
});

for (const [name, options] of [
  ["light, on a desktop", { colorScheme: "light" }],
  ["dark, on a phone", { colorScheme: "dark", ...PHONE }],
] as const) {
  test.describe(name, () => {
    test.use(options);

    test("no screen has an axe violation or is wider than the window", async ({ maker, page }) => {
      await maker.open();
      // With no style it has the fields of both sheets and books.
      await maker.openPlan("cover = true\n[[section]]\ncount = 4");
      await maker.ready();
      await page.locator("details").evaluateAll((all) => {
        for (const part of all) part.setAttribute("open", "");
      });
      await maker.click("Write a page");
      await maker.field("Per page").selectOption("20");
      await expect(maker.refusal).toBeVisible();
      expect((await maker.status.getByText(/too small/).boundingBox())?.width).toBeGreaterThan(200);
      await expectAccessible(page);
      const overflow = (it: Element) => it.scrollWidth - it.clientWidth;
      for (const part of [".maker", ".workspace", ".form"]) {
        expect(await page.locator(part).evaluate(overflow), part).toBe(0);
      }
      await expect(maker.button("Download PDF")).toBeInViewport({ ratio: 1 });
      for (const dialog of ["Open", "Share", "Classic"]) {
        await maker.click(dialog);
        await expectAccessible(page);
        await page.keyboard.press("Escape");
      }
    });
  });
}
