/** A message, with the engine's detail beneath it. */

import type { Message } from "../play/screen";

export function MessageText({ message }: { message: Message }) {
  return (
    <p role="alert" class="message">
      {message.text}
      {message.detail && <small lang="en">{message.detail}</small>}
    </p>
  );
}
