/** The hint on show, and which of its steps is drawn. */

import { batch, computed, signal } from "@preact/signals";
import { Game } from "sudokiln";
import { language } from "../text";
import { messageFor } from "./failure";
import { isPlayable } from "./input";
import { announce, notice } from "./screen";
import { change, session, state } from "./session";

const isOpen = signal(false);

export const stepIndex = signal(0);

export const shownHint = computed(() =>
  isOpen.value && isPlayable.value ? state.value.hint : null,
);

/** Each cell's notes, or where the player keeps none, the notes that filling would give it. */
export const candidates = computed(() => {
  const { notes } = state.value;
  const copy = Game.load(session.value.game.save());
  copy.play({ action: "fill-notes" });
  const filled = copy.state.notes;
  copy.dispose();
  return notes.map((own, cell) => (own.length > 0 ? own : (filled[cell] ?? [])));
});

/** Shows the next stage. A hint that was closed comes back at the stage that it had reached. */
export function askHint(): void {
  if (!isPlayable.value) return;
  const isReopening = !isOpen.value && state.value.hint?.lang === language.value;
  try {
    batch(() => {
      if (!isReopening) change((game) => game.hint({ lang: language.value }));
      stepIndex.value = 0;
      isOpen.value = true;
    });
    announce(state.value.hint?.text ?? "");
  } catch (error) {
    notice.value = messageFor(error);
  }
}

export function closeHint(): void {
  isOpen.value = false;
}

// Its words are in the old language; asking again words the same stage anew.
language.subscribe(closeHint);
