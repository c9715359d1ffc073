/** The figure of the hint on show, and the numbers of the rows and columns that its words use. */

import { computed } from "@preact/signals";
import { shownHint, shownPart } from "../play/hints";
import { session } from "../play/session";
import { bounds, scaled, UNIT } from "./geometry";

export const hintFigure = computed(
  () => shownHint.value && session.value.game.hintFigure(shownPart.value),
);

/** A cell in the middle of the hint, which a zoomed board brings into view. */
export const hintCentre = computed(() => {
  const hint = shownHint.value;
  if (!hint) return undefined;
  const { step: index, line = -1 } = shownPart.value;
  const { houses } = session.value.layout;
  const [step, isLast] = [hint.steps[index], hint.stage === 3];
  const latest = hint.breakdowns[index]?.lines[line]?.fact;
  const named = isLast ? [latest ?? [], step?.placements ?? [], hint.mistakes].flat() : [];
  const house = houses.find((it) =>
    hint.houses.some((at) => at.kind === it.kind && at.index === it.index),
  );
  const pattern = step?.cells ?? step?.eliminations.map(({ cell }) => cell) ?? [];
  // Centring on the pattern of a single would give away its cell, so its house is used instead.
  const hidesPattern = !isLast && (hint.stage === 1 || step?.placements[0]);
  const cells = (hidesPattern && house?.cells) || pattern;
  return named[0]?.cell ?? cells[Math.floor(cells.length / 2)];
});

/** Row and column numbers in the margin, since hints name cells as r1c1. */
export function Coordinates() {
  if (!shownHint.value) return null;
  const { figure } = session.value.layout;
  const { x, y, side } = bounds(figure);
  const edge = scaled([x - side * 0.019, y - side * 0.019]);

  return (
    <g class="coordinates" font-size={side * 2.5}>
      {numbers(figure.width).map((column) => (
        <text key={`c${column}`} x={(column - 0.5) * UNIT} y={edge.y}>
          {column}
        </text>
      ))}
      {numbers(figure.height).map((row) => (
        <text key={`r${row}`} x={edge.x} y={(row - 0.5) * UNIT}>
          {row}
        </text>
      ))}
    </g>
  );
}

/** The same numbers for a zoomed board, at whose edges they stay as it scrolls. */
export function Rulers() {
  if (!shownHint.value) return null;
  const { width, height } = session.value.layout.figure;
  const spans = (count: number) =>
    numbers(count).map((number) => <span key={number}>{number}</span>);
  return (
    <>
      <div class="ruler" aria-hidden="true">
        <div class="columns">{spans(width)}</div>
      </div>
      <div class="ruler" aria-hidden="true">
        <div class="rows">{spans(height)}</div>
      </div>
    </>
  );
}

function numbers(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}
