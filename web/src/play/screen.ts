/** What lies over the game: a dialog, a notice, and words for a screen reader. */

import { signal } from "@preact/signals";
import type { Message } from "../text/message";

export type DialogName =
  | "menu"
  | "new"
  | "daily"
  | "practice"
  | "enter"
  | "games"
  | "statistics"
  | "share"
  | "settings"
  | "help";

interface Notice extends Message {
  /** Whether it stays when a game starts, as a notice about stored data does. */
  isLasting?: boolean;
}

export const dialog = signal<DialogName | undefined>(undefined);
export const notice = signal<Notice | undefined>(undefined);

/** Set while the player waits for a puzzle. Aborting it cancels the work. */
export const waiting = signal<AbortController | undefined>(undefined);

/** Screen readers speak only changes, so the count makes a repeated announcement differ. */
export const announcement = signal({ text: "", count: 0 });

export function announce(text: string): void {
  announcement.value = { text, count: announcement.peek().count + 1 };
}

export function show(name: DialogName | undefined): void {
  waiting.value?.abort();
  dialog.value = name;
}

/** A game has come onto the board, so what went wrong before no longer applies. */
export function clearScreen(): void {
  dialog.value = undefined;
  if (!notice.value?.isLasting) notice.value = undefined;
}
