/**
 * The textbook functions on a `number[][]` with 0 for blanks, under classic rules with the usual
 * boxes for the grid's size.
 */

import { check, integer, invalid, isList, listOf } from "./check.js";
import { perform } from "./engine.js";
import { SudokilnError } from "./error.js";
import { lineOf, rowsOf } from "./input.js";
import type { GenerateOptions } from "./options.js";
import * as order from "./order.js";
import * as puzzles from "./puzzles.js";
import type { SolvedRecord } from "./types.js";

export type Grid = number[][];
type ReadonlyGrid = readonly (readonly number[])[];

const ROWS = listOf("an array of rows", ["a row", isList]);
/** The seconds that `fillGrid` spends on varying a completion once it has one. */
const VARYING_TIME = 0.25;
const peersBySize = new Map<number, number[][]>();

/** Each cell's peers. It also checks that the grid is square and of a size that has boxes. */
function peersIn(grid: ReadonlyGrid): number[][] {
  check("the grid", grid, ROWS);
  const size = grid.length;
  check("the number of rows", size, integer(4, 25));
  if (grid.some((row) => row.length !== size))
    throw invalid(`a grid of ${size} rows needs ${size} cells in each`);
  const peers = peersBySize.get(size) ?? perform(puzzles.layout(Array(size * size).fill(0))).peers;
  peersBySize.set(size, peers);
  return peers;
}

function solved(grid: ReadonlyGrid, timeout?: number): SolvedRecord {
  peersIn(grid);
  return perform(puzzles.solve(grid, { timeout }));
}

function anySolution(record: SolvedRecord): string | undefined {
  return record.status === "multiple" ? record.solutions[randomBelow(2)] : record.solution;
}

function randomBelow(bound: number): number {
  return Math.floor(Math.random() * bound);
}

/** Keeps the rows themselves, which the caller may hold on to. */
function overwrite(grid: Grid, line: string): void {
  rowsOf(line).forEach((values, row) => {
    Object.assign(grid[row] as number[], values);
  });
}

/** Makes a puzzle. The options are those of `generate`, but for variants and unusual boxes. */
export function generateSudoku(options?: Omit<GenerateOptions, "variants" | "box">): Grid {
  const { puzzle, variants, box } = perform(order.generate(options));
  const grid = rowsOf(puzzle);
  if (variants !== undefined || String(box) !== String(perform(puzzles.parse(grid)).box)) {
    throw invalid(
      'a grid of numbers cannot hold variants or unusual boxes; use generate from "sudokiln"',
    );
  }
  return grid;
}

/** Whether no other cell in the row, column or box holds `num`. Rows and columns count from 0. */
export function isValid(grid: ReadonlyGrid, row: number, col: number, num: number): boolean {
  const peers = peersIn(grid);
  const size = grid.length;
  check("row", row, integer(0, size - 1));
  check("col", col, integer(0, size - 1));
  check("num", num, ["a number", (value) => typeof value === "number"]);
  const holdsIt = (cell: number) => grid[Math.floor(cell / size)]?.[cell % size] === num;
  return (
    Number.isInteger(num) && num >= 1 && num <= size && !peers[row * size + col]?.some(holdsIt)
  );
}

/** Completes the grid at random. If that cannot be done, it returns false and changes nothing. */
export function fillGrid(grid: Grid): boolean {
  peersIn(grid);
  const isEmpty = !/[^.]/.test(lineOf(grid));
  const line = isEmpty
    ? perform(order.generate({ size: grid.length, full: true, rate: false })).puzzle
    : randomSolution(grid);
  if (line !== undefined) overwrite(grid, line);
  return line !== undefined;
}

/** Pins blanks, in a random order, to random digits that leave a solution, until only one is left. */
function randomSolution(grid: ReadonlyGrid): string | undefined {
  let best = solved(grid);
  const deadline = performance.now() + VARYING_TIME * 1000;
  const pinned = grid.map((row) => Array.from(row));
  const digits = Array.from(grid, (_, index) => index + 1);
  const blanks = pinned.flatMap((values, row) =>
    values.flatMap((value, col) => (value ? [] : [{ values, row, col }])),
  );
  for (const { values, row, col } of shuffle(blanks)) {
    if (best.status !== "multiple") break;
    for (const digit of shuffle(digits).filter((digit) => isValid(pinned, row, col, digit))) {
      values[col] = digit;
      const record = solvedBy(pinned, deadline);
      if (record === undefined) return anySolution(best);
      if (record.status === "none") continue;
      best = record;
      break;
    }
  }
  return anySolution(best);
}

function solvedBy(grid: ReadonlyGrid, deadline: number): SolvedRecord | undefined {
  const seconds = (deadline - performance.now()) / 1000;
  try {
    return seconds > 0 ? solved(grid, seconds) : undefined;
  } catch (error) {
    if (error instanceof SudokilnError && error.code === "timeout") return undefined;
    throw error;
  }
}

/** Writes a solution into the grid. If there is none, it returns false and changes nothing. */
export function solveSudoku(grid: Grid): boolean {
  const record = solved(grid);
  const line = record.status === "multiple" ? record.solutions[0] : record.solution;
  if (line !== undefined) overwrite(grid, line);
  return line !== undefined;
}

/** Puts the array in a random order, in place, and returns it. */
export function shuffle<Item>(array: Item[]): Item[] {
  check("the array", array, ["an array", isList]);
  for (let last = array.length - 1; last > 0; last--) {
    const other = randomBelow(last + 1);
    [array[last], array[other]] = [array[other] as Item, array[last] as Item];
  }
  return array;
}

/** Whether the grid has exactly one solution. It is left unchanged. */
export function hasUniqueSolution(grid: ReadonlyGrid): boolean {
  return solved(grid).status === "unique";
}

/**
 * Clears random cells while the solution stays unique, until `attempts` removals have failed or
 * every cell was tried. Returns the same grid. One without a single solution is left unchanged.
 */
export function removeNumbers(grid: Grid, attempts = 5): Grid {
  if (attempts !== Number.POSITIVE_INFINITY) check("attempts", attempts, integer(0));
  if (hasUniqueSolution(grid) && attempts > 0) {
    const options = { attempts: Math.min(attempts, grid.length ** 2), seed: Math.random() };
    overwrite(grid, perform(puzzles.minimize(grid, options)).puzzle);
  }
  return grid;
}
