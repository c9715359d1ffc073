/** The ways to start a game. Whatever may take long runs in a worker and can be cancelled. */

import {
  type Difficulty,
  Game,
  type GenerateOptions,
  generate,
  type PuzzleInput,
  type PuzzleRecord,
  type ReadOptions,
  SudokilnError,
  type Technique,
  type Variant,
} from "sudokiln/slim";
import * as worker from "sudokiln/slim/worker";
import { digitsOf } from "../board/places";
import { isEmbedded } from "../embed/host";
import { currentId, games, gamesInProgress } from "../storage/collections";
import type { Label, SavedGame } from "../storage/schema";
import { newId, readText, setAside } from "../storage/store";
import { names, t } from "../text";
import { type Message, WordedError } from "../text/message";
import { dayNumber, today } from "./calendar";
import { messageFor, notUnique, reportDamage } from "./failure";
import { puzzleText, REQUEST_NAMES, type Request } from "./link";
import { isOffered } from "./offers";
import { announce, clearScreen, notice, waiting } from "./screen";
import { begin, gameId, isPausedByPlayer, restore } from "./session";

/** Seconds. A puzzle that takes longer to rate is played with the level reached by then. */
const RATING_TIME = 3;

/** Why the game did not start; nothing if it started or was cancelled. */
export type Outcome = Promise<Message | undefined>;

/** An easy 9x9 is made sooner than a worker starts. */
export function startFirstGame(): void {
  startRecord(generate({ difficulty: "easy" }));
}

export function startNew(options: GenerateOptions): Outcome {
  return waitFor(async (signal) => startRecord(await worker.generate({ ...options, signal })));
}

export function startDaily(daily: string, level: Difficulty): Outcome {
  return startRequest({ daily, level });
}

/** What a link or an embedding page asks for. The engine checks the values. */
export function startRequest(request: Request): Outcome {
  return waitFor(async (signal) => {
    const { daily, puzzle, level, seed } = request;
    const unused = Object.keys(request).filter((name) => !REQUEST_NAMES.includes(name));
    if (puzzle !== undefined && daily === undefined) {
      unused.push(...["level", "seed"].filter((name) => request[name]));
    }
    if (unused.length > 0) throw new WordedError(t.value.errors.unused(unused.join(t.value.comma)));

    const listed = request.variants?.toLowerCase().match(/[^\s,]+/g) ?? undefined;
    const size = request.size ? Number(request.size) : undefined;
    const rules = { size, variants: listed as Variant[] | undefined };
    const difficulty = (level?.toLowerCase() || undefined) as Difficulty | undefined;
    const options = { ...rules, difficulty, seed: seed || undefined, signal };
    if (daily !== undefined) {
      const date = daily || today();
      // A friend in another time zone can be a day ahead.
      if (dayNumber(date) > dayNumber(today()) + 1) throw new WordedError(t.value.errors.future);
      const record = await worker.daily(date, options);
      const isEveryones = record.size === 9 && !record.variants?.length && !seed;
      if (puzzle === undefined || puzzle === puzzleText(record)) {
        return startRecord(record, isEveryones || isEmbedded ? { daily: date } : {});
      }
    }
    if (puzzle !== undefined) return startGiven(puzzle, rules, signal);
    return startRecord(await worker.generate(options));
  });
}

/**
 * Asks for a classic puzzle or, if the technique needs a variant, for the first suitable variant.
 */
export function practiceRequest(technique: Technique): GenerateOptions {
  const serves = (variant: Variant) => isOffered({ technique, variants: [variant] });
  const variant = names.value.techniqueVariants[technique].find(serves);
  return { technique, variants: variant ? [variant] : [] };
}

/** Starts where the technique is needed, with the candidates of that position as notes. */
export function startPractice(technique: Technique): Outcome {
  return waitFor(async (signal) => {
    const request = practiceRequest(technique);
    const { practice, ...record } = await worker.generate({ ...request, signal });
    const position = practice && { puzzle: practice.position, marks: practice.candidates };
    return startRecord({ ...record, ...position }, { technique, difficulty: undefined });
  });
}

export function startInput(input: PuzzleInput, options: ReadOptions = {}): Outcome {
  return waitFor((signal) => startGiven(input, options, signal));
}

/** Passes the text's puzzles to `onRead`, and starts a game if there is just one. */
export function startText(
  text: string,
  options: ReadOptions,
  onRead: (records: PuzzleRecord[]) => void,
): Outcome {
  return waitFor(async (signal) => {
    const records = await worker.parseAll(text, { ...options, signal });
    onRead(records);
    const [only, second] = records;
    if (!second) return startGiven(only ?? text, only ? {} : options, signal);
    // Ending the wait leaves the dialog open for the choice.
    waiting.value?.abort();
    return undefined;
  });
}

async function startGiven(input: PuzzleInput, options: ReadOptions, signal: AbortSignal): Outcome {
  const record = await worker.solve(input, { ...options, signal });
  if (record.status !== "unique") throw notUnique(record);
  if (!record.puzzle.includes(".") || record.entries === record.solution) {
    throw new WordedError(t.value.errors.full);
  }
  const { difficulty } = await worker.rate(record, { timeout: RATING_TIME, signal });
  startRecord(record, { difficulty });
  const { rules_warning: detail } = record;
  return detail === undefined ? undefined : { text: t.value.errors.prose, detail };
}

/** Opens the game that this tab had, or that was last opened in any. */
export function resumeCurrent(): boolean {
  const id = currentId();
  if (id === undefined || readText(games.key(id)) === undefined) return false;
  const saved = games.get(id);
  if (saved) return resume(saved);
  // It stays where it is, since the version that wrote it may come back for it.
  reportDamage();
  return false;
}

/** Opens a stored game, or sets it aside with a notice if it cannot be read. */
export function resume(saved: SavedGame): boolean {
  try {
    restore(saved);
    return true;
  } catch (error) {
    if (error instanceof SudokilnError && error.code === "unsupported") throw error;
    setAside(games.key(saved.id));
    reportDamage();
    return false;
  }
}

function startRecord(record: PuzzleRecord, details: Partial<Label> = {}): undefined {
  const puzzle = puzzleText(record);
  const headStart = record.entries !== undefined || record.marks !== undefined;
  const isSame = (saved: SavedGame) =>
    saved.puzzle === puzzle && (!details.daily || saved.daily === details.daily);
  const begun = headStart ? undefined : gamesInProgress().find(isSame);
  if (begun && (begun.id === gameId.value || resume(begun))) return;

  const { size, variants = [], difficulty, title } = record;
  const game = new Game(record);
  if (headStart) copyProgress(record, game);
  if (details.technique) game.keepAsStart();
  const label = { id: newId(), size, variants, difficulty, title, headStart, ...details };
  // A puzzle that the player brought may have taken trouble to enter, so it is kept unplayed.
  begin(game, label, puzzle, record.seed === undefined);
}

function copyProgress({ entries, marks, size }: PuzzleRecord, game: Game): void {
  const values = digitsOf(entries ?? "");
  const cellsWhere = (test: (cell: number) => boolean | undefined) =>
    [...game.state.values.keys()].filter(test);
  const digits = Array.from({ length: size }, (_, index) => index + 1);
  for (const digit of digits) {
    game.play({ action: "enter", digit, cells: cellsWhere((cell) => values[cell] === digit) });
  }
  if (!marks) return;
  // Fill all notes and then remove some, so that undoing never leaves a cell without its right
  // note.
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

/** The work may end with a warning, which is shown with the game that it started. */
async function waitFor(work: (signal: AbortSignal) => Outcome): Outcome {
  waiting.value?.abort();
  const controller = new AbortController();
  waiting.value = controller;
  try {
    const warning = await work(controller.signal);
    controller.signal.throwIfAborted();
    isPausedByPlayer.value = false;
    clearScreen();
    if (warning) notice.value = warning;
    announce(t.value.said.started);
    return undefined;
  } catch (error) {
    return controller.signal.aborted ? undefined : messageFor(error);
  } finally {
    if (waiting.value === controller) waiting.value = undefined;
  }
}
