/** The names by which a plan refers to its files. */

import { listAt, OFF, sectionsOf, type Table, valueAt, withValue } from "./table";

const TOP_KEYS = ["pictures", "front", "back", "logo", "cover-picture", "font", "exclude"];
const SECTION_KEYS = ["pictures", "file"];
/** The logo of this name is built in. */
export const GRID_LOGO = "grid";

/** Turns any path into one inside the plan's folder, as a ZIP needs. `../a` becomes `parent/a`. */
export function localName(name: string): string {
  const folders: string[] = [];
  for (const part of name.replace(/^[a-z]:(?=[\\/])/i, "").split(/[\\/]/)) {
    if (part === ".." && folders.length > 0 && folders.at(-1) !== "parent") folders.pop();
    else if (part !== "" && part !== ".") folders.push(part === ".." ? "parent" : part);
  }
  return folders.join("/");
}

/** Whether the key names files, or holds Markdown that may name pictures. */
export function leadsToFiles(key: string): boolean {
  return [...TOP_KEYS, ...SECTION_KEYS, "cover-text"].includes(key);
}

export function isPicture(name: string): boolean {
  return /\.(png|jpe?g)$/i.test(name);
}

export function isMarkdown(name: string): boolean {
  return /\.(md|markdown)$/i.test(name);
}

export function baseName(name: string): string {
  return name.slice(name.lastIndexOf("/") + 1);
}

/** The places that may name files. With the prefix `OFF`, those that are switched off. */
function filePlaces(plan: Table, prefix = ""): string[] {
  const inSection = (_: Table, at: number) =>
    SECTION_KEYS.map((key) => `section.${at}.${prefix}${key}`);
  return [...TOP_KEYS.map((key) => prefix + key), ...sectionsOf(plan).flatMap(inSection)];
}

/** The file that a value names. A font may be a face of a collection, as in `FILE#2`. */
export function fileOf(value: string): string {
  return value.replace(/(?<=\.[ot]tc)#\d+$/i, "");
}

function filesAt(plan: Table, places: string[]): string[] {
  const values = places.flatMap((place) => listAt(plan, place));
  return [...new Set(values.filter((it) => it.toLowerCase() !== GRID_LOGO).map(fileOf))];
}

/** The files that the plan needs as it stands. */
export function neededFiles(plan: Table): string[] {
  return filesAt(plan, filePlaces(plan));
}

/** Those, and the files of the choices that are switched off. */
export function namedFiles(plan: Table): string[] {
  return filesAt(plan, [...filePlaces(plan), ...filePlaces(plan, OFF)]);
}

export function withLocalNames(plan: Table): Table {
  const local = (value: unknown) => (typeof value === "string" ? localName(value) : value);
  return filePlaces(plan).reduce((result, place) => {
    const value = valueAt(plan, place);
    if (value === undefined) return result;
    return withValue(result, place, Array.isArray(value) ? value.map(local) : local(value));
  }, plan);
}
