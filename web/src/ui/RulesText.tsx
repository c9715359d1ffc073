/** The rules of the game on the board, in words. */

import { session } from "../play/session";
import { t } from "../text";
import { symbol } from "../text/labels";

export function RulesText() {
  const { size, variants = [] } = session.value.game.record;
  const { rules } = t.value;
  return <p>{[rules.classic(symbol(size)), ...variants.map((it) => rules[it])].join(" ")}</p>;
}
