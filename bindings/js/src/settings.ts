/** The options that several calls share: their checks, and how they reach the engine. */

import {
  type Check,
  type Checks,
  either,
  FUNCTION,
  integer,
  listOf,
  NUMBER,
  TEXT,
  U32_MAX,
} from "./check.js";
import { INPUT, textOf } from "./input.js";
import { type Job, messageOf, simpleJob } from "./job.js";
import type {
  LanguageOptions,
  PuzzleInput,
  ReadOptions,
  RuleOptions,
  TimeOptions,
} from "./options.js";

const SECONDS: Check = [
  "a number of seconds above 0",
  (value) => typeof value === "number" && value > 0,
];
const BIG_INTEGER: Check = ["a bigint", (value) => typeof value === "bigint"];

export const SEED = either("a string or a number", TEXT, NUMBER, BIG_INTEGER);
export const ATTEMPTS = integer(1, U32_MAX);
export const TIME: Checks<TimeOptions> = { timeout: SECONDS };
export const LANGUAGE: Checks<LanguageOptions> = { ...TIME, lang: TEXT };
export const RULES: Checks<RuleOptions> = {
  ...TIME,
  size: integer(4, 25),
  box: listOf("a pair [height, width]", integer(0, U32_MAX), 2),
  variants: listOf("an array of names", TEXT),
  grids: listOf("an array of pairs [row, column]", listOf("a pair", integer(0, U32_MAX), 2)),
};
export const PUZZLES = listOf("an array of puzzles", INPUT);
export const READ: Checks<ReadOptions> = {
  ...RULES,
  symbols: TEXT,
  from: TEXT,
  onRulesWarning: FUNCTION,
};

/** The language of a tag such as `zh-CN`. */
export function languageOf(tag: string | undefined): string | undefined {
  return tag?.split(/[-_]/)[0];
}

/** The job of a call that reads `input` under checked options. `values` are further options. */
export function reading<Result>(
  name: string,
  input: PuzzleInput,
  options: ReadOptions & LanguageOptions,
  values?: object,
): Job<Result> {
  const { timeout, onRulesWarning, lang, ...rest } = options;
  const all = { ...rest, lang: languageOf(lang), ...values };
  return { ...simpleJob<Result>(messageOf(name, all, timeout, textOf(input))), onRulesWarning };
}
