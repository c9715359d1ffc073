/** What the build embeds in the package, so that there is no file for a bundler to lose. */
declare const binary: {
  /** The WebAssembly module, compressed with LZMA, in base 64. */
  engine: string;
  /** Its bytes before compression. */
  size: number;
  /** The bundled source of `thread.ts`. */
  thread: string;
};
export default binary;
