/** Recovers the WebAssembly module from the text that the build embeds. */

import binary from "./binary.js";

export function unpack(): Uint8Array<ArrayBuffer> {
  const text = atob(binary.engine);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
