/** The top of the page: Open, Save, Share, Settings and the link to the player. */

import { isFailing } from "../../storage/store";
import { common } from "../../text/common";
import { useFocusKeeper } from "../../ui/focus";
import { Icon, IconButton, type IconName } from "../../ui/Icon";
import { LookChoices } from "../../ui/LookChoices";
import { Modal } from "../../ui/Modal";
import { saveFile } from "../../ui/save-file";
import { MessageWords } from "../MessageWords";
import { notice, report } from "../notice";
import { t } from "../text";
import { savedPlan } from "../work/archive";
import { hasUnstoredFiles } from "../work/blobs";
import { keep, work } from "../work/work";
import { dialog, show } from "./dialog";
import { PlansDialog } from "./PlansDialog";
import { ShareDialog } from "./ShareDialog";
import { TextDialog } from "./TextDialog";

async function save(): Promise<void> {
  const file = await savedPlan(work.peek());
  keep();
  saveFile(file.name, file);
}

export function Header() {
  const words = t.value;
  const focusKeeper = useFocusKeeper<HTMLElement>();
  const close = () => show(undefined);
  return (
    <header {...focusKeeper}>
      <SkipLink target="form" label={words.skip.form} />
      <SkipLink target="downloads" label={words.skip.downloads} />
      <div class="toolbar">
        <img src="icon.svg" alt="Sudokiln" width="34" height="34" />
        <h1>{words.title}</h1>
        <Action icon="open" label={words.plans.action} onClick={() => show("plans")} />
        <Action icon="save" label={words.plans.save} onClick={() => save().catch(report)} />
        <Action icon="share" label={common.value.share} onClick={() => show("share")} />
        <Action icon="settings" label={common.value.settings} onClick={() => show("settings")} />
        <a class="button" href="../" title={words.play}>
          <Icon name="games" />
          <span>{words.play}</span>
        </a>
      </div>
      {notice.value && (
        <div class="notice">
          <div role="alert" class="message">
            <MessageWords message={notice.value} />
          </div>
          <IconButton
            icon="close"
            label={common.value.close}
            onClick={() => (notice.value = undefined)}
          />
        </div>
      )}
      {(isFailing.value || hasUnstoredFiles.value) && (
        <div class="notice">
          <p role="alert" class="message">
            {words.errors.unstored}
          </p>
        </div>
      )}
      {dialog.value === "plans" && <PlansDialog onClose={close} />}
      {dialog.value === "share" && <ShareDialog onClose={close} />}
      {dialog.value === "text" && <TextDialog onClose={close} />}
      {dialog.value === "settings" && (
        <Modal title={common.value.settings} onClose={close}>
          <LookChoices />
          <a class="link" href="licences.txt">
            {words.licences}
          </a>
        </Modal>
      )}
    </header>
  );
}

/** It moves the focus itself, because following it would drop this tab's plan from the history. */
function SkipLink({ target, label }: { target: string; label: string }) {
  function skip(event: Event) {
    event.preventDefault();
    document.getElementById(target)?.focus();
  }
  return (
    <a class="skip button primary" href={`#${target}`} onClick={skip}>
      {label}
    </a>
  );
}

function Action(props: { icon: IconName; label: string; onClick(): void }) {
  return (
    <button type="button" class="button" title={props.label} onClick={props.onClick}>
      <Icon name={props.icon} />
      <span>{props.label}</span>
    </button>
  );
}
