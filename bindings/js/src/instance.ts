/** One running copy of the WebAssembly module. `engine/src/host.rs` is the other side. */

interface Exports {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  run(): number;
}

/** A call as the engine reads it, and the seconds that it may take. */
export interface Message {
  input: string;
  timeout: number;
}

/** Passes each part of the reply to `take` as JSON. If it returns false, the last was the fault. */
export type Instance = (message: Message, take: (json: string) => void) => boolean;

export function instantiate(module: WebAssembly.Module): Instance {
  const encoder = new TextEncoder();
  const decoder = new TextDecoder();
  let deadline = 0;
  let receive: ((json: string) => void) | undefined;
  // Growing the memory replaces its buffer, so no view is kept.
  const bytesAt = (start: number, length: number) =>
    new Uint8Array(engine.memory.buffer, start >>> 0, length);
  const host = {
    emit: (start: number, length: number) => receive?.(decoder.decode(bytesAt(start, length))),
    is_due: () => performance.now() >= deadline,
  };
  const engine = new WebAssembly.Instance(module, { host }).exports as unknown as Exports;

  return ({ input, timeout }, take) => {
    deadline = performance.now() + timeout * 1000;
    receive = take;
    try {
      const bytes = encoder.encode(input);
      bytesAt(engine.reserve(bytes.length), bytes.length).set(bytes);
      return engine.run() !== 0;
    } finally {
      receive = undefined;
    }
  };
}
