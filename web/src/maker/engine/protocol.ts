/** What the page and the engine's worker tell each other. */

import type { Language } from "sudokiln/slim";

export type Bytes = Uint8Array<ArrayBuffer>;

export type PartKind = "book" | "answers" | "cover";
export type FileKind = PartKind | "manifest";

/** One of the documents that a plan gives. The size of its pages is in points. */
export interface Part {
  kind: PartKind;
  pages: number;
  width: number;
  height: number;
}

export interface Book {
  parts: Part[];
  puzzles: number;
  warnings: string[];
}

export interface Printed {
  files: Partial<Record<FileKind, Blob>>;
  warnings: string[];
}

export interface Order {
  /** As TOML. */
  plan: string;
  /** The name of each file and the key of its bytes. */
  files: [name: string, key: string][];
  /** The names of the font files to try after the plan's own fonts. */
  fonts: string[];
}

export interface Calls {
  /** The worker keeps the bytes of an order's files, so `added` has only those that it lacks. */
  layOut(order: Order, added: Map<string, Bytes>): Book;
  /** The SVG of a page of what was laid out last, counted from 0. */
  page(kind: PartKind, index: number): Blob;
  print(): Printed;
  labels(lang: Language): [name: string, text: string][];
}

export interface Progress {
  stage: "puzzles" | "solving" | "pages";
  done: number;
  total: number;
}

/** As in `maker-engine/src/fault.rs`, plus the last four codes, which arise in JavaScript. */
export interface Fault {
  code:
    | "plan"
    | "puzzles"
    | "shortfall"
    | "cramped"
    | "no-room"
    | "no-glyph"
    | "script"
    | "misuse"
    | "no-file"
    | "no-pictures"
    | "no-count"
    | "crash";
  message: string;
  field?: string | null;
  section?: number | null;
  character?: string | null;
  /** The name of the file that is missing. */
  file?: string;
}

/** The key at fault, without any sub-key. A fault in the total count is one of `section`. */
export function keyOf({ field, section }: Fault): string {
  return field === "count" && typeof section !== "number"
    ? "section"
    : (field?.split(".")[0] ?? "");
}

/** Whether the engine failed for a reason that does not lie in the plan. */
export function isBreakdown({ code }: Fault): boolean {
  return code === "crash" || code === "misuse";
}

export class EngineError extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }
}

export interface Request {
  module: WebAssembly.Module;
  name: keyof Calls;
  parameters: unknown[];
}

export type Reply = { progress: Progress } | { result: unknown } | { fault: Fault };
