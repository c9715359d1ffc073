/** The textbook functions, judged by a check that owes nothing to the engine. */

import { catalogue, parse, toRows } from "sudokiln";
import {
  fillGrid,
  type Grid,
  generateSudoku,
  hasUniqueSolution,
  isValid,
  removeNumbers,
  shuffle,
  solveSudoku,
} from "sudokiln/grid";
import { expect, test } from "vitest";
import { CLASHING, failure, OPEN, SMALL, SMALL_SOLUTION } from "./support.js";

const blank = (size: number): Grid => Array.from({ length: size }, () => Array(size).fill(0));
const clues = (grid: Grid) => grid.flat().filter(Boolean).length;

function expectCompletion(grid: Grid, givens: Grid): void {
  const [height = 0, width = 0] = parse(givens).box ?? [];
  const seats = grid.flatMap((values, row) =>
    values.flatMap((digit, col) => {
      expect(
        digit >= 1 && digit <= grid.length && [0, digit].includes(givens[row]?.[col] ?? -1),
      ).toBe(true);
      return [`r${row}`, `c${col}`, `b${Math.floor(row / height)},${Math.floor(col / width)}`].map(
        (house) => `${house}:${digit}`,
      );
    }),
  );
  expect(new Set(seats).size).toBe(3 * givens.length ** 2);
}

test.each(catalogue().sizes)("the tutorial's recipe works with %i rows", (size) => {
  const grid = blank(size);
  const [firstRow] = grid;
  expect(fillGrid(grid)).toBe(true);
  expectCompletion(grid, blank(size));
  const solution = structuredClone(grid);
  removeNumbers(grid);
  const puzzle = structuredClone(grid);
  expect(clues(grid)).toBeLessThan(size * size);
  expect([hasUniqueSolution(grid), grid]).toEqual([true, puzzle]);
  expect([solveSudoku(grid), grid]).toEqual([true, solution]);
  expect(grid[0]).toBe(firstRow);
});

test.each([4, 9, 16, 25])("a started grid of %i rows is completed", (size) => {
  const givens = blank(size).map((values, row) =>
    values.map((_, col) => (row === col ? row + 1 : 0)),
  );
  for (const complete of [fillGrid, solveSudoku]) {
    const grid = structuredClone(givens);
    expect(complete(grid)).toBe(true);
    expectCompletion(grid, givens);
  }
});

test("fillGrid reaches every completion", () => {
  const seen = new Set<string>();
  for (let round = 0; round < 1000; round++) {
    const grid = toRows(`1234${".".repeat(12)}`);
    fillGrid(grid);
    seen.add(String(grid));
  }
  expect(seen.size).toBe(12);
});

test("a grid with no solution, or several, is left alone", () => {
  const [clashing, open] = [toRows(CLASHING), toRows(`12${OPEN.slice(2)}`)];
  expect([
    fillGrid(clashing),
    solveSudoku(clashing),
    hasUniqueSolution(clashing),
    hasUniqueSolution(open),
  ]).toEqual([false, false, false, false]);
  expect([clues(removeNumbers(clashing)), clues(removeNumbers(open))]).toEqual([2, 2]);
});

test("attempts set how deep removeNumbers digs", () => {
  const dug = (attempts: number) => clues(removeNumbers(generateSudoku({ full: true }), attempts));
  const total = (attempts: number) =>
    Array.from({ length: 30 }, () => dug(attempts)).reduce((a, b) => a + b);
  expect(dug(0)).toBe(81);
  expect(total(1)).toBeGreaterThan(total(10));
  expect(total(10)).toBeGreaterThan(total(Number.POSITIVE_INFINITY));
});

test("isValid looks at the row, column and box, but not at the cell itself", () => {
  const grid = blank(6).map((values, row) =>
    values.map((_, col) => (row === 0 && col === 0 ? 5 : 0)),
  );
  const refused = grid.flatMap((values, row) =>
    values.flatMap((_, col) => (isValid(grid, row, col, 5) ? [] : [row * 6 + col])),
  );
  expect(refused).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 12, 18, 24, 30]);
  expect([0, 7, 1.5].map((num) => isValid(grid, 3, 3, num))).toEqual([false, false, false]);
  failure("invalid-argument", () => isValid(grid, 6, 0, 1));
});

test("generateSudoku refuses rules that a bare grid would lose", () => {
  expect(hasUniqueSolution(generateSudoku())).toBe(true);
  failure("invalid-argument", () => generateSudoku({ variants: ["diagonal"] } as never));
  failure("invalid-argument", () => generateSudoku({ box: [3, 2] } as never));
  failure("invalid-argument", () => solveSudoku([...toRows(SMALL), [0, 0, 0, 0]]));
});

test("shuffle works in place and reaches every order", () => {
  const items = [...SMALL_SOLUTION.slice(0, 4)];
  expect(shuffle(items)).toBe(items);
  expect(new Set(Array.from({ length: 2000 }, () => shuffle([1, 2, 3, 4]).join())).size).toBe(24);
});
