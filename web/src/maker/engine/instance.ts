/** Calls into the WebAssembly module. `maker-engine/src/host.rs` is the other side. */

import { leadsToFiles } from "../plan/file-names";
import { type Bytes, EngineError, type Fault, type Progress } from "./protocol";

const STAGES = ["puzzles", "solving", "pages"] as const;

interface Host {
  read(name: string): Bytes | undefined;
  onProgress(progress: Progress): void;
}

/** Makes one call, and returns the parts of its reply. */
export type Run = (call: { name: string } & Record<string, unknown>) => Bytes[];

export function jsonOf<Value>(part: Bytes | undefined): Value {
  return JSON.parse(new TextDecoder().decode(part));
}

export function instantiate(module: WebAssembly.Module, host: Host): Run {
  let input: Bytes | undefined;
  let missing: string | undefined;
  let parts: Bytes[] = [];

  // Addresses above 2 GiB arrive as negative numbers.
  const view = (start: number, length: number) =>
    new Uint8Array(memory.buffer, start >>> 0, length >>> 0);
  const imports = {
    emit: (start: number, length: number) => parts.push(view(start, length).slice()),
    open(start: number, length: number) {
      const name = new TextDecoder().decode(view(start, length));
      input = host.read(name);
      missing = input ? undefined : name;
      return input?.length ?? -1;
    },
    copy_input: (start: number) => input && view(start, input.length).set(input),
    progress: (stage: 0 | 1 | 2, done: number, total: number) =>
      host.onProgress({ stage: STAGES[stage], done, total }),
  };
  const { memory, run } = new WebAssembly.Instance(module, { host: imports }).exports as {
    memory: WebAssembly.Memory;
    run(length: number): number;
  };

  return (call) => {
    [input, missing, parts] = [new TextEncoder().encode(JSON.stringify(call)), undefined, []];
    if (run(input.length)) return parts;
    const fault = jsonOf<Fault>(parts.at(-1));
    // The engine stops at the first file that it needs and cannot open, and blames the key for it.
    const isForFile = missing !== undefined && leadsToFiles(fault.field ?? "");
    throw new EngineError(isForFile ? { ...fault, code: "no-file", file: missing } : fault);
  };
}
