/** The cells' backgrounds: colours, peers, equal digits and the selection. */

import { shownHint } from "../play/hints";
import { COLOUR_COUNT, focusDigit, selection } from "../play/input";
import { session, state } from "../play/session";
import { settings } from "../storage/settings";
import { outerSides, SWATCH_PLACE, squares, within } from "./geometry";
import { Swatch } from "./Swatch";

/**
 * The last stage of a hint draws on the usual places of notes, which leave no room for a swatch.
 */
export function hasSwatch(cell: number): boolean {
  return Boolean(state.value.colours[cell]) && shownHint.value?.stage !== 3;
}

export function Colours() {
  const { figure } = session.value.layout;
  return (
    <g>
      {state.value.colours.map((colour, cell) => {
        if (colour === 0 || colour > COLOUR_COUNT) return null;
        return (
          <g key={cell}>
            <path fill={`var(--colour-${colour})`} d={squares([cell], figure)} />
            {hasSwatch(cell) && <Swatch colour={colour} {...within(figure, cell, SWATCH_PLACE)} />}
          </g>
        );
      })}
    </g>
  );
}

/** Peers and equal digits are not highlighted during a hint, which has highlights of its own. */
export function Highlights() {
  if (shownHint.value || state.value.finished) return null;
  const { figure, peers } = session.value.layout;
  const { values } = state.value;
  const { showPeers, showEqual } = settings.value;
  const [only, second] = selection.value;
  const seen = only !== undefined && second === undefined ? (peers[only] ?? []) : [];
  const equal = [...values.keys()].filter((cell) => values[cell] === focusDigit.value);
  return (
    <g>
      {showPeers && <path class="peers" d={squares(seen, figure)} />}
      {showEqual && focusDigit.value > 0 && <path class="equal" d={squares(equal, figure)} />}
    </g>
  );
}

export function Selection() {
  if (state.value.finished) return null;
  const { figure } = session.value.layout;
  return (
    <g>
      <path class="selection" d={squares(selection.value, figure)} />
      <path class="selection-edge" d={outerSides(selection.value, figure)} />
    </g>
  );
}
