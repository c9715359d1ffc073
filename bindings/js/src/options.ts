/** What calls take. An option that is `undefined` or `null` counts as left out. */

import type {
  Difficulty,
  Format,
  Language,
  Symbols,
  Symmetry,
  Technique,
  Variant,
} from "./names.js";
import type { PuzzleRecord } from "./types.js";

/** Digits row by row, flat or nested, with 0 or null for a blank. */
export type Cells = ArrayLike<number | null> | readonly ArrayLike<number | null>[];

/** Cells of which some are text, as from an `<input>`: `"5"`, or `""` or `"."` for a blank. */
export type TextCells =
  readonly (string | number | null)[] | readonly (readonly (string | number | null)[])[];

/** A language with its region or script, such as `zh-CN`. Only the language counts. */
export type LanguageTag = `${Language}-${string}` | `${Language}_${string}`;

/** Text in any format that Sudokiln reads, links included; a record; or the cells. */
export type PuzzleInput = string | Cells | TextCells | (Partial<PuzzleRecord> & { puzzle: string });

/** One value, a pair `[min, max]`, or text such as `"24..28"`. Both ends are included. */
export type Span = number | readonly [number, number] | `${number}..${number}`;

/** A record whose cages and marks may lack their values, and which needs no `puzzle`. */
export type Template = Partial<Omit<PuzzleRecord, "cages">> & {
  cages?: readonly { cells: readonly number[]; sum?: number }[];
};

export interface TimeOptions {
  /** Seconds after which the call fails. Without it a search may do about a minute's work. */
  timeout?: number | undefined;
}

export interface RuleOptions extends TimeOptions {
  /** The number of rows in a grid, from 4 to 25. */
  size?: number | undefined;
  /** The height and width of a box. */
  box?: readonly [number, number] | undefined;
  variants?: readonly Variant[] | undefined;
  /** Overlapping grids of one's own: the row and column of each one's top left cell, from 0. */
  grids?: readonly (readonly [number, number])[] | undefined;
}

/** Settles what the input leaves open. */
export interface ReadOptions extends RuleOptions {
  /** How text spells its digits. */
  symbols?: Symbols | undefined;
  /** The format. It matters only where text can be read in two ways. */
  from?: Format | undefined;
  /** Called if the puzzle has rules in words that were not applied, so the result may be wrong. */
  onRulesWarning?: ((warning: string) => void) | undefined;
}

export interface RequestOptions extends RuleOptions {
  /** Medium (easy on 4x4), unless the options from `rating` to `full` describe the puzzle. */
  difficulty?: Difficulty | undefined;
  /** Rotational, unless `clues`, `pattern`, `minimal` or `attempts` is set. */
  symmetry?: Symmetry | undefined;
  rating?: Span | undefined;
  /** A technique that the puzzle needs, with nothing harder. */
  technique?: Technique | undefined;
  clues?: Span | undefined;
  /** Every kropki dot or XV letter that holds is drawn. */
  allGiven?: boolean | undefined;
  /** `allGiven` as a record's `request` spells it, so that a request can be passed back. */
  all_given?: boolean | undefined;
  /** No clue can be removed. */
  minimal?: boolean | undefined;
  /** Stop digging once this many removals had to be put back. */
  attempts?: number | undefined;
  /** Where the clues stand: `x` for a clue and `.` for a blank, row by row. */
  pattern?: string | undefined;
  /** One's own drawing, as text in any format or as a record. The values that it lacks are found. */
  template?: string | Template | undefined;
  /** A finished grid instead of a puzzle. */
  full?: boolean | undefined;
  /** The version of the generator: by default 1 with a seed, and otherwise the best for the request. */
  generator?: number | undefined;
  /** False saves time by leaving out the level, rating, techniques and practice position. */
  rate?: boolean | undefined;
  /** Adds `effort` and `minutes`. */
  effort?: boolean | undefined;
}

export interface SeedOptions {
  /** The same seed and options always give the same result. 42 is "42". The default is random. */
  seed?: string | number | bigint | null | undefined;
}

export interface GenerateOptions extends RequestOptions, SeedOptions {
  /** Which puzzle of the seed's sequence, from 0. */
  index?: number | undefined;
}

export interface DailyOptions extends GenerateOptions {
  /** Makes a daily series of your own. Without it the puzzle is everyone's. */
  seed?: SeedOptions["seed"];
}

export interface GenerateManyOptions extends RequestOptions, SeedOptions {
  /** The index of the first puzzle. */
  start?: number | undefined;
  /** Skips a puzzle that is an earlier one relabelled, turned or shuffled. */
  distinct?: boolean | undefined;
  /** Keeps exact repeats, which are otherwise skipped up to 6x6. */
  repeats?: boolean | undefined;
  /** Skips these puzzles in any disguise. A text may hold many. */
  exclude?: readonly PuzzleInput[] | undefined;
}

export interface CountOptions extends ReadOptions {
  /** Counting stops here; 100,000 by default. */
  limit?: number | undefined;
}

export interface MinimizeOptions extends ReadOptions {
  /** Decides the order in which clues are tried. Without it the order is always the same. */
  seed?: SeedOptions["seed"];
  /** Clues go in groups that keep this symmetry. */
  symmetry?: Symmetry | undefined;
  /** Stop once this many removals had to be put back. */
  attempts?: number | undefined;
}

export interface LanguageOptions extends TimeOptions {
  /** English by default. */
  lang?: Language | LanguageTag | undefined;
}

export interface ExplainOptions extends ReadOptions, LanguageOptions {}

export interface HintOptions extends ExplainOptions {
  /** The player's digits as a line or cells, with or without the givens. */
  entries?: string | Cells | TextCells | undefined;
  /** The player's notes: a list for each cell, empty where there are none. */
  marks?: readonly (readonly number[])[] | undefined;
}

export interface RenderOptions extends ExplainOptions {
  /** Fills in the solution. */
  solution?: boolean | undefined;
  /** Shows the digits that each blank cell can still take. */
  candidates?: boolean | undefined;
  /** Shows a step of `explain`: the one with this number from 1, or the first of this technique. */
  step?: number | Technique | undefined;
  /** A heading; by default the puzzle's own title, or the step's technique. */
  title?: string | undefined;
  /** The default is colour. */
  ink?: "colour" | "grey" | "black" | undefined;
  /** The width on paper, such as `"80mm"`. */
  width?: string | undefined;
  /** Sets the givens in bold. */
  boldClues?: boolean | undefined;
  /** The widths of the thin and the thick lines in points. */
  lineWeights?: readonly [number, number] | undefined;
  /** Leaves out the white border. */
  noBorder?: boolean | undefined;
}

/** Any text or number. 42 is "42". */
export type Seed = string | number | bigint;

export interface TransformOptions extends ExplainOptions {
  /** Which of the seed's transforms, from 0. */
  index?: number | undefined;
}

export interface TransformManyOptions extends ExplainOptions {
  /** The index for the first puzzle. Each further puzzle gets the next. */
  start?: number | undefined;
}

export interface ClockOptions extends TimeOptions {
  /** Reads any clock in milliseconds; `Date.now` by default. */
  clock?: (() => number) | undefined;
}

export interface GameOptions extends ReadOptions, ClockOptions {}

/** A part of a hint's reasoning. */
export interface HintPart {
  /** Which of its steps; by default the first. */
  step?: number | undefined;
  /** Draws a chain only up to this line of the step's breakdown. */
  line?: number | undefined;
}
