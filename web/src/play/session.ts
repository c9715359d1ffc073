/** The game on the board: it is saved at every change, and kept in step with other tabs. */

import { batch, computed, signal } from "@preact/signals";
import { type Action, Game, type GameState, type Layout, layout } from "sudokiln/slim";
import { dropOldFinishedGames, games, results, setCurrentId } from "../storage/collections";
import { type Label, labelOf, type SavedGame } from "../storage/schema";
import { settings } from "../storage/settings";
import { askToKeep, isFailing, readText, setAside } from "../storage/store";
import { today } from "./calendar";
import { dialog, waiting } from "./screen";
import { resultFor } from "./statistics";

interface Session {
  game: Game;
  layout: Layout;
  label: Label;
  /** The puzzle's text, as its link has it. */
  puzzle: string;
}

/** A puzzle that was studied for longer than this is kept even without a move. */
const KEPT_AFTER_MILLISECONDS = 60_000;

/** The timers of two tabs may differ by this much before the longer time is saved. */
const DRIFT_MILLISECONDS = 1000;

const opened = signal<{ session: Session; state: GameState } | undefined>(undefined);
let touched = false;
/** The item as this tab last read or wrote it. Any other text in storage is another tab's. */
let knownText: string | undefined;

function current() {
  if (!opened.value) throw new Error("no game is open");
  return opened.value;
}

export const session = computed(() => current().session);
export const state = computed(() => current().state);
export const gameId = computed(() => opened.value?.session.label.id);

/** The player has paused the game. */
export const isPausedByPlayer = signal(false);
export const isTabHidden = signal(document.hidden);
/** An embedded game has been scrolled away or hidden. */
export const isOutOfView = signal(false);
export const shouldRun = computed(
  () =>
    !isPausedByPlayer.value &&
    !isTabHidden.value &&
    !isOutOfView.value &&
    !dialog.value &&
    !waiting.value,
);

export function togglePause(): void {
  isPausedByPlayer.value = !isPausedByPlayer.value && !state.value.finished;
}

/** Puts a new game on the board. */
export function begin(game: Game, label: Label, puzzle: string, touched: boolean): void {
  open({ game, label, puzzle, layout: layout(game.record) }, { touched, held: false });
  save();
  setCurrentId(label.id);
}

/** Puts a stored game on the board. Throws, changing nothing, if its save is unreadable. */
export function restore(saved: SavedGame): void {
  adopt(saved, Game.load(saved.save));
  setCurrentId(saved.id);
}

function adopt(saved: SavedGame, game: Game): void {
  open({ game, label: labelOf(saved), puzzle: saved.puzzle, layout: layout(game.record) }, saved);
  knownText = storedText();
}

function open(next: Session, flags: Pick<SavedGame, "touched" | "held">): void {
  const previous = opened.value?.session;
  if (previous && previous.label.id !== next.label.id) leave();
  batch(() => {
    touched = flags.touched;
    knownText = undefined;
    isPausedByPlayer.value = flags.held;
    next.game[shouldRun.value ? "resume" : "pause"]();
    opened.value = { session: next, state: next.game.state };
  });
  previous?.game.dispose();
}

function leave(): void {
  catchUp();
  if (isGone()) return;
  touched ||= session.value.game.elapsed() > KEPT_AFTER_MILLISECONDS;
  if (touched) save();
  else games.delete(session.value.label.id);
}

function storedText(): string | undefined {
  return readText(games.key(session.value.label.id));
}

/** Whether another tab has removed the game. If all of storage was cleared, it is saved anew. */
function isGone(): boolean {
  return knownText !== undefined && storedText() === undefined && readText("current") !== undefined;
}

/**
 * Whether the player deleted it in another tab. Unplayed and finished games also go by themselves.
 */
export function isDeleted(): boolean {
  return touched && !state.value.finished && isGone();
}

/**
 * Takes over what another tab or an import has added to this game, and passes on what they lack.
 */
export function catchUp(): void {
  const { game: own, label } = session.value;
  const stored = games.get(label.id);
  if (!stored || storedText() === knownText) return;
  let other: Game;
  try {
    other = Game.load(stored.save);
  } catch {
    // The stored game is damaged. This tab's copy is intact, and its next save replaces that one.
    setAside(games.key(stored.id));
    knownText = undefined;
    return;
  }
  const relation = own.compare(other);
  if (relation === "same" || relation === "ahead") {
    own.mergeTotals(other);
    other.dispose();
    knownText = storedText();
    touched ||= stored.touched;
    opened.value = { session: session.value, state: own.state };
    isPausedByPlayer.value = stored.held;
  } else {
    other.mergeTotals(own);
    adopt(stored, other);
  }
  if (relation === "ahead" || session.value.game.elapsed() > stored.elapsed + DRIFT_MILLISECONDS)
    save();
}

/** Changes the game, then saves and shows it. */
export function change<Outcome>(edit: (game: Game) => Outcome): Outcome {
  catchUp();
  const { game } = session.value;
  const outcome = edit(game);
  batch(() => {
    opened.value = { session: session.value, state: game.state };
    if (isGone()) return;
    if (game.state.finished) recordResult();
    save();
  });
  return outcome;
}

export function play(action: Action): boolean {
  return change((game) => {
    game.setAutoClear(settings.value.autoClear);
    const changed = game.play(action);
    if (!changed) return false;
    askToKeep();
    // After the first move it must be saved, even if another tab has just removed it as unplayed.
    if (!touched) knownText = undefined;
    touched = true;
    return true;
  });
}

/** Runs or stops the timer, as `shouldRun` says. */
export function syncTimer(): void {
  if (!opened.value) return;
  const wanted = isPausedByPlayer.value;
  change((game) => {
    // `change` may have copied another tab's pause, but what the player chose here is more recent.
    isPausedByPlayer.value = wanted;
    game[shouldRun.value ? "resume" : "pause"]();
  });
}

function save(): void {
  const { game, label, puzzle } = session.value;
  const blanks = (cells: readonly number[]) => cells.filter((digit) => digit === 0).length;
  const left = blanks(game.state.values) / Math.max(1, blanks(game.state.givens));
  games.put({
    version: 1,
    ...label,
    puzzle,
    updated: Date.now(),
    touched,
    held: isPausedByPlayer.value,
    finished: game.state.finished,
    percent: Math.floor(100 * (1 - left)),
    elapsed: game.elapsed(),
    save: game.save(),
  });
  knownText = storedText();
  if (game.state.finished || isFailing.value) dropOldFinishedGames(label.id);
}

function recordResult(): void {
  const { game, label, puzzle } = session.value;
  if (resultFor({ ...label, puzzle }, results.all())) return;
  results.put({
    version: 1,
    ...label,
    puzzle,
    day: today(),
    finishedAt: Date.now(),
    elapsed: game.elapsed(),
    hints: game.state.hintsUsed,
    mistakes: game.state.mistakesMade,
  });
}
