/** Tells the changes that give a plan other puzzles from those that only change how they look. */

import { sectionsOf, switchedOn, type Table } from "./table";

/** The keys of a section that leave its puzzles alone. Any other key is taken to change them. */
const LOOK_KEYS = ["title", "intro", "per-page", "rising-effort", "symbols", "word", "pictures"];

function puzzleKeys(plan: Table): string {
  const sections = sectionsOf(plan).map((section) =>
    Object.entries(switchedOn(section))
      .filter(([key]) => !LOOK_KEYS.includes(key))
      .sort(),
  );
  return JSON.stringify([plan.seed, plan.generator, plan.sheets, plan.exclude, sections]);
}

export function haveSamePuzzles(one: Table, other: Table): boolean {
  return puzzleKeys(one) === puzzleKeys(other);
}
