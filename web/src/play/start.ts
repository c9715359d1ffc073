/** The ways to start a game. Whatever may take long runs in a worker and can be cancelled. */

import {
  type Difficulty,
  Game,
  type GenerateOptions,
  generate,
  generateMany,
  type PuzzleInput,
  type PuzzleRecord,
  type ReadOptions,
  SudokilnError,
  type Technique,
  toRows,
} from "sudokiln";
import * as worker from "sudokiln/worker";
import type { Label, SavedGame } from "../storage/schema";
import { games, gamesInProgress } from "../storage/shelves";
import { setAside } from "../storage/store";
import { t } from "../text";
import { messageFor, Refusal } from "./failure";
import { puzzleText, textInLink } from "./link";
import { announce, dialog, type Message, notice, waiting } from "./screen";
import { begin, gameId, held, restore } from "./session";

/** Seconds. A puzzle that takes longer to rate is played with the level reached by then. */
const RATING_TIME = 3;

/** Why the game did not start; nothing if it started or was cancelled. */
export type Outcome = Promise<Message | undefined>;

/** Whether the generator takes this request. Asking for no puzzles checks it at no cost. */
export function isOffered(options: GenerateOptions): boolean {
  try {
    generateMany(0, options);
    return true;
  } catch {
    return false;
  }
}

/** An easy 9x9 is made sooner than a worker starts. */
export function startFirstGame(): void {
  startRecord(generate({ difficulty: "easy" }));
}

export function startNew(options: GenerateOptions): Outcome {
  return waitFor(async (signal) => startRecord(await worker.generate({ ...options, signal })));
}

export function startDaily(date: string, difficulty: Difficulty): Outcome {
  return waitFor(async (signal) => {
    startRecord(await worker.daily(date, { difficulty, signal }), { daily: date });
  });
}

/** A classic puzzle for the technique, unless it is about cages or irregular regions. */
export function practiceRequest(technique: Technique): GenerateOptions {
  if (/^(cage-|innie-outie|single-combination|case-analysis)/.test(technique)) {
    return { technique, variants: ["killer"] };
  }
  return { technique, variants: technique === "law-of-leftovers" ? ["jigsaw"] : [] };
}

/** Starts where the technique is needed, with the candidates of that position as notes. */
export function startPractice(technique: Technique): Outcome {
  return waitFor(async (signal) => {
    const request = practiceRequest(technique);
    const { practice, ...record } = await worker.generate({ ...request, signal });
    const position = practice && { puzzle: practice.position, marks: practice.candidates };
    startRecord({ ...record, ...position }, { technique, difficulty: undefined });
  });
}

export function startInput(input: PuzzleInput, options: ReadOptions = {}): Outcome {
  const source = typeof input === "string" ? (textInLink(input) ?? input) : input;
  return waitFor(async (signal) => {
    const record = await worker.solve(source, { ...options, signal });
    if (record.status === "none") throw new SudokilnError("no-solution", "");
    if (record.status === "multiple") throw new SudokilnError("multiple-solutions", "");
    if (!record.puzzle.includes(".") || record.entries === record.solution) {
      throw new Refusal(t.value.errors.full);
    }
    const { difficulty } = await worker.rate(record, { timeout: RATING_TIME, signal });
    startRecord(record, { difficulty });
  });
}

/** Opens a stored game, or sets it aside with a notice if it cannot be read. */
export function resume(saved: SavedGame): boolean {
  try {
    restore(saved);
    return true;
  } catch (error) {
    if (error instanceof SudokilnError && error.code === "unsupported") throw error;
    setAside(games.key(saved.id));
    notice.value = { text: t.value.errors.damaged };
    return false;
  }
}

function startRecord(record: PuzzleRecord, details: Partial<Label> = {}): void {
  const puzzle = puzzleText(record);
  const headStart = record.entries !== undefined || record.marks !== undefined;
  const isSame = (saved: SavedGame) =>
    saved.puzzle === puzzle && (!details.daily || saved.daily === details.daily);
  const begun = headStart ? undefined : gamesInProgress().find(isSame);
  if (begun && (begun.id === gameId.value || resume(begun))) return;

  const { size, variants = [], difficulty, title } = record;
  const game = new Game(record);
  if (headStart) copyProgress(record, game);
  const label = { id: newId(), size, variants, difficulty, title, headStart, ...details };
  // A puzzle that the player brought may have taken trouble to enter, so it is kept unplayed.
  begin(game, label, puzzle, record.seed === undefined);
}

function copyProgress({ entries, marks, size }: PuzzleRecord, game: Game): void {
  const values = entries ? toRows({ puzzle: entries, size }).flat() : [];
  const cellsWhere = (test: (cell: number) => boolean | undefined) =>
    [...game.state.values.keys()].filter(test);
  const digits = Array.from({ length: size }, (_, index) => index + 1);
  for (const digit of digits) {
    game.play({ action: "enter", digit, cells: cellsWhere((cell) => values[cell] === digit) });
  }
  if (!marks) return;
  // From full notes downwards, so that no undo leaves a cell's notes without its digit.
  game.play({ action: "fill-notes" });
  for (const digit of digits) {
    for (const isWanted of [true, false]) {
      const has = (notes: readonly number[] = []) => notes.includes(digit);
      const cells = cellsWhere(
        (cell) => has(marks[cell]) === isWanted && has(game.state.notes[cell]) !== isWanted,
      );
      game.play({ action: "toggle-note", digit, cells });
    }
  }
}

/** Not `randomUUID`, which is missing on a site served over plain HTTP. */
function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((it) => it.toString(36)).join("");
}

async function waitFor(work: (signal: AbortSignal) => Promise<void>): Outcome {
  waiting.value?.abort();
  const controller = new AbortController();
  waiting.value = controller;
  try {
    await work(controller.signal);
    held.value = false;
    dialog.value = undefined;
    announce(t.value.said.started);
    return undefined;
  } catch (error) {
    return controller.signal.aborted ? undefined : messageFor(error);
  } finally {
    if (waiting.value === controller) waiting.value = undefined;
  }
}
