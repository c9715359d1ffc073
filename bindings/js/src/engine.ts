/** The engine on the calling thread. Nothing is decoded or compiled before the first call. */

import binary from "./binary.js";
import { SudokilnError } from "./error.js";
import { type Instance, instantiate } from "./instance.js";
import { conclude, crash, type Job } from "./job.js";
import { fromBase64, fromHex, runPacker } from "./packer.js";

let engine: WebAssembly.Module | undefined;
let shared: Instance | undefined;

export function compiled(): WebAssembly.Module {
  try {
    engine ??= new WebAssembly.Module(
      runPacker(fromHex(binary.unpacker), "unpack", fromBase64(binary.engine)),
    );
  } catch (cause) {
    const message = `Sudokiln needs WebAssembly with SIMD, which cannot be compiled here: ${cause}`;
    throw new SudokilnError("unsupported", message, { cause });
  }
  return engine;
}

export function sharedInstance(): Instance {
  shared ??= instantiate(compiled());
  return shared;
}

export function perform<Result>(job: Job<Result>, instance = sharedInstance()): Result {
  const parts: unknown[] = [];
  let succeeded: boolean;
  try {
    succeeded = instance(job.message, (json) => parts.push(JSON.parse(json)));
  } catch (cause) {
    // A trap, such as running out of memory or stack, skips Rust's clean-up. Later calls start afresh.
    if (instance === shared) shared = undefined;
    throw crash(cause);
  }
  return conclude(job, parts, succeeded);
}
