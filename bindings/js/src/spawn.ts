/** Starts a worker thread, in a browser or in Node. */

import binary from "./binary.js";
import { SudokilnError } from "./error.js";
import type { Errand } from "./thread.js";

export interface Listener {
  /** A part of the reply, and at its end whether the call succeeded. */
  message(data: string | boolean): void;
  failure(cause: unknown): void;
}

export interface Thread {
  /** Whoever waits for the thread. While there is nobody, it does not keep Node from exiting. */
  listen(listener: Listener | undefined): void;
  send(errand: Errand): void;
  terminate(): void;
}

type NodeWorker = typeof import("node:worker_threads").Worker;

let scriptUrl: string | undefined;

export function spawn(): Thread {
  // Not an import, which bundlers for the browser would try to resolve.
  const node = globalThis.process?.getBuiltinModule?.("node:worker_threads");
  try {
    return node ? inNode(node.Worker) : inBrowser();
  } catch (cause) {
    throw new SudokilnError("unsupported", `no worker can be started here: ${cause}`, { cause });
  }
}

function inNode(Worker: NodeWorker): Thread {
  let current: Listener | undefined;
  // The parent's flags, such as its loaders and --input-type, do not concern this script.
  const worker = new Worker(binary.thread, { eval: true, execArgv: [] });
  worker.on("message", (data) => current?.message(data));
  worker.on("error", (error) => current?.failure(error));
  return {
    listen(listener) {
      current = listener;
      worker[listener ? "ref" : "unref"]();
    },
    send: (errand) => worker.postMessage(errand),
    terminate: () => void worker.terminate(),
  };
}

function inBrowser(): Thread {
  let current: Listener | undefined;
  scriptUrl ??= URL.createObjectURL(new Blob([binary.thread], { type: "text/javascript" }));
  const worker = new Worker(scriptUrl);
  worker.onmessage = ({ data }) => current?.message(data);
  worker.onerror = (event) => {
    event.preventDefault();
    current?.failure(
      event.message ?? "its worker did not start; does the page allow worker-src blob:?",
    );
  };
  return {
    listen(listener) {
      current = listener;
    },
    send: (errand) => worker.postMessage(errand),
    terminate: () => worker.terminate(),
  };
}
