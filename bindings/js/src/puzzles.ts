/** The jobs that read a puzzle. */

import {
  BOOLEAN,
  type Checks,
  check,
  checkOptions,
  either,
  integer,
  LIST,
  listOf,
  NUMBER,
  TEXT,
} from "./check.js";
import { lineOf } from "./input.js";
import type { Job } from "./job.js";
import type { Format } from "./names.js";
import type {
  CountOptions,
  ExplainOptions,
  HintOptions,
  MinimizeOptions,
  PuzzleInput,
  ReadOptions,
  RenderOptions,
} from "./options.js";
import { ATTEMPTS, LANGUAGE, READ, reading, SEED } from "./settings.js";
import type {
  CheckedRecord,
  Hint,
  Layout,
  PuzzleRecord,
  RatedRecord,
  RecordWith,
  RulesDescription,
  SolvedRecord,
} from "./types.js";

const COUNT: Checks<CountOptions> = { ...READ, limit: integer(1) };
const MINIMIZE: Checks<MinimizeOptions> = {
  ...READ,
  seed: SEED,
  symmetry: TEXT,
  attempts: ATTEMPTS,
};
const EXPLAIN: Checks<ExplainOptions> = { ...READ, ...LANGUAGE };
const RENDER: Checks<RenderOptions> = {
  ...EXPLAIN,
  solution: BOOLEAN,
  candidates: BOOLEAN,
  step: either("a number from 1 up or a technique", integer(1), TEXT),
  title: TEXT,
  ink: TEXT,
  width: either('a length such as "80mm"', TEXT),
  boldClues: BOOLEAN,
  lineWeights: listOf("a pair [thin, thick]", NUMBER, 2),
  noBorder: BOOLEAN,
};
const HINT: Checks<HintOptions> = {
  ...EXPLAIN,
  entries: either("a line or an array", TEXT, LIST),
  marks: listOf("an array of digits for each cell", listOf("digits", integer(1, 25))),
};

export function parse(input: PuzzleInput, options?: ReadOptions): Job<PuzzleRecord> {
  return reading("parse", input, checkOptions(options, READ));
}

export function parseAll(text: string, options?: ReadOptions): Job<PuzzleRecord[]> {
  check("the text", text, TEXT);
  return reading("parse_all", text, checkOptions(options, READ));
}

export function format(
  input: PuzzleInput,
  name: Format = "line",
  options?: ReadOptions,
): Job<string> {
  check("the format", name, TEXT);
  return reading("format", input, checkOptions(options, READ), { format: name });
}

export function layout(input: PuzzleInput, options?: ReadOptions): Job<Layout> {
  return reading("layout", input, checkOptions(options, READ));
}

export function describeRules(input: PuzzleInput, options?: ExplainOptions): Job<RulesDescription> {
  return reading("describe_rules", input, checkOptions(options, EXPLAIN));
}

export function solve(input: PuzzleInput, options?: ReadOptions): Job<SolvedRecord> {
  return reading("solve", input, checkOptions(options, READ));
}

export function countSolutions(input: PuzzleInput, options?: CountOptions): Job<number> {
  return reading("count_solutions", input, checkOptions(options, COUNT));
}

export function checkPuzzle(input: PuzzleInput, options?: ReadOptions): Job<CheckedRecord> {
  return reading("check", input, checkOptions(options, READ));
}

export function trueCandidates(input: PuzzleInput, options?: ReadOptions): Job<number[][]> {
  return reading("true_candidates", input, checkOptions(options, READ));
}

export function canonical(input: PuzzleInput, options?: ReadOptions): Job<PuzzleRecord> {
  return reading("canonical", input, checkOptions(options, READ));
}

export function canonicalKey(input: PuzzleInput, options?: ReadOptions): Job<string> {
  return reading("canonical_key", input, checkOptions(options, READ));
}

export function toRows(input: PuzzleInput, options?: ReadOptions): Job<number[][]> {
  return reading("to_rows", input, checkOptions(options, READ));
}

export function render(input: PuzzleInput, options?: RenderOptions): Job<string> {
  const { boldClues, lineWeights, noBorder, ...rest } = checkOptions(options, RENDER);
  const respelled = { bold_clues: boldClues, line_weights: lineWeights, no_border: noBorder };
  return reading("render", input, rest, respelled);
}

export function minimize(
  input: PuzzleInput,
  options?: MinimizeOptions,
): Job<RecordWith<"solution">> {
  const { seed, ...rest } = checkOptions(options, MINIMIZE);
  return reading("minimize", input, rest, { seed: seed?.toString() });
}

export function rate(input: PuzzleInput, options?: ReadOptions): Job<RatedRecord> {
  return reading("rate", input, checkOptions(options, READ));
}

export function hint(input: PuzzleInput, options?: HintOptions): Job<Hint> {
  const { entries, ...rest } = checkOptions(options, HINT);
  const line = typeof entries === "object" ? lineOf(entries) : entries;
  return reading("hint", input, rest, { entries: line });
}

export function explain(
  input: PuzzleInput,
  options?: ExplainOptions,
): Job<RecordWith<"solution" | "steps">> {
  return {
    ...reading("explain", input, checkOptions(options, EXPLAIN)),
    finish: ([part]) => {
      const record = part as RecordWith<"solution">;
      return { ...record, steps: record.steps ?? [] };
    },
  };
}
