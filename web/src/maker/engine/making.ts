/** Keeps the preview in step with the open plan, and prints its files. */

import { batch, signal } from "@preact/signals";
import { haveSamePuzzles } from "../plan/puzzles";
import { isBook } from "../plan/style";
import { planText } from "../plan/toml";
import type { Work } from "../work/schema";
import { Ended } from "./engine";
import { type Activity, type Job, JobQueue } from "./job-queue";
import type { Book, PartKind, Printed } from "./protocol";

/** Work starts this long after an edit, so that it does not start again at every key typed. */
const PAUSE_MILLISECONDS = 200;
/** Some faults show only in printing, so a book of up to this many pages is printed in advance. */
const MOST_PAGES_CHECKED = 400;
const CHECK_AFTER_MILLISECONDS = 700;

export interface Shown extends Book {
  job: Job;
  isBook: boolean;
}

export const stage = signal<"working" | "ready" | "failed" | "cancelled">("working");
export const activity = signal<Activity | undefined>(undefined);
export const failure = signal<unknown>(undefined);
/** The pages last laid out. They stay in view while an edit is in work or refused. */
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

/** Makes the pages of `draft`, unless they are already made or being made. */
export function follow(draft: Work): void {
  if (attempt && identity(attempt.job.draft) === identity(draft)) return;
  const hasOtherPuzzles = attempt && !haveSamePuzzles(attempt.job.draft.plan, draft.plan);
  // If only the looks have changed, the puzzles that the worker is making are still wanted.
  if (hasOtherPuzzles && queue?.isBusy) queue.end();
  const isEdit = attempt?.job.draft.id === draft.id;
  // After an edit the old refusal stays until the engine answers, so that the form does not jump.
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
  dropPagesOfOtherPlan();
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

function dropPagesOfOtherPlan(): void {
  if (shown.peek()?.job.draft.id !== attempt?.job.draft.id) shown.value = undefined;
}

function fail(error: unknown, wanted: AbortSignal): undefined {
  if (wanted.aborted || error instanceof Ended) return;
  batch(() => {
    failure.value = error;
    warnings.value = [];
    dropPagesOfOtherPlan();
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
      setTimeout(() => printOnce(job), CHECK_AFTER_MILLISECONDS);
    }
  } catch (error) {
    fail(error, wanted);
  }
}

/** Returns nothing if the page cannot be drawn, as when the plan has changed since. */
export async function drawPage({ job }: Shown, kind: PartKind, index: number, wanted: AbortSignal) {
  try {
    return await queue?.page(job, kind, index, wanted);
  } catch (error) {
    return attempt?.job === job ? fail(error, attempt.control.signal) : undefined;
  }
}

/**
 * Prints the open plan. If it is edited meanwhile, the edited plan is printed instead. Returns
 * nothing if it is refused or cancelled, or if another plan is opened.
 */
export async function print(): Promise<Printed | undefined> {
  const job = attempt?.job;
  if (!job) return undefined;
  const printed = await printOnce(job);
  if (attempt?.job === job) return printed;
  return attempt?.job.draft.id === job.draft.id ? print() : undefined;
}

async function printOnce(job: Job): Promise<Printed | undefined> {
  const own = attempt;
  if (own?.job !== job) return undefined;
  await own.laidOut;
  if (own.control.signal.aborted || stage.value !== "ready") return undefined;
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
