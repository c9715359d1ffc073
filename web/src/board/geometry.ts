/**
 * Converts a figure's coordinates to those of the board's drawing, in which a cell is `UNIT` wide.
 */

import type { Figure, Lettering } from "sudokiln/slim";

export const UNIT = 100;

export interface Point {
  x: number;
  y: number;
}

export function scaled([x, y]: readonly [number, number]): Point {
  return { x: x * UNIT, y: y * UNIT };
}

/** A point of a cell, whose own corners are 0 and 1. */
export function within(figure: Figure, cell: number, [x, y]: Lettering["at"] = [0, 0]): Point {
  const [left, top] = figure.cells[cell] ?? [0, 0];
  return scaled([left + x, top + y]);
}

/**
 * The square that holds a figure and its margins in its middle, in cells from the grid's corner.
 */
export function bounds({ width, height, margins: [top, right, bottom, left] }: Figure) {
  const side = Math.max(left + width + right, top + height + bottom);
  return { x: (width + right - left - side) / 2, y: (height + bottom - top - side) / 2, side };
}

export function viewBox(figure: Figure): string {
  const { x, y, side } = bounds(figure);
  return [x, y, side, side].map((length) => length * UNIT).join(" ");
}

/** A path that fills the cells. */
export function squares(cells: readonly number[], figure: Figure): string {
  const square = ({ x, y }: Point) => `M${x} ${y}h${UNIT}v${UNIT}h-${UNIT}z`;
  return cells.map((cell) => square(within(figure, cell))).join("");
}

/** A path along the sides that only one of the cells has. */
export function outerSides(cells: readonly number[], figure: Figure): string {
  const sides = new Set<string>();
  for (const { x, y } of cells.map((cell) => within(figure, cell))) {
    const starts = [`${x} ${y}h`, `${x} ${y + UNIT}h`, `${x} ${y}v`, `${x + UNIT} ${y}v`];
    for (const start of starts) if (!sides.delete(start)) sides.add(start);
  }
  return [...sides].map((start) => `M${start}${UNIT}`).join("");
}

/** Where a cell's colour shows its shape, and how much narrower the notes then lie, to clear it. */
export const SWATCH_PLACE: Lettering["at"] = [0.855, 0.18];
const BESIDE_SWATCH = 0.78;

export function notePlace(figure: Figure, cell: number, digit: number, hasSwatch: boolean): Point {
  const [x, y] = figure.notes[digit - 1]?.at ?? [0, 0];
  const [left = 0, top = 0] = figure.notes[0]?.at ?? [];
  const meetsSwatch = hasSwatch && top < 2 * SWATCH_PLACE[1];
  return within(figure, cell, [meetsSwatch ? left + (x - left) * BESIDE_SWATCH - 0.02 : x, y]);
}

export function noteFont(figure: Figure): number {
  return (figure.notes[0]?.size ?? 0) * UNIT;
}

/** The digits of this font are a little taller than the figure assumes. */
export function digitFont(figure: Figure): number {
  return 0.94 * figure.digit.size * UNIT;
}
