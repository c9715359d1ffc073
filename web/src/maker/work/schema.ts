/** Version 1 of what the maker stores. Later versions must go on reading it. */

import * as v from "valibot";

/** A file that the plan names: either its text, or the key of its bytes in IndexedDB. */
const AttachmentSchema = v.union([
  v.object({ name: v.string(), text: v.string() }),
  v.object({ name: v.string(), id: v.string(), size: v.number() }),
]);
export type Attachment = v.InferOutput<typeof AttachmentSchema>;

const contents = {
  /** The keys of the plan's TOML file, with whatever was typed, valid or not. */
  plan: v.record(v.string(), v.unknown()),
  files: v.array(AttachmentSchema),
};

export const WorkSchema = v.object({
  version: v.literal(1),
  id: v.pipe(v.string(), v.nonEmpty()),
  updated: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  /** It was changed, opened, saved, shared or downloaded, so it stays when another plan begins. */
  touched: v.boolean(),
  /** The preset that it began as. */
  preset: v.optional(v.string()),
  ...contents,
  /** The kinds of file that were downloaded with these puzzles. One is "outdated" after an edit. */
  downloads: v.optional(v.record(v.string(), v.picklist(["current", "outdated"]))),
  /**
   * What Undo brings back. It is stored so that all tabs agree on it and keep its files. `removed`
   * names what the last change took out, and is missing if that change replaced the plan's text.
   */
  undo: v.optional(v.object({ removed: v.optional(v.string()), ...contents })),
});
export type Work = v.InferOutput<typeof WorkSchema>;

/** What a preset, a link or a file gives. */
export type Draft = Pick<Work, "plan" | "files" | "preset">;
