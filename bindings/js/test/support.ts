/** Puzzles and helpers that several test files use. */

import { type ErrorCode, SudokilnError } from "sudokiln";
import { expect } from "vitest";

export const SMALL = "1..4.4....1.2..3";
export const SMALL_SOLUTION = "1234342143122143";
export const MEDIUM =
  "3..7.9.....78..5..4..2....6..36..7.96.9....282.8..74.5..4..5..7....6...........4.";
export const OPEN = ".".repeat(16);
export const CLASHING = `11${".".repeat(14)}`;
/** No search gets to the end of this request. */
export const ENDLESS = { size: 25, minimal: true } as const;

/** Asserts that `call` fails with `code`, and returns the error. */
export function failure(code: ErrorCode, call: () => unknown): SudokilnError {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(SudokilnError);
    expect(error).toMatchObject({ code });
    return error as SudokilnError;
  }
  throw new Error(`${call} did not fail with ${code}`);
}
