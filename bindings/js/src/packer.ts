/** Runs the compressor in `packer/`, which the build packs the engine with. */

interface Exports {
  memory: WebAssembly.Memory;
  pack(): void;
  unpack(): void;
}

type Bytes = Uint8Array<ArrayBuffer>;

/** Each call has an instance of its own, so that its tables are freed afterwards. */
export function runPacker(packer: Bytes, action: "pack" | "unpack", input: Bytes): Bytes {
  let output = new Uint8Array();
  const bytesAt = (start: number, length: number) =>
    new Uint8Array(running.memory.buffer, start, length);
  const host = {
    fill(start: number, capacity: number): number {
      bytesAt(start, capacity).set(input);
      return input.length;
    },
    emit(start: number, length: number): void {
      output = bytesAt(start, length).slice();
    },
  };
  const instance = new WebAssembly.Instance(new WebAssembly.Module(packer), { host });
  const running = instance.exports as unknown as Exports;
  running[action]();
  return output;
}

export function fromHex(text: string): Bytes {
  return Uint8Array.from(text.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}

export function fromBase64(text: string): Bytes {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}
