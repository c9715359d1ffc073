/** A form that starts a game: its Play button, the wait, and the reason for a failure. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Message, waiting } from "../play/screen";
import type { Outcome } from "../play/start";
import { t } from "../text";
import { MessageText } from "../ui/MessageText";
import { Waiting } from "../ui/Waiting";

export function StartForm({ start, children }: { start(): Outcome; children: ComponentChildren }) {
  const [failure, setFailure] = useState<Message | undefined>(undefined);

  async function submit(event: Event) {
    event.preventDefault();
    setFailure(undefined);
    setFailure(await start());
  }

  return (
    <form class="stack" onSubmit={submit} onInput={() => setFailure(undefined)}>
      {children}
      {failure && <MessageText message={failure} />}
      {waiting.value ? (
        <Waiting />
      ) : (
        <button type="submit" class="button primary">
          {t.value.start.play}
        </button>
      )}
    </form>
  );
}
