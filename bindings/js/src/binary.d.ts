/** What the build embeds in the package, so that there is no file for a bundler to lose. */
declare const binary: {
  /** The WebAssembly module, as `unpack.ts` reads it. */
  engine: string;
  /** The bundled source of `thread.ts`. */
  thread: string;
};
export default binary;
