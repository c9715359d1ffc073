/** Runs jobs on a few worker threads, which are started when needed and kept for later jobs. */

import { compiled } from "#source";
import { SudokilnError } from "./error.js";
import type { Outcome } from "./instance.js";
import { conclude, crash, type Job, withFinished } from "./job.js";
import type { WorkerOptions, WorkerSettings } from "./progress.js";
import { spawn, type Thread } from "./spawn.js";

const idle: Thread[] = [];
/** Jobs that wait for a turn, oldest first. */
const queue = new Set<() => void>();
let running = 0;
let workerUrl: WorkerSettings["workerUrl"];

/** Threads that run already are kept, since every address holds the same script. */
export function startThreadsFrom(url: WorkerSettings["workerUrl"]): void {
  workerUrl = url;
}

/** At least two, so that one long job never holds up a short one. */
function capacity(): number {
  return Math.min(Math.max(globalThis.navigator?.hardwareConcurrency ?? 4, 2), 8);
}

function startWaitingJobs(): void {
  for (const start of queue) {
    if (running >= capacity()) return;
    queue.delete(start);
    start();
  }
}

export function performInWorker<Result>(
  job: Job<Result>,
  { signal, onProgress }: WorkerOptions,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const parts: unknown[] = [];
    const total = job.total ?? 1;
    let done = 0;
    let module: WebAssembly.Module;
    let thread: Thread | undefined;

    function end(isThreadIdle: boolean): void {
      signal?.removeEventListener("abort", abort);
      queue.delete(start);
      if (thread === undefined) return;
      thread.listen(undefined);
      if (isThreadIdle) idle.push(thread);
      else thread.terminate();
      thread = undefined;
      running -= 1;
      // This is deferred, so that waiting jobs with the same aborted signal start no threads.
      queueMicrotask(startWaitingJobs);
    }

    function fail(error: unknown): void {
      end(false);
      reject(error);
    }

    function abort(): void {
      const error = new SudokilnError("aborted", "the call was aborted", { cause: signal?.reason });
      fail(withFinished(job, parts, error));
    }

    function advance(count: number): void {
      done += count;
      if (count > 0) onProgress?.({ done, total });
    }

    function message(data: string | Outcome): void {
      try {
        if (typeof data === "string") {
          const part: unknown = JSON.parse(data);
          parts.push(part);
          if (job.total !== undefined && Array.isArray(part)) advance(part.length);
        } else {
          end(true);
          const result = conclude(job, parts, data);
          advance(total - done);
          resolve(result);
        }
      } catch (error) {
        fail(error);
      }
    }

    function start(): void {
      try {
        thread = idle.pop() ?? spawn(workerUrl);
        running += 1;
        thread.listen({
          message,
          failure: (cause) => fail(withFinished(job, parts, crash(cause))),
        });
        thread.send({ ...job.message, module });
      } catch (error) {
        fail(error);
      }
    }

    if (signal?.aborted) return abort();
    signal?.addEventListener("abort", abort);
    compiled().then((engine) => {
      if (signal?.aborted) return;
      module = engine;
      queue.add(start);
      startWaitingJobs();
    }, fail);
  });
}
