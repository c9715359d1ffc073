/** What the build embeds in the package, so that there is no file for a bundler to lose. */
declare const binary: {
  /** The WebAssembly module, packed, in base 64. */
  engine: string;
  /** The module that unpacks it, in hexadecimal, which gzip shrinks better. */
  unpacker: string;
  /** The bundled source of `thread.ts`. */
  thread: string;
};
export default binary;
