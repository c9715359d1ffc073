/** The rules of the game on the board, in words, with an example of each variant. */

import { session } from "../play/session";
import { t } from "../text";
import { description } from "../text/describe";
import { symbol } from "../text/format";
import { variantName } from "../text/labels";
import { RuleExample } from "./RuleExample";
import "./rules-text.css";

export function RulesText() {
  const { rules: words, sentence } = t.value;
  return (
    <div class="rules">
      <p>{words.classic(symbol(session.value.layout.size))}</p>
      {description.value.rules.map(({ variant, sentences }) => (
        <div key={variant} class="rule">
          <RuleExample variant={variant} />
          <p>
            <b>{variantName(variant)}</b>
            {sentences.join(sentence)}
          </p>
        </div>
      ))}
    </div>
  );
}
