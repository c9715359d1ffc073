/** A message, with the engine's detail beneath it. Outside English the detail is folded away. */

import { t } from "../text";
import { language } from "../text/language";
import type { Message } from "../text/message";

export function MessageText({ message }: { message: Message }) {
  const detail = message.detail && <small lang="en">{message.detail}</small>;
  return (
    <div role="alert" class="message">
      {message.text}
      {detail && language.value !== "en" ? (
        <details>
          <summary>{t.value.errors.detail}</summary>
          {detail}
        </details>
      ) : (
        detail
      )}
    </div>
  );
}
