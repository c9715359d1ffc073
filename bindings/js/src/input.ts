/** Turns the forms that a puzzle can take into text for the engine's reader. */

import {
  type Check,
  check,
  either,
  integer,
  invalid,
  isList,
  LIST,
  OBJECT,
  TEXT,
} from "./check.js";
import { SudokilnError } from "./error.js";
import type { Cells, PuzzleInput } from "./options.js";

export const INPUT = either("a string, a record or an array", TEXT, LIST, OBJECT);

const SYMBOLS = ".123456789ABCDEFGHIJKLMNOP";
const MAX_SIZE = SYMBOLS.length - 1;
const DIGIT_OR_BLANK: Check = integer(0, MAX_SIZE);

/** The line of flat or nested cells. */
export function lineOf(cells: Cells): string {
  if (cells.length > MAX_SIZE ** 2) throw invalid(`a grid has at most ${MAX_SIZE ** 2} cells`);
  const items = Array.from<unknown>(cells);
  const cellsOf = (row: unknown, index: number) => {
    if (isList(row) && row.length === items.length) return Array.from(row);
    throw invalid(`a grid of ${items.length} rows needs ${items.length} cells in row ${index + 1}`);
  };
  const values = isList(items[0]) ? items.flatMap(cellsOf) : items;
  const symbolOf = (value: unknown, cell: number) => {
    if (value !== null) check(`cell ${cell}`, value, DIGIT_OR_BLANK);
    return SYMBOLS.charAt(Number(value));
  };
  return values.map(symbolOf).join("");
}

/** The values of a line from the engine, in rows. */
export function rowsOf(line: string): number[][] {
  const size = Math.sqrt(line.length);
  const rowAt = (_: unknown, row: number) =>
    Array.from(line.slice(row * size, (row + 1) * size), (symbol) => SYMBOLS.indexOf(symbol));
  return Array.from({ length: size }, rowAt);
}

export function textOf(input: PuzzleInput): string {
  check("the puzzle", input, INPUT);
  if (typeof input === "string") return input;
  // As a record, since its line leaves the reader no doubt about the symbols.
  if (isList(input)) return `{"puzzle":"${lineOf(input as Cells)}"}`;
  try {
    return JSON.stringify(input) ?? "";
  } catch (cause) {
    throw new SudokilnError("invalid-argument", "the record cannot be written as JSON", { cause });
  }
}
