/** Writes digits, names and times. Nothing here needs the engine, so the maker uses it too. */

export function symbol(digit: number): string {
  return digit.toString(36).toUpperCase();
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A name that the table lacks, as from a later version or a typed plan, is shown as it is. */
export function nameIn(table: Record<string, string>, key: string): string {
  return capital((Object.hasOwn(table, key) && table[key]) || key);
}

/** A count with an English noun that takes a plain "s" in the plural. */
export function some(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function twoDigits(value: number): string {
  return String(value).padStart(2, "0");
}

export function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${start}:${twoDigits(seconds % 60)}`;
}

export function momentName(moment: number, language: string): string {
  const options = { dateStyle: "medium", timeStyle: "short" } as const;
  return new Date(moment).toLocaleString(language, options);
}
