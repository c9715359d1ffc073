/** A plan as the text that the command reads. The engine judges its values; here is only its shape. */

import { parse, stringify, TomlError } from "smol-toml";
import { newId } from "../../storage/store";
import { WordedError } from "../../text/message";
import { t } from "../text";
import { withLocalNames } from "./file-names";
import { isTable, OFF, sectionsOf, type Table } from "./table";

export const PLAN_VERSION = 1;
export const MOST_PLAN_BYTES = 256_000;
/** Each is a part of the form, which would crawl with thousands. */
export const MOST_SECTIONS = 200;

/** The other spellings that the command takes, beside `_` for `-`. The form knows only the usual ones. */
const USUAL = new Map([
  ["level", "difficulty"],
  ["variants", "variant"],
  ["sections", "section"],
  ["print-symbols", "symbols"],
  ["cover-color", "cover-colour"],
]);

export function newSeed(): string {
  return newId().slice(-8);
}

function switchedOn(table: Table): Table {
  return Object.fromEntries(Object.entries(table).filter(([key]) => !key.startsWith(OFF)));
}

export function planText(plan: Table): string {
  const section = sectionsOf(plan).map(switchedOn);
  const text = stringify({ version: PLAN_VERSION, ...switchedOn(plan), section });
  // Half of a surrogate pair, as a cut-off paste leaves it, is no character of any file.
  return text.replace(/(?<!\\)((?:\\\\)*)\\ud[89a-f][\da-f]{2}/gi, "$1\ufffd");
}

function usuallySpelt(table: Table): Table {
  const entries = new Map<string, unknown>();
  for (const [key, value] of Object.entries(table)) {
    const hyphenated = key.replaceAll("_", "-");
    const usual = USUAL.get(hyphenated) ?? hyphenated;
    if (entries.has(usual)) throw new WordedError(t.value.errors.twice(usual));
    entries.set(usual, value);
  }
  return Object.fromEntries(entries);
}

/** Whole numbers beyond JavaScript's become text, which a plan reads alike. */
function parsed(text: string): Table {
  try {
    const table = parse(text, { integersAsBigInt: "asNeeded" });
    return JSON.parse(JSON.stringify(table, (_, it) => (typeof it === "bigint" ? `${it}` : it)));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw new WordedError(t.value.errors.notToml(error.line), error.message.split("\n")[0]);
  }
}

/** A plan without a seed is given one, so that its puzzles stay as its looks change. */
export function readPlan(text: string): Table {
  const { errors } = t.value;
  if (text.length > MOST_PLAN_BYTES) throw new WordedError(errors.longPlan);
  const { version = PLAN_VERSION, ...plan } = usuallySpelt(parsed(text));
  if (Number(version) !== PLAN_VERSION) throw new WordedError(errors.newerPlan(String(version)));
  const { section } = plan;
  if (!Array.isArray(section) || section.length === 0 || !section.every(isTable)) {
    throw new WordedError(errors.noSections);
  }
  if (section.length > MOST_SECTIONS) throw new WordedError(errors.manySections(MOST_SECTIONS));
  return withLocalNames({ seed: newSeed(), ...plan, section: section.map(usuallySpelt) });
}
