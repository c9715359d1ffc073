/** The plans that this browser keeps, and the way to open a saved one. */

import { useState } from "preact/hooks";
import { common } from "../../text/common";
import { language } from "../../text/language";
import { IconButton } from "../../ui/Icon";
import { Modal } from "../../ui/Modal";
import { FilePicker } from "../form/FilePicker";
import { isPreset } from "../plan/presets";
import { textAt } from "../plan/table";
import { t } from "../text";
import { openedPlan } from "../work/archive";
import type { Work } from "../work/schema";
import { allWorks, begin, deleteWork, resume, work } from "../work/work";
import "./plans-dialog.css";

function description({ preset, updated }: Work): string {
  const options = { dateStyle: "medium", timeStyle: "short" } as const;
  const moment = new Date(updated).toLocaleString(language.value, options);
  return isPreset(preset) ? `${t.value.presets[preset].name} · ${moment}` : moment;
}

export function PlansDialog({ onClose, onText }: { onClose(): void; onText(): void }) {
  const words = t.value.plans;
  const [toDelete, setToDelete] = useState<string>();

  async function open(files: File[]) {
    begin(await openedPlan(files));
    onClose();
  }

  function go(earlier: Work) {
    resume(earlier);
    onClose();
  }

  function remove(earlier: Work) {
    // Its buttons go with it, and the focus would be lost.
    document.querySelector("dialog")?.focus();
    deleteWork(earlier);
  }

  return (
    <Modal title={words.title} onClose={onClose}>
      <div class="buttons">
        <FilePicker label={words.open} isMany onFiles={open} />
        <button type="button" class="button" onClick={onText}>
          {t.value.text.title}
        </button>
      </div>
      <p class="aside">{words.help}</p>
      <ul class="plans">
        {allWorks().map((each) => {
          const title = textAt(each.plan, "title") || words.untitled;
          return (
            <li key={each.id}>
              <button
                type="button"
                aria-current={each.id === work.value.id}
                onClick={() => go(each)}
              >
                <b>{title}</b>
                <span class="aside">{description(each)}</span>
              </button>
              {toDelete === each.id && (
                <button type="button" class="button danger" onClick={() => remove(each)}>
                  {words.confirm}
                </button>
              )}
              <IconButton
                icon={toDelete === each.id ? "close" : "delete"}
                label={toDelete === each.id ? common.value.cancel : words.delete(title)}
                onClick={() => setToDelete(toDelete === each.id ? undefined : each.id)}
              />
            </li>
          );
        })}
      </ul>
    </Modal>
  );
}
