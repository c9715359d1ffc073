/** The jobs that score answers and transform puzzles. */

import { type Checks, check, checkOptions, integer, invalid, isList, LIST } from "./check.js";
import { lineOf, textOf } from "./input.js";
import type { Job } from "./job.js";
import type {
  PuzzleInput,
  ReadOptions,
  Seed,
  TransformManyOptions,
  TransformOptions,
} from "./options.js";
import { LANGUAGE, PUZZLES, READ, reading, SEED } from "./settings.js";
import type { PuzzleRecord } from "./types.js";

const ONE: Checks<TransformOptions> = { ...READ, ...LANGUAGE, index: integer(0) };
const MANY: Checks<TransformManyOptions> = { ...READ, ...LANGUAGE, start: integer(0) };

/** Whatever is no grid becomes empty text, which scores 0. */
function answerText(answer: unknown): string {
  try {
    return isList(answer) ? lineOf(answer) : textOf(answer as PuzzleInput);
  } catch {
    return "";
  }
}

export function score(input: PuzzleInput, answer: unknown, options?: ReadOptions): Job<number> {
  const values = { answer: answerText(answer) };
  return reading("score", input, checkOptions(options, READ), values);
}

export function scoreMany(
  inputs: readonly PuzzleInput[],
  answers: readonly unknown[],
  options?: ReadOptions,
): Job<number[]> {
  check("the puzzles", inputs, PUZZLES);
  check("the answers", answers, LIST);
  // The engine checks this too, but converting a huge sparse array first would take too long.
  if (answers.length !== inputs.length) {
    throw invalid(`there are ${inputs.length} puzzles, but ${answers.length} answers`);
  }
  const values = { puzzles: inputs.map(textOf), answers: Array.from(answers, answerText) };
  return reading("score_many", "", checkOptions(options, READ), values);
}

export function transform(
  input: PuzzleInput,
  seed: Seed,
  options?: TransformOptions,
): Job<PuzzleRecord> {
  check("the seed", seed, SEED);
  return reading("transform", input, checkOptions(options, ONE), { seed: `${seed}` });
}

export function transformMany(
  inputs: readonly PuzzleInput[],
  seed: Seed,
  options?: TransformManyOptions,
): Job<PuzzleRecord[]> {
  check("the puzzles", inputs, PUZZLES);
  check("the seed", seed, SEED);
  const values = { puzzles: inputs.map(textOf), seed: `${seed}` };
  return reading("transform_many", "", checkOptions(options, MANY), values);
}
