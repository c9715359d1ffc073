/** Plays by the keyboard, wherever the focus is, unless a dialog is open. */

import { cellRows, placeOf } from "../board/places";
import { isEmbedded } from "../embed/host";
import { askHint, closeHint, shownHint } from "./hints";
import {
  applyChosenKey,
  applyKey,
  chosenKey,
  command,
  cursor,
  ERASER,
  isPlayable,
  pressKey,
  select,
  selection,
  toggleMode,
} from "./input";
import { meaningOf, type Shortcut } from "./keys";
import { changeOwnPuzzle } from "./own-puzzle";
import { dialog, show, waiting } from "./screen";
import { gameId, session, state, togglePause } from "./session";

const SHORTCUTS: Record<Shortcut, () => void> = {
  undo: () => command("undo"),
  redo: () => command("redo"),
  fill: () => command("fill-notes"),
  notes: () => toggleMode("note"),
  colour: () => toggleMode("colour"),
  hint: askHint,
  pause: togglePause,
  all: () => {
    selection.value = [...state.value.values.keys()];
  },
};

export function focusBoard(): void {
  document.querySelector<HTMLElement>(`[data-cell="${cursor.value}"]`)?.focus();
}

export function listenToKeyboard(): void {
  addEventListener("keydown", (event) => {
    if (gameId.value && !dialog.value && !waiting.value && handle(event)) event.preventDefault();
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (isEmbedded || dialog.value || !text) return;
    event.preventDefault();
    changeOwnPuzzle({ how: "asText", text });
    show("enter");
  });
}

function handle(event: KeyboardEvent): boolean {
  const meaning = meaningOf(event, session.value.layout.size);
  if (meaning?.kind === "shortcut") {
    const repeats = meaning.name === "undo" || meaning.name === "redo";
    const isAllowed = isPlayable.value || meaning.name === "pause";
    if (isAllowed && (repeats || !event.repeat)) SHORTCUTS[meaning.name]();
    return true;
  }
  if (state.value.paused) return false;
  if (meaning) {
    if (!event.repeat) pressKey(meaning.digit, meaning.asNote);
    return true;
  }
  return !event.altKey && (move(event) || edit(event));
}

function move({ key, shiftKey, ctrlKey, metaKey, target }: KeyboardEvent): boolean {
  // The arrows scroll a long hint.
  if (target instanceof Element && target.closest(".hint-text")) return false;
  const { figure } = session.value.layout;
  const [rows, [row, column]] = [cellRows(figure), placeOf(figure, cursor.value)];
  // The gaps between overlapping grids are left out, so that the arrows jump across them.
  const across = (rows[row] ?? []).filter((cell) => cell !== undefined);
  const down = rows.map((cells) => cells[column]).filter((cell) => cell !== undefined);
  const next = (line: number[], step: number) =>
    line.at((line.indexOf(cursor.value) + step) % line.length);
  const isFar = ctrlKey || metaKey;
  const targets: Record<string, number | undefined> = {
    ArrowUp: next(down, -1),
    ArrowDown: next(down, 1),
    ArrowLeft: next(across, -1),
    ArrowRight: next(across, 1),
    Home: isFar ? 0 : across[0],
    End: isFar ? figure.cells.length - 1 : across.at(-1),
    PageUp: down[0],
    PageDown: down.at(-1),
  };
  const cell = targets[key];
  if (cell === undefined) return false;
  const isFirstMove = selection.value.length === 0 && key.startsWith("Arrow");
  select(isFirstMove ? cursor.value : cell, shiftKey ? "add" : "only");
  focusBoard();
  return true;
}

function edit({ key, target }: KeyboardEvent): boolean {
  const isOnControl = target instanceof Element && target.closest("button, a") !== null;
  if (key === "Backspace" || key === "Delete") applyKey(ERASER);
  else if (key === "Escape") dismiss();
  else if (key === " " && !isOnControl) toggleMode("note");
  else if (key === "Enter" && !isOnControl) confirm();
  else return false;
  return true;
}

function confirm(): void {
  if (shownHint.value?.stage === 3) command("apply-hint");
  else applyChosenKey();
}

function dismiss(): void {
  if (shownHint.value) closeHint();
  else {
    selection.value = [];
    chosenKey.value = undefined;
  }
}
