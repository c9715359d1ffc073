/** The open plan as TOML, for the keys that have no field. */

import { useState } from "preact/hooks";
import { type Message, messageOf } from "../../text/message";
import { Modal } from "../../ui/Modal";
import { MessageWords } from "../MessageWords";
import { OFF } from "../plan/table";
import { planText, readPlan } from "../plan/toml";
import { t } from "../text";
import { edit, plan } from "../work/work";

/** What was typed and not applied, which outlasts a dialog that is closed by mistake. */
let typed = { from: "", text: "" };

export function TextDialog({ onClose }: { onClose(): void }) {
  const words = t.value.text;
  const from = planText(plan.value);
  const [failure, setFailure] = useState<Message>();
  if (typed.from !== from) typed = { from, text: from };

  function apply() {
    try {
      const switchedOff = Object.entries(plan.peek()).filter(([key]) => key.startsWith(OFF));
      const read = readPlan(typed.text);
      const kept = switchedOff.filter(([key]) => !(key.slice(OFF.length) in read));
      edit(() => ({ ...read, ...Object.fromEntries(kept) }));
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
