/**
 * The shape that goes with a cell colour, so that colours can be told apart without seeing them.
 */

const SWATCHES = [
  "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
  "M-4.5-4.5h9v9h-9z",
  "M0-5L5.5 4.5H-5.5z",
  "M0-6L6 0L0 6L-6 0z",
  "M-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z",
  "M-6-2h12v4h-12z",
];

export function Swatch({ colour, x, y }: { colour: number; x: number; y: number }) {
  return (
    <path class="swatch" d={SWATCHES[colour - 1]} transform={`translate(${x} ${y}) scale(1.2)`} />
  );
}
