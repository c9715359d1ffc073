/** The engine on the calling thread, which the first call starts. */

import { start } from "#source";
import type { Instance, Outcome } from "./instance.js";
import { conclude, crash, type Job } from "./job.js";

let shared: Instance | undefined;

export function sharedInstance(): Instance {
  shared ??= start();
  return shared;
}

export function perform<Result>(job: Job<Result>, instance = sharedInstance()): Result {
  const parts: unknown[] = [];
  let outcome: Outcome;
  try {
    outcome = instance(job.message, (json) => parts.push(JSON.parse(json)));
  } catch (cause) {
    // A trap, such as running out of memory or stack, skips Rust's clean-up. Later calls start afresh.
    if (instance === shared) shared = undefined;
    throw crash(cause);
  }
  return conclude(job, parts, outcome);
}
