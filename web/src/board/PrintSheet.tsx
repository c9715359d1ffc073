/** What the printer gets in place of the page: the puzzle without the player's marks. */

import { session } from "../play/session";
import { gameSubtitle, gameTitle, symbol } from "../text/labels";
import { RulesText } from "../ui/RulesText";
import { centre, UNIT } from "./geometry";
import { Rules } from "./Rules";
import "./print-sheet.css";

export function PrintSheet() {
  const { layout, label, game } = session.value;
  const side = layout.size * UNIT;
  return (
    <div class="print-sheet">
      <h2>{gameTitle(label)}</h2>
      <p>{gameSubtitle(label)}</p>
      <svg class="drawing" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
        <Rules layout={layout} />
        <g class="digit given">
          {game.state.givens.map(
            (digit, cell) =>
              digit > 0 && (
                <text key={cell} {...centre(cell, layout.size)}>
                  {symbol(digit)}
                </text>
              ),
          )}
        </g>
      </svg>
      <RulesText />
    </div>
  );
}
