/** Plans are stored, saved, opened and shared, and nothing is lost on the way. */

import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { Player } from "../player";
import { expect, expectSameFile, MAKER, pagesOf, puzzlesIn, test, upload } from "./maker";

const V1 = JSON.parse(readFileSync(new URL("../fixtures/maker-v1.json", import.meta.url), "utf8"));

test("work survives a reload, with its files, and travels in a saved plan", async ({
  maker,
  colleague,
  page,
}) => {
  await maker.open();
  await maker.click("Children");
  await maker.field("Symbols", 1).selectOption("pictures");
  await maker.choose("Add pictures", await maker.pictures(4));
  await expect(maker.button("Remove disc-4.png")).toBeVisible();
  await maker.field("Title").fill('"Discs" \\ & more');
  const before = await maker.download("Download PDF");
  await maker.click("Remove disc-2.png");
  await maker.click("Undo");
  await page.reload();
  expectSameFile(await maker.download("Download PDF"), before);

  await colleague.open();
  await colleague.openFiles(await maker.download("Save"));
  await expect(colleague.field("Title")).toHaveValue('"Discs" \\ & more');
  expectSameFile(await colleague.download("Download PDF"), before);
});

test("a link gives the same pages, and asks for the files that it cannot hold", async ({
  maker,
  colleague,
  page,
}) => {
  await maker.open();
  await maker.click("Booklet");
  await maker.field("Title").fill("<img src=x onerror=alert(1)> #1 & 100%");
  await maker.unfold("Front and back pages");
  await maker.click("Write a page");
  const logo = await maker.pictures(1);
  await maker.choose("Choose a picture", logo);
  await expect(maker.button("Remove disc-1.png")).toBeVisible();
  await maker.click("Share");
  await expect(page.getByRole("dialog")).toContainText("cannot hold these files: disc-1.png.");
  await maker.click("Close");

  await colleague.page.goto(`${await maker.link()}).`);
  await expect(colleague.refusal).toContainText("needs the file disc-1.png");
  await expect(colleague.page).toHaveURL(MAKER);
  await colleague.choose("Choose the missing files", logo);
  await colleague.ready();
  const pdf = await colleague.download("Download PDF");
  expectSameFile(pdf, await maker.download("Download PDF"));
  expect(pagesOf(pdf).join()).toMatch(/onerror=alert\(1\)>.*Welcome to this book/s);
});

test("a plan that another replaces stays in the list, until it is deleted", async ({
  maker,
  page,
}) => {
  await maker.open();
  await maker.field("Title").fill("Friday");
  await maker.click("Sheet");
  await maker.link();
  await maker.click("Children");
  await page.goto(MAKER + V1.link);
  await expect(maker.field("Title")).toHaveValue("Linked");
  await maker.click("Open");
  await expect(page.locator(".plans b")).toHaveText(["Linked", "Sudoku", "Friday"]);
  await expect(page.locator(".plans li").nth(1)).toContainText(
    /Sheet · Medium 9×9 \(6\).*Seed \w+/,
  );
  await maker.click("Delete Linked");
  await maker.click("Delete");
  await expect(page.locator(".plans b")).toHaveText(["Sudoku", "Friday"]);
  await expect(page.locator(".plans")).toBeFocused();
  await page.getByRole("button", { name: /^Friday/ }).click();
  await expect(maker.field("Title")).toHaveValue("Friday");
});

test("tabs follow each other on one plan, and each comes back to its own", async ({
  maker,
  page,
  context,
}) => {
  await maker.open();
  await maker.field("Title").fill("Shared");
  const other = await context.newPage();
  await other.goto(MAKER);
  await other.getByLabel("Subtitle").fill("From the other tab");
  await expect(maker.field("Subtitle")).toHaveValue("From the other tab");
  await other.getByRole("button", { name: "Children" }).click();
  await page.reload();
  await expect(maker.field("Title")).toHaveValue("Shared");
});

test("version 1 of a stored plan and of a link still give their puzzles", async ({
  maker,
  page,
}) => {
  await page.addInitScript((items) => Object.assign(localStorage, items), V1.storage);
  await maker.open();
  await expect(maker.field("Title")).toHaveValue("Stored");
  expect(pagesOf(await maker.download("Download PDF")).join()).toContain("Kept with the plan.");
  expect(puzzlesIn(await maker.download("Download puzzle list"))).toEqual(V1.puzzles);
  await page.goto(MAKER + V1.link);
  await expect(maker.field("Title")).toHaveValue("Linked");
  expect(puzzlesIn(await maker.download("Download puzzle list"))).toEqual(V1.puzzles);
});

test("a plan opens as people write it, with the keys that have no field", async ({
  maker,
  page,
}) => {
  const plan = [
    "\ufeffseed = 9007199254740993 # too large for JavaScript",
    "paper = 'A5'",
    "answers_per_page = '4'",
    "exclude = '..\\old\\list.txt'",
    "[[sections]]",
    "count = '2'",
    "level = 'Easy'",
    "size = 6",
    "box = '3x2'",
    "variants = 'Diagonal, classic'",
  ].join("\r\n");
  const archive = zipSync({
    "book/plan.toml": strToU8(plan),
    "old/list.txt": strToU8(`${V1.puzzles[0]}\n`),
    "__MACOSX/book/._plan.toml": strToU8("junk"),
  });
  await maker.open();
  await maker.openFiles([upload("book.zip", archive)]);
  await expect(maker.status).toContainText("2 puzzles");
  await expect(maker.field("Paper")).toHaveValue("a5");
  await expect(maker.field("Level")).toHaveValue("easy");
  await expect(maker.button("Diagonal")).toBeVisible();

  await maker.click("Open");
  await maker.click("Edit as text");
  const text = page.getByLabel("The plan in TOML");
  await expect(text).toHaveValue(/seed = "9007199254740993".*box = "3x2"/s);
});

test("a misspelt key shows no other plan's pages, and leads to the text", async ({
  maker,
  page,
}) => {
  await maker.open();
  await maker.openPlan("titel = 'x'\n[[section]]\ncount = 1\nsise = 4");
  const text = page.getByLabel("The plan in TOML");
  for (const [wrong, right] of [
    ["sise", "size"],
    ["titel", "title"],
  ] as const) {
    await expect(maker.status).toContainText(`“${wrong}” is misspelt`);
    await expect(page.locator(".pages img")).toHaveCount(0);
    await maker.click("Edit as text");
    await text.fill((await text.inputValue()).replace(wrong, right));
    await maker.click("Apply");
  }
  await expect(maker.status).toContainText("1 puzzle");
});

test("what cannot be opened is named, and the open plan stays", async ({ maker, page }) => {
  await maker.open();
  await maker.field("Title").fill("Mine");
  const section = "\n[[section]]\ncount = 1";
  const cases = [
    [upload("a.toml", "\ntitle = oops"), "cannot be read at line 2"],
    [upload("a.toml", `version = 2${section}`), "has version 2"],
    [upload("a.toml", "title = 'x'"), "no [[section]]"],
    [upload("a.toml", section.repeat(201)), "at most 200 sections"],
    [upload("a.toml", "#".repeat(300_000)), "256 KB"],
    [upload("a.toml", Buffer.from(`\ufeff${section}`, "utf16le")), "UTF-8"],
    [upload("a.pdf", "%PDF-1.5"), "No plan was found"],
    [upload("a.zip", "not an archive"), "a.zip is not a ZIP file"],
  ] as const;
  await maker.click("Open");
  for (const [file, reason] of cases) {
    await maker.choose("Open a saved plan", [file]);
    await expect(page.getByRole("alert")).toContainText(reason);
  }
  await maker.click("Close");
  for (const [link, reason] of [
    [V1.link.slice(0, -9), "cut short"],
    ["#plan=2.abc", "newer version"],
    [`#plan=1.${"A".repeat(20_000)}`, "damaged"],
  ]) {
    await page.goto(MAKER + link);
    await expect(page.getByRole("alert")).toContainText(reason);
  }
  await expect(maker.field("Title")).toHaveValue("Mine");
  await maker.field("Title").fill("Still mine");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("unreadable and full storage are told of, and spoil nothing", async ({ maker, page }) => {
  await page.addInitScript(() => localStorage.setItem("sudokiln.plan.x", '{"version":2}'));
  await maker.open();
  await expect(page.getByRole("alert")).toContainText("newer version");
  await maker.click("Close");
  await new Player(page).fillStorage();
  await maker.field("Subtitle").fill("A line for which there is no room");
  await expect(page.getByRole("alert")).toContainText("cannot store your work");
  expect(readFileSync(await maker.download("Save"), "utf8")).toContain("no room");
  expect(await page.evaluate(() => localStorage["sudokiln.plan.x"])).toBe('{"version":2}');
});
