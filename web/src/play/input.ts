/** The selection and the entry mode, and the moves that they make of a digit or a tap. */

import { batch, computed, signal } from "@preact/signals";
import type { Action } from "sudokiln/slim";
import { settings } from "../storage/settings";
import { t } from "../text";
import { describeCell, placeName } from "../text/describe";
import { announce } from "./screen";
import { play, session, state } from "./session";

type Mode = "digit" | "note" | "colour";

export const COLOUR_COUNT = 6;
/** The key that erases, in place of a digit or colour. */
export const ERASER = 0;

export const mode = signal<Mode>("digit");
export const selection = signal<readonly number[]>([]);
/** The cell that has the keyboard's focus. */
export const cursor = signal(0);
/** Taps add to the selection. */
export const isAdding = signal(false);
export const isZoomed = signal(false);
/** In digit-first entry, the key that a tap on a cell applies. */
export const chosenKey = signal<number | undefined>(undefined);
/** The chosen digit was typed with Shift, and so makes notes. */
export const isChosenAsNote = signal(false);

export const hasChosenKey = computed(
  () => settings.value.digitFirst && chosenKey.value !== undefined,
);

export const isPlayable = computed(() => !state.value.paused && !state.value.finished);

/** The digit whose other places are highlighted, or 0. */
export const focusDigit = computed(() => {
  if (settings.value.digitFirst && chosenKey.value && mode.value !== "colour")
    return chosenKey.value;
  const [only, second] = selection.value;
  return only === undefined || second !== undefined ? 0 : (state.value.values[only] ?? 0);
});

export function resetInput(): void {
  batch(() => {
    mode.value = "digit";
    selection.value = [];
    cursor.value = 0;
    isAdding.value = false;
    isZoomed.value = false;
    chosenKey.value = undefined;
  });
}

export function select(cell: number, how: "only" | "add" | "toggle" = "only"): void {
  const others = how === "only" ? [] : selection.value.filter((other) => other !== cell);
  const drops = how === "toggle" && others.length < selection.value.length;
  batch(() => {
    selection.value = drops ? others : [...others, cell];
    cursor.value = cell;
  });
}

export function toggleMode(wanted: Exclude<Mode, "digit">): void {
  if (wanted === "colour" || mode.value === "colour") chosenKey.value = undefined;
  mode.value = mode.value === wanted ? "digit" : wanted;
  announce(t.value.said.mode[mode.value]);
}

/** A key of the pad: it acts on the selection, or in digit-first entry waits for a cell. */
export function pressPad(key: number): void {
  if (settings.value.digitFirst && chosenKey.value === key) chosenKey.value = undefined;
  else pressKey(key);
}

/** The same for the keyboard, where a second press leaves the key chosen. */
export function pressKey(key: number, asNote = false): void {
  if (!settings.value.digitFirst) applyKey(key, asNote);
  else if (key <= session.value.layout.size) {
    chosenKey.value = key;
    isChosenAsNote.value = asNote;
  }
}

/** In digit-first entry, applies the chosen key. It is called when a tap or drag ends. */
export function applyChosenKey(): void {
  if (hasChosenKey.value) applyKey(chosenKey.value ?? ERASER, isChosenAsNote.value);
}

export function applyKey(key: number, asNote = false): void {
  const cells = selection.value;
  if (!isPlayable.value) return;
  if (cells.length === 0) announce(t.value.said.selectFirst);
  const action = actionFor(key, cells, asNote ? "note" : mode.value);
  if (!action || !play(action)) return;
  announceCells(cells);
}

function actionFor(key: number, cells: readonly number[], how: Mode): Action | undefined {
  const { values, colours } = state.value;
  if (how === "colour") {
    if (key > COLOUR_COUNT) return undefined;
    const colour = cells.every((cell) => colours[cell] === key) ? 0 : key;
    return { action: "colour", cells, colour };
  }
  if (key === ERASER) return { action: "erase", cells };
  if (key > session.value.layout.size) return undefined;
  // One digit in several cells is nearly always meant as a note.
  if (how === "note" || cells.length > 1) return { action: "toggle-note", cells, digit: key };
  const isThere = cells.every((cell) => values[cell] === key && !state.value.givens[cell]);
  if (isThere) return { action: "erase", cells };
  return { action: "enter", cells, digit: key };
}

/** Makes a move that needs no cells, and says what it changed. */
export function command(action: Exclude<Action, { cells: unknown }>["action"]): void {
  if (!isPlayable.value) return;
  const before = state.value;
  if (!play({ action })) return;
  const { values, notes, colours } = state.value;
  const differs = (cell: number) =>
    colours[cell] !== before.colours[cell] || `${notes[cell]}` !== `${before.notes[cell]}`;
  const entered = [...values.keys()].filter((cell) => values[cell] !== before.values[cell]);
  announceCells(entered.length > 0 ? entered : [...values.keys()].filter(differs));
}

function announceCells(cells: readonly number[]): void {
  const [only, second] = cells;
  if (state.value.finished) announce(t.value.finish.title);
  else if (only === undefined || second !== undefined) announce(t.value.said.changed(cells.length));
  else announce(placeName(only) + t.value.comma + describeCell(only));
}
