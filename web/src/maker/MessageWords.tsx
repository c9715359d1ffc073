/** A message, with the engine's or the browser's English detail beneath it. */

import type { Message } from "../text/message";

export function MessageWords({ message }: { message: Message }) {
  return (
    <>
      {message.text}
      {message.detail && <small lang="en">{message.detail}</small>}
    </>
  );
}
