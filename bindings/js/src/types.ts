/** The data that calls return. Cells count from 0, row by row; digits count from 1. */

import type { Clash, Mark, PuzzleRecord } from "./data.js";
import type { Difficulty, Format, Language, Symmetry, Technique, Variant } from "./names.js";

export type * from "./data.js";

/** A record in which these fields are present. */
export type RecordWith<Field extends keyof PuzzleRecord> = PuzzleRecord &
  Required<Pick<PuzzleRecord, Field>>;

/** `generate({ ...request, seed, index, generator })` makes it again. */
export type GeneratedRecord = RecordWith<"solution" | "seed" | "index" | "generator" | "request">;

export type RatedRecord = RecordWith<"solution" | "rating" | "effort" | "minutes">;

export type SolvedRecord = PuzzleRecord &
  (
    | { status: "unique"; solution: string }
    | { status: "multiple"; solution?: never; solutions: [string, string]; differences?: number[] }
    | { status: "none"; solution?: never; clashes?: Clash[] }
  );

/** What `check` finds right and wrong with a puzzle. */
export interface Findings {
  /** No givens clash. */
  valid: boolean;
  /** It is full and valid. */
  solved: boolean;
  /** It has exactly one solution. */
  unique: boolean;
  /** It is unique, and no single clue can go. */
  minimal: boolean;
  /** Each symmetry that the pattern of clues has. */
  symmetry: Symmetry[];
  /** If it is unique, the clues that can each go. */
  redundant?: number[];
  /** If it is unique and has cages or marks, those that can each go. */
  redundant_marks?: Mark[];
  /** Whether the solution that the input states is the true one. */
  solution_right?: boolean;
}

export type CheckedRecord = SolvedRecord & Findings;

/** The choices on offer. The first three map each name to its display name, in order. */
export interface Catalogue {
  difficulties: Record<Difficulty, string>;
  variants: Record<Variant, string>;
  techniques: Record<Technique, string>;
  /** What each variant asks, in a sentence or two. */
  variantRules: Record<Variant, string>;
  /** The variants of which a puzzle needs one for a technique to apply; none for a classic one. */
  techniqueVariants: Record<Technique, Variant[]>;
  /** The techniques that `generate` takes. */
  practice: Technique[];
  /** Those of them whose puzzles take many seconds to find, and may not be found in time. */
  rarePractice: Technique[];
  /** The sizes that have boxes. */
  sizes: number[];
  symmetries: Symmetry[];
  formats: Format[];
  languages: Language[];
}
