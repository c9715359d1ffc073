/** A form that starts a game: its Play button, the wait, and the reason for a failure. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { waiting } from "../play/screen";
import type { Outcome } from "../play/start";
import { t } from "../text";
import type { Message } from "../text/message";
import { useFocusKeeper } from "../ui/focus";
import { MessageText } from "../ui/MessageText";
import { Waiting } from "../ui/Waiting";

export function StartForm(props: {
  start(): Outcome;
  /**
   * What the form holds, if that can change without an input event. A change clears the failure.
   */
  content?: unknown;
  /** What has been chosen, if some of it may have scrolled out of sight. */
  summary?: string;
  children: ComponentChildren;
}) {
  const [failure, setFailure] = useState<Message | undefined>(undefined);
  const focusKeeper = useFocusKeeper<HTMLDivElement>();
  useLayoutEffect(() => setFailure(undefined), [props.content]);

  async function submit(event: Event) {
    event.preventDefault();
    setFailure(undefined);
    setFailure(await props.start());
  }

  return (
    <form class="stack" onSubmit={submit} onInput={() => setFailure(undefined)}>
      {props.children}
      <div class="stack start-foot" {...focusKeeper}>
        {props.summary && <p class="aside">{props.summary}</p>}
        {failure && <MessageText message={failure} />}
        {waiting.value ? (
          <Waiting />
        ) : (
          <button type="submit" class="button primary">
            {t.value.start.play}
          </button>
        )}
      </div>
    </form>
  );
}
