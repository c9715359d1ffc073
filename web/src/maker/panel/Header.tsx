/** The top of the page: the ways to other plans, to a link, to the settings and to the player. */

import { useState } from "preact/hooks";
import { isFailing } from "../../storage/store";
import { common } from "../../text/common";
import { Icon, IconButton, type IconName } from "../../ui/Icon";
import { LookChoices } from "../../ui/LookChoices";
import { Modal } from "../../ui/Modal";
import { saveFile } from "../../ui/save-file";
import { MessageWords } from "../MessageWords";
import { notice, report } from "../notice";
import { t } from "../text";
import { savedPlan } from "../work/archive";
import { hasUnstoredFiles } from "../work/blobs";
import { revise, work } from "../work/work";
import { PlansDialog } from "./PlansDialog";
import { ShareDialog } from "./ShareDialog";
import { TextDialog } from "./TextDialog";

type DialogName = "plans" | "share" | "text" | "settings";

async function save(): Promise<void> {
  const file = await savedPlan(work.peek());
  revise({});
  saveFile(file.name, file);
}

export function Header() {
  const words = t.value;
  const [dialog, show] = useState<DialogName>();
  const close = () => show(undefined);
  return (
    <header>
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
      {dialog === "plans" && <PlansDialog onClose={close} onText={() => show("text")} />}
      {dialog === "share" && <ShareDialog onClose={close} />}
      {dialog === "text" && <TextDialog onClose={close} />}
      {dialog === "settings" && (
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

function Action(props: { icon: IconName; label: string; onClick(): void }) {
  return (
    <button type="button" class="button" title={props.label} onClick={props.onClick}>
      <Icon name={props.icon} />
      <span>{props.label}</span>
    </button>
  );
}
