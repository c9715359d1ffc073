/** Keeps the preview in step with the open plan, and prints its files. */

import { batch, signal } from "@preact/signals";
import { isBook } from "../plan/style";
import { sectionsOf } from "../plan/table";
import { planText } from "../plan/toml";
import type { Work } from "../work/schema";
import { Ended } from "./engine";
import { type Activity, type Job, JobQueue } from "./job-queue";
import type { Book, PartKind, Printed } from "./protocol";

/** Typing goes on within this time, and each key would otherwise start the work anew. */
const PAUSE_MILLISECONDS = 200;
/** Some faults show only in printing. A book of up to so many pages is printed unasked, to find them. */
const MOST_PAGES_CHECKED = 400;
const CHECK_AFTER_MILLISECONDS = 700;

export interface Shown extends Book {
  job: Job;
  isBook: boolean;
}

export const stage = signal<"working" | "ready" | "failed" | "cancelled">("working");
export const activity = signal<Activity | undefined>(undefined);
export const failure = signal<unknown>(undefined);
/** The last plan that was laid out. It stays in view while the next is in work or refused. */
export const shown = signal<Shown | undefined>(undefined);
export const warnings = signal<string[]>([]);

interface Attempt {
  job: Job;
  control: AbortController;
  laidOut: Promise<void>;
  printed?: Promise<Printed | undefined>;
}

let queue: JobQueue | undefined;
let attempt: Attempt | undefined;

function liveQueue(): JobQueue {
  if (!queue || queue.isEnded) {
    queue = new JobQueue((now) => {
      activity.value = now;
    });
  }
  return queue;
}

function identity({ id, plan, files }: Work): string {
  return JSON.stringify([id, planText(plan), files]);
}

/** Roughly what decides the puzzles. It only chooses between waiting and ending the worker. */
function puzzlesOf({ plan }: Work): string {
  const sections = sectionsOf(plan).map(({ title, intro, "per-page": _, ...rest }) => rest);
  return JSON.stringify([plan.seed, plan.generator, plan.sheets, plan.exclude, sections]);
}

/** Makes the pages of `draft`, unless they are those in hand. */
export function follow(draft: Work): void {
  if (attempt && identity(attempt.job.draft) === identity(draft)) return;
  const hasOtherPuzzles = attempt && puzzlesOf(attempt.job.draft) !== puzzlesOf(draft);
  if (hasOtherPuzzles && queue?.isBusy) queue.end();
  const isEdit = attempt?.job.draft.id === draft.id;
  // During an edit the refusal stays until there is a verdict, so that the form does not jump.
  if (!isEdit) failure.value = undefined;
  start(draft, isEdit ? PAUSE_MILLISECONDS : 0);
}

export function retry(): void {
  if (attempt) start(attempt.job.draft, 0);
}

export function cancel(): void {
  attempt?.control.abort();
  queue?.end();
  failure.value = undefined;
  stage.value = "cancelled";
}

function start(draft: Work, pause: number): void {
  attempt?.control.abort();
  const [job, control] = [{ draft, fontStep: 0 }, new AbortController()];
  batch(() => {
    stage.value = "working";
    activity.value = undefined;
  });
  attempt = { job, control, laidOut: layOut(job, control.signal, pause) };
}

function fail(error: unknown, wanted: AbortSignal): undefined {
  if (wanted.aborted || error instanceof Ended) return;
  batch(() => {
    failure.value = error;
    warnings.value = [];
    stage.value = "failed";
  });
}

async function layOut(job: Job, wanted: AbortSignal, pause: number): Promise<void> {
  if (pause > 0) await new Promise((resolve) => setTimeout(resolve, pause));
  if (wanted.aborted) return;
  try {
    const book = await liveQueue().layOut(job, wanted);
    if (wanted.aborted) return;
    batch(() => {
      shown.value = { ...book, job, isBook: isBook(job.draft.plan) };
      warnings.value = book.warnings;
      failure.value = undefined;
      stage.value = "ready";
    });
    if (book.parts.every(({ pages }) => pages <= MOST_PAGES_CHECKED)) {
      setTimeout(() => wanted.aborted || print(), CHECK_AFTER_MILLISECONDS);
    }
  } catch (error) {
    fail(error, wanted);
  }
}

/** Nothing if the page is not to be had, as when the plan has changed since. */
export async function drawPage({ job }: Shown, kind: PartKind, index: number, wanted: AbortSignal) {
  try {
    return await queue?.page(job, kind, index, wanted);
  } catch (error) {
    return attempt?.job === job ? fail(error, attempt.control.signal) : undefined;
  }
}

/** The files of the plan as it is now. Nothing if it is refused, changed or cancelled meanwhile. */
export async function print(): Promise<Printed | undefined> {
  const own = attempt;
  await own?.laidOut;
  if (!own || own.control.signal.aborted || stage.value !== "ready") return undefined;
  const wanted = own.control.signal;
  own.printed ??= liveQueue()
    .print(own.job, wanted)
    .then((printed) => {
      if (wanted.aborted) return undefined;
      warnings.value = printed.warnings;
      return printed;
    })
    .catch((error) => fail(error, wanted));
  return own.printed;
}
