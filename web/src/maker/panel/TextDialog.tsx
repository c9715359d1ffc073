/** The open plan as TOML, for the keys that have no field. */

import { useMemo, useState } from "preact/hooks";
import { type Message, messageOf } from "../../text/message";
import { Modal } from "../../ui/Modal";
import { MessageWords } from "../MessageWords";
import { planText, readPlan } from "../plan/toml";
import { t } from "../text";
import { plan, rewrite } from "../work/work";

/** What was typed, and the plan's text that it began as. It outlasts a dialog closed by mistake. */
let typed = { from: "", text: "" };

export function TextDialog({ onClose }: { onClose(): void }) {
  const words = t.value.text;
  const [failure, setFailure] = useState<Message>();
  // Only on opening, so that a change in another tab does not replace what is being typed.
  useMemo(() => {
    const from = planText(plan.peek());
    if (typed.from !== from) typed = { from, text: from };
  }, []);

  function apply() {
    try {
      if (typed.text !== typed.from) rewrite(readPlan(typed.text));
      typed = { from: "", text: "" };
      onClose();
    } catch (error) {
      setFailure(messageOf(error));
    }
  }

  return (
    <Modal title={words.title} onClose={onClose}>
      <label class="field">
        <span>{words.label}</span>
        <textarea
          rows={16}
          spellcheck={false}
          value={typed.text}
          onInput={(event) => (typed.text = event.currentTarget.value)}
        />
      </label>
      {failure && (
        <div role="alert" class="message refusal">
          <MessageWords message={failure} />
        </div>
      )}
      <p class="aside">{words.help}</p>
      <button type="button" class="button primary" onClick={apply}>
        {words.apply}
      </button>
    </Modal>
  );
}
