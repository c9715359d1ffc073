/** A button that reads a text file of the player's choice. */

import { useRef } from "preact/hooks";
import { messageFor } from "../play/failure";
import type { Message } from "../play/screen";
import { t } from "../text";

/** Several times what browsers let a site store. */
const MOST_BYTES = 32 * 2 ** 20;

export function FileButton(props: {
  label: string;
  onText(text: string): void;
  onFailure(message: Message): void;
}) {
  const input = useRef<HTMLInputElement>(null);

  function read(element: HTMLInputElement) {
    const file = element.files?.[0];
    if (file && file.size > MOST_BYTES) props.onFailure({ text: t.value.start.tooLarge });
    else file?.text().then(props.onText, (error) => props.onFailure(messageFor(error)));
    // So that choosing the same file again is a change.
    element.value = "";
  }

  return (
    <>
      <button type="button" class="button" onClick={() => input.current?.click()}>
        {props.label}
      </button>
      <input ref={input} type="file" hidden onChange={(event) => read(event.currentTarget)} />
    </>
  );
}
