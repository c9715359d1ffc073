/** A job: one call of the engine and the way to read its reply, on whichever thread it runs. */

import { type ErrorCode, SudokilnError } from "./error.js";
import type { Message, Outcome } from "./instance.js";
import type { GeneratedRecord } from "./types.js";

export interface Job<Result> {
  message: Message;
  finish(parts: unknown[]): Result;
  /** Set for a job that generates: the number of puzzles, which come as a list in each part. */
  total?: number;
  onRulesWarning?: ((warning: string) => void) | undefined;
}

interface Fault {
  code: ErrorCode;
  message: string;
}

/** `bindings/calls/src/table.rs` lists the names, and the `values` that each takes. */
export function messageOf(name: string, values: object, timeout?: number, text = ""): Message {
  // JSON has no infinity.
  const json = JSON.stringify({ ...values, timeout: timeout && Math.min(timeout, 1e300) });
  return { input: `${name}\n${json}\n${text}`, timeout: timeout ?? Number.POSITIVE_INFINITY };
}

/** A job whose reply is its result. */
export function simpleJob<Result>(message: Message): Job<Result> {
  return { message, finish: ([result]) => result as Result };
}

/** The object with its own keys respelled from `can_undo` to `canUndo`. */
export function camelCased<Result>(object: unknown): Result {
  const respell = (key: string) => key.replace(/_(.)/g, (_, next: string) => next.toUpperCase());
  const entries = Object.entries(object as object).map(([key, value]) => [respell(key), value]);
  return Object.fromEntries(entries);
}

export function conclude<Result>(job: Job<Result>, parts: unknown[], outcome: Outcome): Result {
  if (outcome.warning !== undefined) job.onRulesWarning?.(outcome.warning);
  if (outcome.succeeded) return job.finish(parts);
  const { code, message, ...place } = parts.pop() as Fault;
  throw withFinished(job, parts, Object.assign(new SudokilnError(code, message), place));
}

/** Hands over the puzzles that were finished before a batch failed. */
export function withFinished(
  job: Job<unknown>,
  parts: unknown[],
  error: SudokilnError,
): SudokilnError {
  if (job.total === undefined) return error;
  // The property is not enumerable, so that logging the error does not print them all.
  const value = parts.flat() as GeneratedRecord[];
  return Object.defineProperty(error, "records", { value, writable: true, configurable: true });
}

export function crash(cause: unknown): SudokilnError {
  return new SudokilnError("internal", `the engine failed: ${cause}`, { cause });
}
