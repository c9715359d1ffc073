/** A plan's style, and the keys that only books or only sheets take. */

import { switched, type Table, textAt, withValue } from "./table";

/** Any of these asks for a cover, even without `cover = true`. */
export const COVER_KEYS = ["cover-text", "cover-colour", "cover-picture"];
const BOOK_KEYS = [
  ...["imprint", "openers", "how-to-solve", "logo", "front", "back", "service", "paper-type"],
  ...["cover", ...COVER_KEYS],
];
const SHEET_KEYS = ["sheets", "fields", "tiles"];

/** Empty if the plan leaves the style to the engine. Then it is neither a book nor a sheet here. */
export function styleOf(plan: Table): string {
  return textAt(plan, "style").trim().toLowerCase();
}

export function isBook(plan: Table): boolean {
  return styleOf(plan) === "book";
}

export function isSheet(plan: Table): boolean {
  return ["sheet", "worksheet"].includes(styleOf(plan));
}

/** Sets the style, and switches off the keys that it does not take. */
export function withStyle(plan: Table, style: string): Table {
  const styled = withValue(plan, "style", style);
  return switched(switched(styled, BOOK_KEYS, isBook(styled)), SHEET_KEYS, !isBook(styled));
}
