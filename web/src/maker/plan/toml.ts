/** A plan as the text that the command reads. This checks its shape, and the engine its values. */

import { parse, stringify, TomlError } from "smol-toml";
import { newId } from "../../storage/store";
import { WordedError } from "../../text/message";
import { t } from "../text";
import { withLocalNames } from "./file-names";
import { isTable, sectionsOf, switchedOn, type Table } from "./table";

const PLAN_VERSION = 1;
export const MOST_PLAN_BYTES = 256_000;
/** Every section has its own fields, and thousands of them would make the form too slow. */
export const MOST_SECTIONS = 200;

/**
 * The other spellings that the command takes, beside `_` for `-`. The form knows only the usual
 * ones.
 */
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

export function planText(plan: Table): string {
  const section = sectionsOf(plan).map(switchedOn);
  const text = stringify({ version: PLAN_VERSION, ...switchedOn(plan), section });
  // A cut-off paste can leave half of a surrogate pair, which TOML forbids. It becomes U+FFFD.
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

/**
 * A whole number too large for JavaScript becomes a string, which the engine reads the same way.
 */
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
