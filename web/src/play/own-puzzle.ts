/** The puzzle that the player is entering. It is stored, so that it survives a reload. */

import { signal } from "@preact/signals";
import { parse, toRows } from "sudokiln/slim";
import * as v from "valibot";
import { type OwnPuzzle, OwnPuzzleSchema } from "../storage/schema";
import { decode, readText, writeText } from "../storage/store";

export const TYPED_SIZES = [4, 6, 9];
/** The most characters that are stored. A longer text would take the room of many games. */
const MOST_STORED = 20_000;

const stored = decode(OwnPuzzleSchema, readText("draft"));
export const ownPuzzle = signal<OwnPuzzle>(stored ?? v.parse(OwnPuzzleSchema, { version: 1 }));

export function changeOwnPuzzle(change: Partial<OwnPuzzle>): void {
  ownPuzzle.value = { ...ownPuzzle.value, ...change };
  const { text } = ownPuzzle.value;
  writeText(
    "draft",
    JSON.stringify({ ...ownPuzzle.value, text: text.length > MOST_STORED ? "" : text }),
  );
}

/** Each size has its own grid, with 0 for a blank. */
export function typedCells(): number[] {
  const { size, grids } = ownPuzzle.value;
  return Array.from({ length: size * size }, (_, cell) => grids[size]?.[cell] ?? 0);
}

export function setTypedCells(cells: number[]): void {
  const size = Math.sqrt(cells.length);
  changeOwnPuzzle({ size, grids: { ...ownPuzzle.value.grids, [size]: cells } });
}

/**
 * Writes keys or pasted text from `start` on, and returns the cell after the last one written.
 * Anything but a digit of the grid is a blank, and a line break goes on to the next row.
 */
export function typeInto(start: number, text: string): number {
  if (takeWhole(text)) return 0;
  const cells = typedCells();
  const { size } = ownPuzzle.value;
  const lines = text.normalize("NFKC").split(/\r\n?|\n/);
  let cell = start;
  lines.forEach((line, index) => {
    const keys = keysOf(line, size);
    if (index > 0 && keys.length > 0) cell = Math.ceil(cell / size) * size;
    for (const key of keys.slice(0, cells.length - cell)) {
      cells[cell++] = /^\d$/.test(key) && Number(key) <= size ? Number(key) : 0;
    }
  });
  setTypedCells(cells);
  return cell;
}

/**
 * Splits a line into spreadsheet cells or characters. In a long line, spaces are only separators.
 */
function keysOf(line: string, size: number): string[] {
  if (/[\t,]./.test(line)) return line.split(/[\t,]/).map((field) => field.trim());
  return [...(line.length > size || /^\S( \S)+$/.test(line) ? line.replace(/[\s|]/g, "") : line)];
}

/** A whole puzzle, in any format, replaces the grid. One that the grid cannot hold stays text. */
function takeWhole(text: string): boolean {
  try {
    const { size, box, variants } = parse(text);
    // A row or two of the present grid can read as a smaller puzzle.
    if (size < ownPuzzle.value.size && !/\n(.*\n){2}/.test(text)) return false;
    const isPlain = !variants?.length && `${box}` === `${parse(".".repeat(size * size)).box}`;
    if (isPlain && TYPED_SIZES.includes(size)) setTypedCells(toRows(text).flat());
    else changeOwnPuzzle({ how: "asText", text });
    return true;
  } catch {
    return false;
  }
}
