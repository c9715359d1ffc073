/** The plans to start from. */

import { language } from "../../text/language";
import { t } from "../text";
import type { Draft } from "../work/schema";
import type { Table } from "./table";
import { newSeed } from "./toml";

/** Where office paper is Letter. */
const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO|VE|CR|GT|PR)\b/;

const level = (difficulty: string, count: number, more?: Table) => ({ difficulty, count, ...more });

const PRESETS = {
  worksheet: () => ({
    style: "worksheet",
    section: [level("easy", 4, { "per-page": 4 })],
  }),
  classSet: () => ({
    style: "worksheet",
    sheets: 30,
    fields: ["name", "class", "score"],
    answers: "separate",
    section: [level("easy", 4, { size: 6 })],
  }),
  children: () => ({
    style: "worksheet",
    symbols: "shapes",
    tiles: true,
    fields: ["name"],
    section: [level("easy", 1, { size: 4 })],
  }),
  lesson: () => ({
    style: "worksheet",
    section: [{ technique: "naked-pair", lesson: true, count: 4 }],
  }),
  sheet: () => ({
    style: "sheet",
    section: [level("medium", 6, { "per-page": 6 })],
  }),
  booklet: () => ({
    style: "book",
    paper: "a5",
    section: [level("easy", 12), level("medium", 12), level("hard", 12)],
  }),
  paperback: () => ({
    style: "book",
    paper: "6x9",
    service: "kdp",
    cover: true,
    openers: true,
    "how-to-solve": true,
    "rising-effort": true,
    section: [level("easy", 60), level("medium", 80), level("hard", 60)],
  }),
  largePrint: () => ({
    style: "book",
    "large-print": true,
    cover: true,
    section: [level("easy", 30), level("medium", 30)],
  }),
} satisfies Record<string, () => Table>;

export type Preset = keyof typeof PRESETS;

export const presets = Object.keys(PRESETS) as Preset[];

export function isPreset(name: string | undefined): name is Preset {
  return presets.some((preset) => preset === name);
}

export function presetDraft(preset: Preset): Draft {
  const plan = {
    title: t.value.presets[preset].title,
    seed: newSeed(),
    // Without this key a plan uses generator 1, so that old plans keep their puzzles.
    generator: 2,
    lang: language.value,
    paper: LETTER_REGIONS.test(navigator.language) ? "letter" : "a4",
    ...PRESETS[preset](),
  };
  return { preset, plan, files: [] };
}
