/** The data that calls return. Cells count from 0, row by row; digits count from 1. */

import type {
  Difficulty,
  Format,
  HintKind,
  HouseKind,
  Language,
  Role,
  Symmetry,
  Technique,
  Variant,
} from "./names.js";

/** A puzzle with its rules and whatever is known of it. Fields that do not apply are left out. */
export interface PuzzleRecord {
  /** The version of this layout. */
  format: number;
  /** The givens, row by row: `.` for a blank, then `1`-`9` and `A`-`P`. */
  puzzle: string;
  solution?: string;
  /** The number of rows. */
  size: number;
  /** The height and width of a box. A jigsaw has none. */
  box?: [number, number];
  variants?: Variant[];
  /** A jigsaw's region for each cell. */
  regions?: number[];
  cages?: Cage[];
  title?: string;
  author?: string;
  /** The line of the digits that a player has entered, without the givens. */
  entries?: string;
  /** Each cell's pencil marks. */
  marks?: number[][];
  /** The number of givens. */
  clues: number;
  difficulty?: Difficulty;
  /** The value of the hardest step on the Sudoku Explainer scale. */
  rating?: number;
  /** False where the rating is only a lower bound. */
  rating_exact?: boolean;
  /** A number that grows with the time that people take. */
  effort?: number;
  /** The time that a regular player is likely to take. */
  minutes?: number;
  /** How often the rating's path uses each technique. */
  techniques?: Partial<Record<Technique, number>>;
  seed?: string;
  /** Its place among the puzzles of its seed and request. */
  index?: number;
  /** The version of the generator. */
  generator?: number;
  request?: Request;
  /** Where the requested technique applies. */
  practice?: Practice;
  steps?: Step[];
}

/** A record in which these fields are present. */
export type RecordWith<Field extends keyof PuzzleRecord> = PuzzleRecord &
  Required<Pick<PuzzleRecord, Field>>;

/** `generate({ ...request, seed, index, generator })` makes it again. */
export type GeneratedRecord = RecordWith<"solution" | "seed" | "index" | "generator" | "request">;

export type RatedRecord = RecordWith<"solution" | "rating" | "effort" | "minutes">;

export type SolvedRecord = PuzzleRecord &
  (
    | { status: "unique"; solution: string }
    | { status: "multiple"; solution?: never; solutions: [string, string] }
    | { status: "none"; solution?: never }
  );

/** What was asked of the generator, with the defaults filled in. */
export interface Request {
  size: number;
  box?: [number, number];
  variants?: Variant[];
  difficulty?: Difficulty;
  rating?: [number, number];
  technique?: Technique;
  clues?: [number, number];
  symmetry?: Symmetry;
  minimal?: boolean;
  attempts?: number;
  pattern?: string;
  full?: boolean;
}

/** A killer cage: its cells add up to `sum` and repeat no digit. */
export interface Cage {
  sum: number;
  cells: number[];
}

/** The first position on a puzzle's path where the technique to practise is needed. */
export interface Practice {
  technique: Technique;
  /** The line of the givens and the digits placed so far. */
  position: string;
  candidates: number[][];
}

export interface Candidate {
  cell: number;
  digit: number;
}

/** A group of cells that holds every digit once. */
export interface House {
  kind: HouseKind;
  /** Which of its kind, in reading order from 0. */
  index: number;
}

/** One deduction, with the evidence that its technique uses. */
export interface Step {
  technique: Technique;
  rating: number;
  placements: Candidate[];
  eliminations: Candidate[];
  /** The digits that the pattern is made of. */
  digits?: number[];
  /** The cells that the pattern is made of. */
  cells?: number[];
  /** The houses in which the pattern is found, such as the base lines of a fish. */
  houses?: House[];
  /** The houses on which it acts, such as the cover lines of a fish. */
  cover?: House[];
  /** The cages that it uses, by their place in the record. */
  cages?: number[];
  groups?: Group[];
  /** The lines of inference, one for each assumption followed. */
  chains?: Chain[];
  /** The reasoning in words. */
  text: string;
}

/** Cells and digits that play one role in a pattern. */
export interface Group {
  role: Role;
  cells: number[];
  digits: number[];
}

/** The claim that a cell does (`on`) or does not hold a digit. */
export interface Fact {
  cell: number;
  digit: number;
  on: boolean;
}

/** One inference. It is strong if it turns a fact on, and weak if it turns one off. */
export interface Link {
  /** The facts that it needs, the most direct first. */
  from: Fact[];
  to: Fact;
  reason: "cell" | { house: House } | { cage: number } | { technique: Technique };
}

/** An assumption and what follows from it. */
export interface Chain {
  start: Fact;
  links: Link[];
}

/** Help with a position. Show `look`, `technique` and `reasoning` one after another. */
export interface Hint {
  kind: HintKind;
  /** Where to look, in words. */
  look: string;
  /** What to look for, in words. */
  technique: string;
  /** The full reasoning, with cells and digits. */
  reasoning: string;
  /** The houses that `look` names. */
  houses: House[];
  /** The wrong entries, or the candidates to put back. */
  mistakes: Candidate[];
  /** The next step, or the few that lead to a change in the player's entries or notes. */
  steps: Step[];
}

/** A hint in a game, and how much of it the player has asked for. */
export interface StagedHint extends Hint {
  stage: 1 | 2 | 3;
  lang: Language;
  /** The words of the present stage. */
  text: string;
}

/** One move, which is undone in one step. Only `colour` affects givens. */
export type Action =
  | { action: "enter" | "toggle-note"; cells: readonly number[]; digit: number }
  | { action: "erase"; cells: readonly number[] }
  | { action: "colour"; cells: readonly number[]; colour: number }
  | {
      action: "fill-notes" | "clear-notes" | "apply-hint" | "restart" | "undo" | "redo" | "rewind";
    };

/** All that an interface needs to draw a game. */
export interface GameState {
  /** Each cell's given digit, or 0. */
  readonly givens: readonly number[];
  /** Each cell's given or entered digit, or 0. */
  readonly values: readonly number[];
  readonly notes: readonly (readonly number[])[];
  /** Each cell's place in the interface's own palette; 0 is none. */
  readonly colours: readonly number[];
  /** The cells that break a rule outright, givens included. */
  readonly conflicts: readonly number[];
  /** The cells whose entries differ from the solution. */
  readonly mistakes: readonly number[];
  /** For each digit from 1 up, how many more the grid needs. */
  readonly remaining: readonly number[];
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly paused: boolean;
  readonly finished: boolean;
  /** Whether an entry takes its digit out of its peers' notes. */
  readonly autoClear: boolean;
  readonly hintsUsed: number;
  readonly mistakesMade: number;
  /** The hint on show, which `apply-hint` follows. */
  readonly hint: StagedHint | null;
}

/** A puzzle's rules, laid out for drawing. */
export interface Layout {
  size: number;
  /** Each cell's box or jigsaw region. */
  regions: number[];
  houses: (House & { cells: number[] })[];
  cages: Cage[];
  /** For each cell, those that cannot hold the same digit. */
  peers: number[][];
}

/** The choices on offer. The first three map each name to its display name, in order. */
export interface Catalogue {
  difficulties: Record<Difficulty, string>;
  variants: Record<Variant, string>;
  techniques: Record<Technique, string>;
  /** The techniques that `generate` takes. */
  practice: Technique[];
  /** The sizes that have boxes. */
  sizes: number[];
  symmetries: Symmetry[];
  formats: Format[];
  languages: Language[];
}
