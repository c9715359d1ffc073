/** The script of a worker thread. The build embeds it as a string, and also writes it to `thread.js`. */

import { type Instance, instantiate, type Message, type Outcome } from "./instance.js";

/** Threads share the compiled module; sending it copies nothing. */
export interface Errand extends Message {
  module: WebAssembly.Module;
}

interface Port {
  postMessage(partOrOutcome: string | Outcome): void;
  addEventListener(type: "message", listener: (event: { data: Errand }) => void): void;
}

const port = (globalThis.process?.getBuiltinModule?.("node:worker_threads").parentPort ??
  globalThis) as unknown as Port;
let instance: Instance | undefined;

port.addEventListener("message", ({ data }) => {
  instance ??= instantiate(data.module);
  port.postMessage(instance(data, (json) => port.postMessage(json)));
});
