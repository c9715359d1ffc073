/** Messages over the page, and the live region that screen readers speak. */

import { useState } from "preact/hooks";
import { announcement, dialog, type Message, notice, waiting } from "../play/screen";
import { isFailing } from "../storage/store";
import { t } from "../text";
import { IconButton } from "../ui/Icon";
import { MessageText } from "../ui/MessageText";
import { Waiting } from "../ui/Waiting";
import "./notices.css";

export function Notices() {
  const [knowsOfStorage, setKnowsOfStorage] = useState(false);
  const { text, count } = announcement.value;
  const dismiss = () => {
    notice.value = undefined;
  };
  return (
    <div class="notices">
      {notice.value && <Notice message={notice.value} onClose={dismiss} />}
      {isFailing.value && !knowsOfStorage && (
        <Notice
          message={{ text: t.value.errors.storage }}
          onClose={() => setKnowsOfStorage(true)}
        />
      )}
      {waiting.value && !dialog.value && (
        <div class="card notice">
          <Waiting />
        </div>
      )}
      <div class="spoken" aria-live="polite">
        <p key={count}>{text}</p>
      </div>
    </div>
  );
}

function Notice({ message, onClose }: { message: Message; onClose(): void }) {
  return (
    <div class="card notice">
      <MessageText message={message} />
      <IconButton icon="close" label={t.value.close} onClick={onClose} />
    </div>
  );
}
