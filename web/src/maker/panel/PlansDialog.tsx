/** The plans that this browser keeps, and the button that opens a saved one. */

import { useState } from "preact/hooks";
import { common } from "../../text/common";
import { momentName, nameIn } from "../../text/format";
import { language } from "../../text/language";
import { useFocusKeeper } from "../../ui/focus";
import { IconButton } from "../../ui/Icon";
import { Modal } from "../../ui/Modal";
import { FilePicker } from "../form/FilePicker";
import { isPreset } from "../plan/presets";
import { namesAt, sectionsOf, type Table, textAt } from "../plan/table";
import { names, t } from "../text";
import { openedPlan } from "../work/archive";
import type { Work } from "../work/schema";
import { allWorks, begin, deleteWork, resume, work } from "../work/work";
import { show } from "./dialog";
import "./plans-dialog.css";

function sectionName(section: Table): string {
  if ("file" in section) return textAt(section, "file");
  const { difficulties, techniques, variants } = names.value;
  const size = textAt(section, "size") || "9";
  const kind = [
    ...namesAt(section, "difficulty").map((name) => nameIn(difficulties, name)),
    ...namesAt(section, "technique").map((name) => nameIn(techniques, name)),
    `${size}×${size}`,
    ...namesAt(section, "variant").map((name) => nameIn(variants, name)),
  ];
  return `${kind.join(" ")} (${textAt(section, "count")})`;
}

/** Plans often share a title, so two lines tell them apart: their puzzles, and their history. */
function Description({ preset, plan, updated, downloads }: Work) {
  const words = t.value;
  const puzzles = [
    isPreset(preset) && words.presets[preset].name,
    ...sectionsOf(plan).map(sectionName),
  ];
  const history = [
    momentName(updated, language.value),
    downloads && words.plans.downloaded,
    `${words.repeats.seed} ${textAt(plan, "seed")}`,
  ];
  return (
    <>
      <span class="aside puzzles">{puzzles.filter(Boolean).join(" · ")}</span>
      <span class="aside">{history.filter(Boolean).join(" · ")}</span>
    </>
  );
}

export function PlansDialog({ onClose }: { onClose(): void }) {
  const focusKeeper = useFocusKeeper<HTMLUListElement>();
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

  return (
    <Modal title={words.title} onClose={onClose}>
      <div class="buttons">
        <FilePicker label={words.open} isMany onFiles={open} />
        <button type="button" class="button" onClick={() => show("text")}>
          {t.value.text.title}
        </button>
      </div>
      <p class="aside">{words.help}</p>
      <ul class="plans" {...focusKeeper}>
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
                <Description {...each} />
              </button>
              {toDelete === each.id && (
                <button type="button" class="button danger" onClick={() => deleteWork(each)}>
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
