/** Starts the engine's worker and sends it calls. Work is cancelled by ending the worker. */

import moduleAddress from "built/maker.wasm?url";
import { WordedError } from "../../text/message";
import { t } from "../text";
import { type Calls, EngineError, type Progress, type Reply, type Request } from "./protocol";
// The worker's code is inlined, so a page that stays open across an update can still start it.
import EngineWorker from "./worker?worker&inline";

let compiled: Promise<WebAssembly.Module> | undefined;

function compile(): Promise<WebAssembly.Module> {
  compiled ??= fetch(moduleAddress)
    .then((response) => response.arrayBuffer())
    .then((bytes) => WebAssembly.compile(bytes))
    .catch((error) => {
      compiled = undefined;
      throw new WordedError(t.value.errors.start, String(error));
    });
  return compiled;
}

/** The error of a call whose worker has been ended, or whose result is no longer wanted. */
export class Ended extends Error {}

interface Waiter {
  resolve(result: unknown): void;
  reject(error: Error): void;
}

export class Engine {
  private readonly worker = new EngineWorker();
  /** The calls that await a reply, oldest first. The worker answers in the same order. */
  private readonly waiters: Waiter[] = [];
  isEnded = false;

  constructor(onProgress?: (progress: Progress) => void) {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("progress" in data) return onProgress?.(data.progress);
      const waiter = this.waiters.shift();
      if ("result" in data) return waiter?.resolve(data.result);
      waiter?.reject(new EngineError(data.fault));
      // A module that has trapped may have left its memory in any state.
      if (data.fault.code === "crash") this.end();
    };
    this.worker.onerror = ({ message }) => this.end(new WordedError(t.value.errors.start, message));
  }

  get isBusy(): boolean {
    return this.waiters.length > 0;
  }

  async call<Name extends keyof Calls>(
    name: Name,
    ...parameters: Parameters<Calls[Name]>
  ): Promise<ReturnType<Calls[Name]>> {
    const request: Request = { module: await compile(), name, parameters };
    if (this.isEnded) throw new Ended();
    this.worker.postMessage(request);
    const result = await new Promise((resolve, reject) => this.waiters.push({ resolve, reject }));
    return result as ReturnType<Calls[Name]>;
  }

  end(reason = new Ended()): void {
    this.isEnded = true;
    this.worker.onmessage = null;
    this.worker.terminate();
    for (const waiter of this.waiters.splice(0)) waiter.reject(reason);
  }
}
