/** Checking, drawing, scoring and transforming give what the command line gives. */

import { execFileSync, spawnSync } from "node:child_process";
import {
  canonical,
  canonicalKey,
  check,
  countSolutions,
  explain,
  Game,
  generate,
  type RenderOptions,
  rate,
  render,
  score,
  scoreMany,
  solve,
  transform,
  transformMany,
  trueCandidates,
} from "sudokiln";
import * as worker from "sudokiln/worker";
import { expect, test } from "vitest";
import { CLASHING, failure, MEDIUM, OPEN, SMALL, SMALL_SOLUTION } from "./support.js";

const PROGRAM = process.env.SUDOKILN ?? "../../target/debug/sudokiln";
const TWO_WAYS = ".2.4.4.221434321";
const killer = generate({ size: 6, variants: ["killer", "thermo"], seed: 1 });

function commandLine(words: string[], ...puzzles: unknown[]): unknown[] {
  const input = puzzles.map((it) => (typeof it === "string" ? it : JSON.stringify(it))).join("\n");
  const options = { input, encoding: "utf8" } as const;
  const { stdout } = spawnSync(PROGRAM, [...words, "--lang=en", "--format=jsonl"], options);
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test.each([SMALL, TWO_WAYS, CLASHING, killer])("check, solve and canonical of %j", (puzzle) => {
  expect([check(puzzle)]).toEqual(commandLine(["check"], puzzle));
  expect([solve(puzzle)]).toEqual(commandLine(["solve"], puzzle));
  expect([canonical(puzzle)]).toEqual(commandLine(["canon"], puzzle));
});

test("the findings name clashes, and the clues and marks that can go", () => {
  expect(solve(CLASHING)).toMatchObject({ clashes: [{ cells: [0, 1] }, { cells: [0, 1] }] });
  expect(check(SMALL)).toMatchObject({ minimal: false, redundant: [0, 3, 12, 15] });
  const marked = { puzzle: SMALL, constraints: [{ kind: "even" as const, cells: [1] }] };
  expect(check(marked).redundant_marks).toEqual(marked.constraints);
  expect(trueCandidates(TWO_WAYS).slice(0, 2)).toEqual([[1, 3], [2]]);
  failure("no-solution", () => trueCandidates(CLASHING));
});

test.each<RenderOptions>([
  {},
  { solution: true, title: "<Monday>" },
  { candidates: true },
  { step: 3, lang: "zh" },
  { step: "hidden-single", candidates: true },
  { ink: "black", width: "80mm", boldClues: true, lineWeights: [1, 2.5], noBorder: true },
])("render %j", (options) => {
  const flags = Object.entries({ lang: "en", ...options }).map(([name, value]) => {
    const flag = `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
    return value === true ? flag : `${flag}=${value}`;
  });
  const expected = execFileSync(PROGRAM, ["render", MEDIUM, ...flags], { encoding: "utf8" });
  expect(render(MEDIUM, options)).toBe(expected);
});

test("render refuses what it cannot show", () => {
  expect(failure("invalid-argument", () => render(SMALL, { step: 11 })).message).toMatch("has 10");
  failure("invalid-argument", () => render(SMALL, { step: "x-wing" }));
  failure("invalid-argument", () => render(SMALL, { solution: true, step: 1 }));
  failure("multiple-solutions", () => render(OPEN, { solution: true }));
});

test("a bad answer scores 0, and only a bad puzzle throws", () => {
  const circular: Record<string, unknown> = {};
  circular.puzzle = circular;
  const bad = [null, undefined, 7, "", "\ud800", [[1], [2]], [99], circular, "2".repeat(16)];
  const good = [SMALL_SOLUTION, [...SMALL_SOLUTION].map(Number), "1324342143122143"];
  const answers = [...good, ...bad];
  const expected = [1, 1, 0.8, ...bad.map(() => 0)];
  expect(answers.map((answer) => score(SMALL, answer))).toEqual(expected);
  expect(scoreMany(Array(answers.length).fill(SMALL), answers)).toEqual(expected);
  const error = failure("multiple-solutions", () => scoreMany([SMALL, OPEN], ["", ""]));
  expect(error.message).toMatch("puzzles[1]");
  failure("invalid-argument", () => scoreMany([SMALL], []));
});

test("transform", async () => {
  const puzzles = [explain(killer), explain(MEDIUM), explain(MEDIUM)];
  const moved = transformMany(puzzles, 7, { start: 5 });
  expect(moved).toEqual(commandLine(["transform", "--seed=7", "--start=5"], ...puzzles));
  expect(await worker.transform(explain(MEDIUM), "7", { index: 7 })).toEqual(moved[2]);
  expect(moved.map((it) => canonicalKey(it))).toEqual(puzzles.map((it) => canonicalKey(it)));
  expect(moved[1]?.puzzle).not.toBe(moved[2]?.puzzle);
  failure("invalid-argument", () => transform(SMALL, undefined as never));
});

test("rules in words give a warning, whatever the call returns", async () => {
  const worded = { puzzle: SMALL, rules_text: "Odd digits never touch." };
  const warnings: string[] = [];
  const options = { onRulesWarning: (warning: string) => warnings.push(warning) };
  expect(countSolutions(worded, options)).toBe(1);
  expect(await worker.countSolutions(worded, options)).toBe(1);
  failure("multiple-solutions", () => rate({ ...worded, puzzle: TWO_WAYS }, options));
  const game = new Game(worded, options);
  countSolutions(SMALL, options);
  expect(warnings).toEqual(Array(4).fill(expect.stringContaining("Odd digits")));
  expect(Game.load(game.save()).record.rules_warning).toBe(warnings[0]);
});

test("the request of a record with all its dots makes the puzzle again", () => {
  const made = generate({ size: 4, variants: ["kropki"], allGiven: true });
  const { request, seed, generator } = made;
  expect(generate({ ...request, seed, generator })).toEqual(made);
});
