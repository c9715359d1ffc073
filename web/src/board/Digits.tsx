/** Draws the digits and notes. */

import { shownHint } from "../play/hints";
import { focusDigit } from "../play/input";
import { session, state } from "../play/session";
import { settings } from "../storage/settings";
import { symbol } from "../text/format";
import { classes } from "../ui/classes";
import { hasSwatch } from "./Fills";
import { digitFont, noteFont, notePlace, within } from "./geometry";
import "./digits.css";

/** A conflict is underlined and a mistake is struck through, so neither rests on red alone. */
export function Digits() {
  const { figure } = session.value.layout;
  const { values, givens, conflicts, mistakes } = state.value;
  const { showConflicts, showMistakes } = settings.value;
  return (
    <g font-size={digitFont(figure)}>
      {values.map((digit, cell) => {
        if (digit === 0) return null;
        const { x, y } = within(figure, cell, figure.digit.at);
        const conflict = showConflicts && conflicts.includes(cell);
        const mistake = showMistakes && mistakes.includes(cell);
        const kind = classes("digit", { given: givens[cell], wrong: conflict || mistake });
        return (
          <g key={cell} class={kind}>
            <text x={x} y={y + 1}>
              {symbol(digit)}
            </text>
            {conflict && <path d={`M${x - 24} ${y + 34}q6-8 12 0t12 0t12 0t12 0`} />}
            {mistake && <path d={`M${x - 26} ${y + 22}l52-44`} />}
          </g>
        );
      })}
    </g>
  );
}

export function Notes() {
  const { figure } = session.value.layout;
  const font = noteFont(figure);
  const equal = settings.value.showEqual && !shownHint.value ? focusDigit.value : 0;
  return (
    <g class="notes" font-size={font}>
      {state.value.notes.flatMap((digits, cell) =>
        digits.map((digit) => {
          const { x, y } = notePlace(figure, cell, digit, hasSwatch(cell));
          return (
            <g key={`${cell} ${digit}`} class={digit === equal ? "note-equal" : undefined}>
              {digit === equal && <circle cx={x} cy={y} r={font * 0.59} />}
              <text x={x} y={y}>
                {symbol(digit)}
              </text>
            </g>
          );
        }),
      )}
    </g>
  );
}
