/** A cell in words, for a screen reader: all that the board shows of it. */

import { computed } from "@preact/signals";
import { describeRules } from "sudokiln/slim";
import { placeOf } from "../board/places";
import { session, state } from "../play/session";
import { settings } from "../storage/settings";
import { t } from ".";
import { symbol } from "./format";
import { language } from "./language";

/** The rules, houses and marks of the game on the board, in the engine's words. */
export const description = computed(() =>
  describeRules(session.value.game.record, { lang: language.value }),
);

/**
 * For each cell, the names of its marks and houses (but no row or column), and its marks' rules.
 */
const surroundings = computed(() => {
  const { houses, regions } = session.value.layout;
  const all = regions.map(() => ({ names: [] as string[], rules: [] as string[] }));
  houses.forEach(({ kind, cells }, index) => {
    if (kind === "row" || kind === "column") return;
    for (const cell of cells) all[cell]?.names.push(description.value.houses[index] ?? "");
  });
  for (const { cells, name, text } of description.value.captions) {
    for (const cell of new Set(cells)) {
      all[cell]?.names.push(name);
      all[cell]?.rules.push(text);
    }
  }
  return all;
});

export function marksOn(cell: number): string | undefined {
  return surroundings.value[cell]?.rules.join(t.value.sentence) || undefined;
}

export function placeName(cell: number): string {
  const [row, column] = placeOf(session.value.layout.figure, cell);
  return t.value.cell.place(row + 1, column + 1);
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
  const parts = [describeCell(cell), placeName(cell), ...(surroundings.value[cell]?.names ?? [])];
  return parts.join(t.value.comma);
}
