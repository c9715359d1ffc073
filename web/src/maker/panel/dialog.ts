/** Which of the header's dialogs is open. */

import { signal } from "@preact/signals";

type DialogName = "plans" | "share" | "text" | "settings";

export const dialog = signal<DialogName | undefined>(undefined);

export function show(name: DialogName | undefined): void {
  dialog.value = name;
}
