/** Version 1 of what the player stores and exports. Later versions must go on reading it. */

import * as v from "valibot";

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const moment = v.pipe(count, v.maxValue(8.64e15));
const day = v.pipe(v.string(), v.isoDate());
const flag = (initial: boolean) => v.optional(v.boolean(), initial);

/** What names a game in lists and statistics. */
const label = {
  id: v.pipe(v.string(), v.nonEmpty()),
  size: count,
  variants: v.array(v.string()),
  difficulty: v.optional(v.string()),
  /** The date of a daily puzzle. */
  daily: v.optional(day),
  /** The technique being practised. */
  technique: v.optional(v.string()),
  title: v.optional(v.string()),
  /** It began with entries or notes, so its time is no record. */
  headStart: flag(false),
};

const LabelSchema = v.object(label);
export type Label = v.InferOutput<typeof LabelSchema>;

export const SavedGameSchema = v.object({
  version: v.literal(1),
  ...label,
  /** The text of its link, by which a puzzle that is opened twice is recognised. */
  puzzle: v.string(),
  updated: moment,
  /** The player has put work into it. Only such games stay when another is started. */
  touched: v.boolean(),
  /** The player paused it. */
  held: v.boolean(),
  /** Missing in what the first release stored. */
  finished: v.optional(v.boolean()),
  percent: count,
  elapsed: count,
  /** From `Game.save`: the puzzle, marks, history and time. */
  save: v.string(),
});
export type SavedGame = v.InferOutput<typeof SavedGameSchema>;

export const ResultSchema = v.object({
  version: v.literal(1),
  ...label,
  /** The local date of the finish. */
  day,
  /** The moment of the finish and the text of the link, which the first release did not store. */
  finishedAt: v.optional(moment),
  puzzle: v.optional(v.string()),
  elapsed: count,
  hints: count,
  mistakes: count,
});
export type Result = v.InferOutput<typeof ResultSchema>;

export const SettingsSchema = v.object({
  version: v.literal(1),
  language: v.optional(v.picklist(["auto", "en", "zh"]), "auto"),
  theme: v.optional(v.picklist(["auto", "light", "dark"]), "auto"),
  digitFirst: flag(false),
  autoClear: flag(true),
  showPeers: flag(true),
  showEqual: flag(true),
  showConflicts: flag(true),
  showMistakes: flag(false),
  showRemaining: flag(true),
  showTimer: flag(true),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

export const OwnPuzzleSchema = v.object({
  version: v.literal(1),
  how: v.optional(v.picklist(["asText", "asGrid"]), "asText"),
  text: v.optional(v.string(), ""),
  size: v.optional(v.picklist([4, 6, 9]), 9),
  /** The cells typed, by size. */
  grids: v.optional(v.record(v.string(), v.array(v.pipe(count, v.maxValue(9)))), {}),
  variants: v.optional(v.array(v.string()), []),
});
export type OwnPuzzle = Omit<v.InferOutput<typeof OwnPuzzleSchema>, "size"> & { size: number };

/** Its items are checked one by one, so that a damaged one does not spoil the others. */
export const BackupSchema = v.object({
  sudokiln: v.literal("player"),
  version: v.number(),
  games: v.optional(v.array(v.unknown()), []),
  finished: v.optional(v.array(v.unknown()), []),
  results: v.optional(v.array(v.unknown()), []),
});

/** The label alone, without the other fields of a game or result. */
export function labelOf(item: Label): Label {
  return v.parse(LabelSchema, item);
}

/**
 * The id of the game that this one was copied from by an import. A copy's id is `ORIGIN-SUFFIX`.
 */
export function originOf({ id }: Label): string {
  return id.replace(/-.*/s, "");
}
