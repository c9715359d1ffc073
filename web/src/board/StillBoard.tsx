/** Boards that are only looked at: a puzzle with its givens, and the small picture of a game. */

import type { Figure, Layout } from "sudokiln/slim";
import { symbol } from "../text/format";
import { digitFont, squares, viewBox, within } from "./geometry";
import { Pieces, UNDER_DIGITS } from "./Pieces";
import "./digits.css";
import "./still-board.css";

export interface Position {
  layout: Layout;
  givens: readonly number[];
  values?: readonly number[];
}

/** Givens that clash are marked. */
export function StillBoard({ layout: { figure, conflicts }, givens }: Position) {
  return <Drawing figure={figure} digits={givens} clashes={conflicts} />;
}

export function Drawing(props: { figure: Figure; digits: readonly number[]; clashes?: number[] }) {
  const { figure, digits, clashes = [] } = props;
  return (
    <svg class="drawing" viewBox={viewBox(figure)} aria-hidden="true">
      {clashes.length > 0 && <path class="clashes" d={squares(clashes, figure)} />}
      <Pieces figure={figure} layers={UNDER_DIGITS} />
      <g class="digit given" font-size={digitFont(figure)}>
        {digits.map(
          (digit, cell) =>
            digit > 0 && (
              <text key={cell} {...within(figure, cell, figure.digit.at)}>
                {symbol(digit)}
              </text>
            ),
        )}
      </g>
    </svg>
  );
}

/** Digits would be too small to read, so givens and entries are filled cells of two colours. */
export function Miniature({ position }: { position: Position | undefined }) {
  if (!position) return <span class="miniature" />;
  const { layout, givens, values = givens } = position;
  const filled = (test: (cell: number) => unknown) =>
    squares([...values.keys()].filter(test), layout.figure);
  return (
    <svg class="drawing miniature" viewBox={viewBox(layout.figure)} aria-hidden="true">
      <path class="givens" d={filled((cell) => givens[cell])} />
      <path class="entries" d={filled((cell) => values[cell] && !givens[cell])} />
      <Pieces figure={layout.figure} layers={UNDER_DIGITS} />
    </svg>
  );
}
