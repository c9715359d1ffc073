/**
 * One running copy of the WebAssembly module. `engine/src/host.rs` is the other side.
 *
 * Text crosses as UTF-16, as JavaScript holds it, since some hosts have no `TextEncoder`.
 */

interface Exports {
  memory: WebAssembly.Memory;
  reserve(units: number): number;
  run(): number;
}

/** A call as the engine reads it, and the seconds that it may take. */
export interface Message {
  input: string;
  timeout: number;
}

/** How a call ended. */
export interface Outcome {
  /** If this is false, the last part of the reply is the fault. */
  succeeded: boolean;
  /** Says that the puzzle has rules in words that were not applied. */
  warning: string | undefined;
}

/** Makes a call, and passes each part of the reply to `take` as JSON. */
export type Instance = (message: Message, take: (json: string) => void) => Outcome;

/** Far below the number of arguments that any JavaScript engine allows in a call. */
const UNITS_AT_ONCE = 8192;

/** Milliseconds. A mini-program has no global `performance`. */
export function now(): number {
  return (globalThis.performance ?? Date).now();
}

export function instantiate(module: WebAssembly.Module): Instance {
  const { imports, attach } = wiring();
  return attach(new WebAssembly.Instance(module, imports));
}

/** The imports for one instance, and the way to call it once it exists. */
export function wiring(): {
  imports: WebAssembly.Imports;
  attach(running: { exports: object }): Instance;
} {
  let engine: Exports;
  let deadline = 0;
  let receive: ((json: string) => void) | undefined;
  let warning: string | undefined;
  // Growing the memory replaces its buffer, so no view is kept.
  const unitsAt = (start: number, length: number) =>
    new Uint16Array(engine.memory.buffer, start >>> 0, length);
  const host = {
    emit: (start: number, length: number) => receive?.(textOf(unitsAt(start, length))),
    warn: (start: number, length: number) => {
      warning ??= textOf(unitsAt(start, length));
    },
    is_due: () => now() >= deadline,
    // A mini-program has no `crypto`.
    random: () =>
      globalThis.crypto?.getRandomValues(new Uint32Array(1))[0] ?? Math.random() * 2 ** 32,
  };

  const call: Instance = ({ input, timeout }, take) => {
    deadline = now() + timeout * 1000;
    receive = take;
    warning = undefined;
    try {
      const units = unitsAt(engine.reserve(input.length), input.length);
      for (let at = 0; at < input.length; at++) units[at] = input.charCodeAt(at);
      const succeeded = engine.run() !== 0;
      return { succeeded, warning };
    } finally {
      receive = undefined;
    }
  };
  return {
    imports: { host },
    attach({ exports }) {
      engine = exports as Exports;
      return call;
    },
  };
}

function textOf(units: Uint16Array): string {
  let text = "";
  for (let at = 0; at < units.length; at += UNITS_AT_ONCE) {
    text += Reflect.apply(String.fromCharCode, null, units.subarray(at, at + UNITS_AT_ONCE));
  }
  return text;
}
