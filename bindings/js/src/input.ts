/** Turns the forms that a puzzle can take into text for the engine's reader. */

import { digitOf, isLetter, MAX_SIZE, SYMBOLS } from "./cells.js";
import { type Check, check, either, invalid, isList, LIST, OBJECT, TEXT } from "./check.js";
import { SudokilnError } from "./error.js";
import type { PuzzleInput } from "./options.js";

export const INPUT = either("a string, a record or an array", TEXT, LIST, OBJECT);

const DIGIT_OR_BLANK: Check = [
  `a digit from 1 to ${MAX_SIZE}, or a blank (0, null, "" or ".")`,
  (cell) => digitOf(cell) !== undefined,
];

/** The line of flat or nested cells. A row may be a string with a character for each cell. */
export function lineOf(cells: ArrayLike<unknown>): string {
  if (cells.length > MAX_SIZE ** 2) throw invalid(`a grid has at most ${MAX_SIZE ** 2} cells`);
  const items = Array.from(cells);
  const cellsOf = (row: unknown, index: number) => {
    const isRow = isList(row) || typeof row === "string";
    if (isRow && row.length === items.length) return Array.from(row);
    throw invalid(`a grid of ${items.length} rows needs ${items.length} cells in row ${index + 1}`);
  };
  const [first] = items;
  const isTextRow = typeof first === "string" && first.length >= 4 && items.length >= 4;
  const isNested = isList(first) || isTextRow;
  const values = isNested ? items.flatMap(cellsOf) : items;
  const symbolOf = (value: unknown, cell: number) => {
    check(`cell ${cell}`, value, DIGIT_OR_BLANK);
    return SYMBOLS.charAt(Number(digitOf(value)));
  };
  const line = values.map(symbolOf).join("");
  checkZeros(values);
  return line;
}

/** Refuses "0" beside letters and other blanks, where it must mean the first of the digits 0 to F. */
function checkZeros(cells: unknown[]): void {
  const isOtherBlank = (cell: unknown) => cell !== "0" && digitOf(cell) === 0;
  if (cells.includes("0") && cells.some(isLetter) && cells.some(isOtherBlank)) {
    throw invalid(
      'in an array "0" is a blank; for the digits 0 to F, pass text with symbols: "0-f"',
    );
  }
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
  // The cells are sent as a record, so that the reader need not guess how digits are spelled.
  if (isList(input)) return `{"puzzle":"${lineOf(input)}"}`;
  try {
    return JSON.stringify(input) ?? "";
  } catch (cause) {
    throw new SudokilnError("invalid-argument", "the record cannot be written as JSON", { cause });
  }
}
