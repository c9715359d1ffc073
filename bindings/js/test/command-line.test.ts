/** The package and the command line give the same records. */

import { execFileSync } from "node:child_process";
import {
  catalogue,
  daily,
  explain,
  type GenerateManyOptions,
  generate,
  generateMany,
  rate,
} from "sudokiln";
import { expect, test } from "vitest";

function commandLine(command: string, options: object, ...words: string[]): unknown[] {
  const program = process.env.SUDOKILN ?? "../../target/debug/sudokiln";
  const separators: Record<string, string> = { box: "x", variants: ",", rating: "..", clues: ".." };
  const flags = Object.entries(options).map(([name, value]) => {
    const flag = name === "variants" ? "--variant" : `--${name}`;
    return value === true ? flag : `${flag}=${[value].flat().join(separators[name])}`;
  });
  const output = execFileSync(program, [command, "--format=jsonl", ...flags, ...words], {
    encoding: "utf8",
  });
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

const { difficulties, sizes, symmetries } = catalogue();
const levels = Object.keys(difficulties) as (keyof typeof difficulties)[];

test.each<GenerateManyOptions>([
  ...sizes.map((size) => ({ size, difficulty: "easy" as const })),
  ...levels.map((difficulty) => ({ difficulty })),
  ...symmetries.map((symmetry) => ({ symmetry })),
  { size: 6, difficulty: "hard" },
  { size: 12, difficulty: "hard" },
  { size: 16 },
  { box: [3, 2] },
  { variants: ["diagonal"], difficulty: "hard" },
  { variants: ["windoku"] },
  { variants: ["jigsaw"] },
  { variants: ["jigsaw"], size: 7 },
  { variants: ["killer"] },
  { variants: ["killer", "jigsaw", "diagonal"], size: 6 },
  { minimal: true, effort: true },
  { minimal: true, size: 10 },
  { clues: [22, 23] },
  { rating: "4.2..4.4" },
  { technique: "x-wing" },
  { attempts: 5 },
  { full: true, size: 25 },
  { start: 2 ** 40, generator: 1, seed: "数独 🎲" },
])("generate %j", (wishes) => {
  const options = { seed: 2027, ...wishes };
  expect(generateMany(2, options)).toEqual(commandLine("generate", options, "-n2"));
});

test.each<GenerateManyOptions>([
  { full: true },
  { full: true, repeats: true },
  { minimal: true, distinct: true },
])("the same repeats are skipped with %j", (wishes) => {
  const [options, count] = [{ size: 4, seed: 1, ...wishes }, wishes.distinct ? 20 : 100];
  expect(generateMany(count, options)).toEqual(commandLine("generate", options, `-n${count}`));
});

test("daily", () => {
  expect([daily("2028-02-29", { difficulty: "hard" })]).toEqual(
    commandLine("daily", { date: "2028-02-29", difficulty: "hard" }),
  );
  expect([daily("2028-02-29", { seed: 7 })]).toEqual(
    commandLine("daily", { date: "2028-02-29", seed: 7 }),
  );
});

test("rate and explain", () => {
  const { puzzle } = generate({ difficulty: "extreme", seed: 1 });
  const status = "unique";
  expect([{ ...rate(puzzle), status }]).toEqual(commandLine("rate", {}, puzzle));
  expect([{ ...explain(puzzle, { lang: "zh" }), status }]).toEqual(
    commandLine("explain", { lang: "zh" }, puzzle),
  );
});
