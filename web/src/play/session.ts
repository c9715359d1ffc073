/** The game on the board: it is saved at every change, and kept in step with other tabs. */

import { batch, computed, signal } from "@preact/signals";
import { type Action, Game, type GameState, type Layout, layout } from "sudokiln";
import { type Label, labelOf, type SavedGame } from "../storage/schema";
import { settings } from "../storage/settings";
import { games, results, setCurrentId } from "../storage/shelves";
import { setAside } from "../storage/store";
import { today } from "./calendar";
import { dialog, waiting } from "./screen";

export interface Session {
  game: Game;
  layout: Layout;
  label: Label;
  /** The text of its link. */
  puzzle: string;
}

/** Milliseconds. A puzzle that was studied for longer is kept even without a move. */
const GLANCE = 60_000;

const opened = signal<{ session: Session; state: GameState } | undefined>(undefined);
let touched = false;
/** The save that this tab last read or wrote. Any other in storage is another tab's. */
let known: string | undefined;

function current() {
  if (!opened.value) throw new Error("no game is open");
  return opened.value;
}

export const session = computed(() => current().session);
export const state = computed(() => current().state);
export const gameId = computed(() => opened.value?.session.label.id);

/** The player has paused the game. */
export const held = signal(false);
export const isTabHidden = signal(document.hidden);
export const shouldRun = computed(
  () => !held.value && !isTabHidden.value && !dialog.value && !waiting.value,
);

export function togglePause(): void {
  held.value = !held.value && !state.value.finished;
}

/** Puts a new game on the board. */
export function begin(game: Game, label: Label, puzzle: string, touched: boolean): void {
  open({ game, label, puzzle, layout: layout(game.record) }, { touched, held: false });
  save();
  setCurrentId(label.id);
}

/** Puts a stored game on the board. Throws, changing nothing, if its save is unreadable. */
export function restore(saved: SavedGame): void {
  adopt(saved);
  setCurrentId(saved.id);
}

function adopt(saved: SavedGame): void {
  const game = Game.load(saved.save);
  open({ game, label: labelOf(saved), puzzle: saved.puzzle, layout: layout(game.record) }, saved);
  known = saved.save;
}

function open(next: Session, flags: Pick<SavedGame, "touched" | "held">): void {
  const previous = opened.value?.session;
  if (previous && previous.label.id !== next.label.id) leave();
  batch(() => {
    touched = flags.touched;
    known = undefined;
    held.value = flags.held;
    next.game[shouldRun.value ? "resume" : "pause"]();
    opened.value = { session: next, state: next.game.state };
  });
  previous?.game.dispose();
}

function leave(): void {
  catchUp();
  touched ||= session.value.game.elapsed() > GLANCE;
  if (touched && !state.value.finished) save();
  else games.delete(session.value.label.id);
}

/** Takes over what another tab has played in this game. */
export function catchUp(): void {
  const stored = games.get(session.value.label.id);
  if (!stored || stored.save === known) return;
  try {
    adopt(stored);
  } catch {
    // This tab's game is sound, and its next save takes the place of the stored one.
    setAside(games.key(stored.id));
  }
}

/** Changes the game, then saves and shows it. */
export function change<Outcome>(edit: (game: Game) => Outcome): Outcome {
  catchUp();
  const { game } = session.value;
  const outcome = edit(game);
  batch(() => {
    opened.value = { session: session.value, state: game.state };
    if (game.state.finished) recordResult();
    save();
  });
  return outcome;
}

export function play(action: Action): boolean {
  return change((game) => {
    game.setAutoClear(settings.value.autoClear);
    const changed = game.play(action);
    touched ||= changed;
    return changed;
  });
}

/** Runs or stops the timer, as `shouldRun` says. */
export function syncTimer(): void {
  const wanted = held.value;
  change((game) => {
    // Catching up may have brought the other tab's pause, but the player's wish here is later.
    held.value = wanted;
    game[shouldRun.value ? "resume" : "pause"]();
  });
}

function save(): void {
  const { game, label, puzzle } = session.value;
  const blanks = (cells: readonly number[]) => cells.filter((digit) => digit === 0).length;
  const left = blanks(game.state.values) / Math.max(1, blanks(game.state.givens));
  known = game.save();
  games.put({
    version: 1,
    ...label,
    puzzle,
    updated: Date.now(),
    touched,
    held: held.value,
    percent: Math.floor(100 * (1 - left)),
    elapsed: game.elapsed(),
    save: known,
  });
}

function recordResult(): void {
  const { game, label } = session.value;
  if (results.get(label.id)) return;
  results.put({
    version: 1,
    ...label,
    day: today(),
    elapsed: game.elapsed(),
    hints: game.state.hintsUsed,
    mistakes: game.state.mistakesMade,
  });
}
