/**
 * A plan as plain data, with the keys of its TOML file. A place in it is written with dots, as in
 * `section.0.count`. What the form has no field for is carried along unchanged.
 */

export type Table = Record<string, unknown>;

export function isTable(value: unknown): value is Table {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function child(value: unknown, key: string): unknown {
  const isHeld = typeof value === "object" && value !== null && Object.hasOwn(value, key);
  return isHeld ? (value as Table)[key] : undefined;
}

export function valueAt(plan: Table, place: string): unknown {
  return place.split(".").reduce(child, plan);
}

export function textAt(plan: Table, place: string): string {
  return String(valueAt(plan, place) ?? "");
}

/** A plan may give one value in place of a list. */
export function listAt(plan: Table, place: string): string[] {
  return [valueAt(plan, place) ?? []].flat().map(String);
}

/** A list of names, which may also be one text with commas, and in any case. */
export function namesAt(plan: Table, place: string): string[] {
  const names = listAt(plan, place).flatMap((text) => text.split(","));
  return names.map((name) => name.trim().toLowerCase());
}

export function sectionsOf(plan: Table): Table[] {
  return [plan.section ?? []].flat().filter(isTable);
}

/** A copy with `value` at `place`, or without that key if there is no value. */
export function withValue(plan: Table, place: string, value: unknown): Table {
  return replaced(plan, place.split("."), value) as Table;
}

/**
 * The key of a value that is switched off begins with this. It is stored, but is not in the TOML.
 */
export const OFF = "~";

/**
 * Switches places on or off, so that what was typed under one choice comes back with that choice.
 */
export function switched(plan: Table, places: readonly string[], isOn: boolean): Table {
  return places.reduce((result, on) => {
    const off = on.replace(/[^.]+$/, `${OFF}$&`);
    const [from, to] = isOn ? [off, on] : [on, off];
    const value = valueAt(result, from);
    if (value === undefined) return result;
    return withValue(withValue(result, from, undefined), to, value);
  }, plan);
}

/** The table without its keys that are switched off. */
export function switchedOn(table: Table): Table {
  return Object.fromEntries(Object.entries(table).filter(([key]) => !key.startsWith(OFF)));
}

/** The values that are switched off, in the plan and in its sections, by their places. */
export function switchedOffValues(plan: Table): Table {
  const within = (table: Table, prefix: string) =>
    Object.entries(table).flatMap(([key, it]) => (key.startsWith(OFF) ? [[prefix + key, it]] : []));
  const inSections = sectionsOf(plan).flatMap((section, at) => within(section, `section.${at}.`));
  return Object.fromEntries([...within(plan, ""), ...inSections]);
}

/** Puts such values back, except where the plan has the key switched on or lacks the section. */
export function withSwitchedOffValues(plan: Table, values: Table): Table {
  return Object.entries(values).reduce((result, [place, value]) => {
    const [, section, key = ""] = /^(?:(section\.\d+)\.)?([^.]+)$/.exec(place) ?? [];
    const table = section ? valueAt(result, section) : result;
    const fits = key.startsWith(OFF) && isTable(table) && !(key.slice(OFF.length) in table);
    return fits ? withValue(result, place, value) : result;
  }, plan);
}

function replaced(old: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const inner = replaced(child(old, key), rest, value);
  if (Array.isArray(old)) return old.with(Number(key), inner);
  const entries = Object.entries({ ...(isTable(old) && old), [key]: inner });
  return Object.fromEntries(entries.filter(([, it]) => it !== undefined));
}

/** The list with the item at `from` one place earlier or later. */
export function moved<Item>(list: readonly Item[], from: number, step: 1 | -1): Item[] {
  return list.toSpliced(from, 1).toSpliced(from + step, 0, ...list.slice(from, from + 1));
}
