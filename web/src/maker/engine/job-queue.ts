/** Gives an engine its jobs one at a time, with the files and fonts that they need. */

import { listAt, sectionsOf, type Table } from "../plan/table";
import { planText } from "../plan/toml";
import { bytesOf } from "../work/files";
import type { Work } from "../work/schema";
import { Ended, Engine } from "./engine";
import { fontKey, fontsAt, loadFont, MOST_FONT_STEPS, mayBeInFonts } from "./fonts";
import {
  type Book,
  type Bytes,
  EngineError,
  type Fault,
  type Order,
  type PartKind,
  type Printed,
  type Progress,
} from "./protocol";

export type Activity = Progress | { stage: "fonts" };

/** One version of a plan to lay out. `fontStep` rises when its text needs more Chinese fonts. */
export interface Job {
  draft: Work;
  fontStep: number;
}

/**
 * Refuses what the user has yet to fill in: a section's count, or the pictures after choosing them
 * as symbols. The engine would take an empty list of pictures to mean that none are wanted.
 */
function checkFilledIn(plan: Table): void {
  const refuse = (code: Fault["code"], field: string, section: number | null) => {
    throw new EngineError({ code, message: "", field, section });
  };
  const lacksPictures = ({ pictures }: Table) => Array.isArray(pictures) && pictures.length === 0;
  if (lacksPictures(plan)) refuse("no-pictures", "pictures", null);
  for (const [at, section] of sectionsOf(plan).entries()) {
    if (lacksPictures(section)) refuse("no-pictures", "pictures", at);
    if (!("count" in section || "file" in section)) refuse("no-count", "count", at);
  }
}

export class JobQueue {
  private readonly engine: Engine;
  /** The keys of the files that the worker has. */
  private sent = new Set<string>();
  private laidOut: Job | undefined;
  private lastTask: Promise<unknown> = Promise.resolve();

  constructor(private readonly onActivity: (activity: Activity) => void) {
    this.engine = new Engine(onActivity);
  }

  get isBusy(): boolean {
    return this.engine.isBusy;
  }

  get isEnded(): boolean {
    return this.engine.isEnded;
  }

  end(): void {
    this.engine.end();
  }

  layOut(job: Job, wanted: AbortSignal): Promise<Book> {
    return this.inTurn(wanted, () => this.withFonts(job, () => this.send(job)));
  }

  page(job: Job, kind: PartKind, index: number, wanted: AbortSignal): Promise<Blob> {
    return this.inTurn(wanted, async () => {
      if (this.laidOut !== job) throw new Ended();
      return this.withFonts(job, () =>
        this.whenLaidOut(job, () => this.engine.call("page", kind, index)),
      );
    });
  }

  print(job: Job, wanted: AbortSignal): Promise<Printed> {
    const print = () => this.whenLaidOut(job, () => this.engine.call("print"));
    return this.inTurn(wanted, () => this.withFonts(job, print));
  }

  /** A task that is no longer wanted when its turn comes is dropped. */
  private inTurn<Result>(wanted: AbortSignal, task: () => Promise<Result>): Promise<Result> {
    const result = this.lastTask.then(() => {
      if (wanted.aborted || this.isEnded) throw new Ended();
      return task();
    });
    this.lastTask = result.catch(() => {});
    return result;
  }

  private async whenLaidOut<Result>(job: Job, task: () => Promise<Result>): Promise<Result> {
    if (this.laidOut !== job) await this.send(job);
    return task();
  }

  private async withFonts<Result>(job: Job, task: () => Promise<Result>): Promise<Result> {
    try {
      return await task();
    } catch (error) {
      const fault = error instanceof EngineError ? error.fault : undefined;
      const isMendable = fault?.code === "no-glyph" && mayBeInFonts(fault.character ?? "");
      if (!isMendable || job.fontStep === MOST_FONT_STEPS) throw error;
      job.fontStep++;
      this.laidOut = undefined;
      return this.withFonts(job, task);
    }
  }

  private async send(job: Job): Promise<Book> {
    const { plan, files } = job.draft;
    checkFilledIn(plan);
    const fonts = fontsAt(job.fontStep, listAt(plan, "font").length > 0);
    const order: Order = { plan: planText(plan), files: [], fonts: fonts.map(fontKey) };
    const added = new Map<string, Bytes>();
    const include = async (name: string, key: string, load: () => Promise<Bytes | undefined>) => {
      const bytes = this.sent.has(key) ? undefined : await load();
      if (bytes) added.set(key, bytes);
      if (bytes || this.sent.has(key)) order.files.push([name, key]);
    };
    const onFetch = () => this.isEnded || this.onActivity({ stage: "fonts" });
    await Promise.all([
      ...files.map((it) => include(it.name, "id" in it ? it.id : `=${it.text}`, () => bytesOf(it))),
      ...fonts.map((it) => include(fontKey(it), fontKey(it), () => loadFont(it, onFetch))),
    ]);
    this.sent = new Set(order.files.map(([, key]) => key));
    this.laidOut = undefined;
    const book = await this.engine.call("layOut", order, added);
    this.laidOut = job;
    return book;
  }
}
