/** Starts a worker thread, in a browser or in Node. */

import script from "#thread";
import { SudokilnError } from "./error.js";
import type { Outcome } from "./instance.js";
import type { WorkerSettings } from "./progress.js";
import type { Errand } from "./thread.js";

export interface Listener {
  /** A part of the reply, or at its end the outcome. */
  message(data: string | Outcome): void;
  failure(cause: unknown): void;
}

export interface Thread {
  /** Sets who waits for the thread. A thread with no listener does not keep Node from exiting. */
  listen(listener: Listener | undefined): void;
  send(errand: Errand): void;
  terminate(): void;
}

type NodeWorker = typeof import("node:worker_threads").Worker;

let blobUrl: string | undefined;

export function spawn(url: WorkerSettings["workerUrl"]): Thread {
  // An import would make bundlers for the browser try to resolve this module.
  const node = globalThis.process?.getBuiltinModule?.("node:worker_threads");
  try {
    return node ? inNode(node.Worker) : inBrowser(url);
  } catch (cause) {
    const advice = /Trusted/.test(String(cause)) ? "; pass one to configure as workerUrl" : "";
    const message = `no worker can be started here: ${cause}${advice}`;
    throw new SudokilnError("unsupported", message, { cause });
  }
}

function inNode(Worker: NodeWorker): Thread {
  let current: Listener | undefined;
  // The parent's flags, such as its loaders and --input-type, do not concern this script.
  const worker = new Worker(script, { eval: true, execArgv: [] });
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

function embeddedScriptUrl(): string {
  blobUrl ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return blobUrl;
}

function inBrowser(url: WorkerSettings["workerUrl"]): Thread {
  let current: Listener | undefined;
  // Passed on as it is, since a TrustedScriptURL is no longer trusted as a string.
  const worker = new Worker((url ?? embeddedScriptUrl()) as string);
  const question = url ? `is thread.js at ${url}` : "does the page allow worker-src blob:";
  worker.onmessage = ({ data }) => current?.message(data);
  worker.onerror = (event) => {
    event.preventDefault();
    current?.failure(event.message ?? `its worker did not start; ${question}?`);
  };
  return {
    listen(listener) {
      current = listener;
    },
    send: (errand) => worker.postMessage(errand),
    terminate: () => worker.terminate(),
  };
}
