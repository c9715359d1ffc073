/** The names of levels, grids and games. */

import type { Label } from "../storage/schema";
import { names, t } from ".";
import { nameIn } from "./format";
import { language } from "./language";

export function levelName(difficulty: string): string {
  return nameIn(names.value.difficulties, difficulty);
}

export function variantName(variant: string): string {
  return nameIn(names.value.variants, variant);
}

export function techniqueName(technique: string): string {
  return nameIn(names.value.techniques, technique);
}

export function gridName({ size, variants }: Pick<Label, "size" | "variants">): string {
  return [`${size}×${size}`, ...variants.map(variantName)].join(" ");
}

function dateName(day: string): string {
  const options = { month: "long", day: "numeric", timeZone: "UTC" } as const;
  return new Date(day).toLocaleDateString(language.value, options);
}

export function gameTitle({ title, technique, difficulty }: Label): string {
  if (technique) return techniqueName(technique);
  return title || (difficulty ? levelName(difficulty) : t.value.sudoku);
}

export function gameSubtitle(label: Label): string {
  if (label.daily) return `${t.value.start.daily} · ${dateName(label.daily)}`;
  if (label.technique) return t.value.start.practice;
  const level = label.title && label.difficulty ? ` · ${levelName(label.difficulty)}` : "";
  return gridName(label) + level;
}
