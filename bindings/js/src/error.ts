/** The one error that the package throws. */

import type { GeneratedRecord } from "./types.js";

export type ErrorCode =
  | "invalid-argument"
  | "impossible"
  | "unreadable"
  | "unsupported"
  | "no-solution"
  | "multiple-solutions"
  | "timeout"
  | "aborted"
  | "damaged-save"
  | "save-version"
  | "internal";

export class SudokilnError extends Error {
  /** Stays the same in later releases, which the message may not. */
  readonly code: ErrorCode;
  /** Where unreadable text is at fault, counted from 1. */
  declare line?: number;
  declare column?: number;
  /** The puzzles that `generateMany` finished before it failed. */
  declare records?: GeneratedRecord[];

  constructor(code: ErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.name = code === "aborted" ? "AbortError" : "SudokilnError";
    this.code = code;
  }
}
