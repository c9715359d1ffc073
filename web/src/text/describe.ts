/** A cell in words, for a screen reader: all that the board shows of it. */

import { computed } from "@preact/signals";
import { session, state } from "../play/session";
import { settings } from "../storage/settings";
import { t } from ".";
import { symbol } from "./labels";

/** For each cell, the houses and the cage that its row and column do not imply. */
const surroundings = computed(() => {
  const { houses, cages, regions } = session.value.layout;
  const words = t.value.cell;
  const parts = regions.map((): string[] => []);
  for (const { kind, index, cells } of houses) {
    if (kind === "row" || kind === "column") continue;
    for (const cell of cells) parts[cell]?.push(words[kind](index + 1));
  }
  cages.forEach(({ sum, cells }, index) => {
    for (const cell of cells) parts[cell]?.push(words.cage(index + 1, sum, cells.length));
  });
  return parts;
});

export function placeName(cell: number): string {
  const { size } = session.value.layout;
  return t.value.cell.place(Math.floor(cell / size) + 1, (cell % size) + 1);
}

export function describeCell(cell: number): string {
  const { values, givens, notes, colours, conflicts, mistakes } = state.value;
  const { showConflicts, showMistakes } = settings.value;
  const words = t.value.cell;
  const [value, noted] = [values[cell], notes[cell] ?? []];
  const parts = [
    value ? symbol(value) : words.empty,
    givens[cell] && words.given,
    noted.length > 0 && words.notes(noted.map(symbol).join(" ")),
    showConflicts && conflicts.includes(cell) && words.conflict,
    showMistakes && mistakes.includes(cell) && words.mistake,
    t.value.colours[(colours[cell] ?? 0) - 1],
  ];
  return parts.filter(Boolean).join(t.value.comma);
}

export function cellLabel(cell: number): string {
  const parts = [describeCell(cell), placeName(cell), ...(surroundings.value[cell] ?? [])];
  return parts.join(t.value.comma);
}
