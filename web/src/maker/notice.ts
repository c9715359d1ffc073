/** The message under the header. It reports a failure that belongs to no field. */

import { signal } from "@preact/signals";
import { type Message, messageOf } from "../text/message";

export const notice = signal<Message | undefined>(undefined);

export function report(error: unknown): void {
  notice.value = messageOf(error);
}
