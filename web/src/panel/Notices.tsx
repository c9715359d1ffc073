/** Messages above the board, and the live region that screen readers speak. */

import { useEffect, useState } from "preact/hooks";
import { isEmbedded } from "../embed/host";
import { announcement, dialog, notice, waiting } from "../play/screen";
import { gameId } from "../play/session";
import { isFailing } from "../storage/store";
import { t } from "../text";
import { common } from "../text/common";
import type { Message } from "../text/message";
import { IconButton } from "../ui/Icon";
import { MessageText } from "../ui/MessageText";
import { Waiting } from "../ui/Waiting";
import "./notices.css";

export function Notices() {
  const [knowsOfStorage, setKnowsOfStorage] = useState(false);
  // Each game, and each new failure, warns again. Meanwhile the header has a warning sign.
  useEffect(() => setKnowsOfStorage(false), [isFailing.value, gameId.value]);
  const { text, count } = announcement.value;
  const dismiss = () => {
    notice.value = undefined;
  };
  return (
    <div class="notices">
      {notice.value && <Notice message={notice.value} onClose={dismiss} />}
      {isFailing.value && !knowsOfStorage && (
        <Notice
          message={{ text: isEmbedded ? t.value.errors.embedStorage : t.value.errors.storage }}
          onClose={() => setKnowsOfStorage(true)}
        />
      )}
      {waiting.value && !dialog.value && (
        <div class="card wait">
          <Waiting />
        </div>
      )}
      <div class="unseen" aria-live="polite">
        <p key={count}>{text}</p>
      </div>
    </div>
  );
}

function Notice({ message, onClose }: { message: Message; onClose(): void }) {
  return (
    <div class="card notice">
      <MessageText message={message} />
      <IconButton icon="close" label={common.value.close} onClick={onClose} />
    </div>
  );
}
