/** The hint on show, and which part of its reasoning is drawn. */

import { batch, computed, signal } from "@preact/signals";
import type { StagedHint } from "sudokiln/slim";
import { language } from "../text/language";
import { messageFor } from "./failure";
import { isPlayable } from "./input";
import { announce, notice } from "./screen";
import { change, state } from "./session";

/** A step as a whole, or a chain up to one of its lines. */
export interface Part {
  step: number;
  line?: number;
}

const isOpen = signal(false);

export const shownPart = signal<Part>({ step: 0 });

export const shownHint = computed(() =>
  isOpen.value && isPlayable.value ? state.value.hint : null,
);

/** Characters of reasoning that fit on a phone together with the pad. */
const SHORT = 150;

/** Whether the reasoning needs all the room that the panel has. */
export function isLong({ stage, text, breakdowns }: StagedHint): boolean {
  const lines = breakdowns.flatMap((it) => it.lines.map((line) => line.text));
  const length = Math.max(text.length, lines.join("").length);
  return stage === 3 && length * (language.value === "zh" ? 2 : 1) > SHORT;
}

export function partsOf({ breakdowns }: StagedHint): Part[] {
  return breakdowns.flatMap(({ lines }, step) => {
    const isChain = lines.some((line) => line.fact);
    return [{ step }, ...(isChain ? lines.map((_, line) => ({ step, line })) : [])];
  });
}

export function showPart(part: Part): void {
  shownPart.value = part;
  const { lines = [], conclusion } = shownHint.value?.breakdowns[part.step] ?? {};
  const texts = lines.map((line) => line.text);
  announce(texts[part.line ?? -1] ?? [...texts, conclusion].join(" "));
}

/** Shows the next stage. A hint that was closed comes back at the stage that it had reached. */
export function askHint(): void {
  if (!isPlayable.value) return;
  const isReopening = !isOpen.value && state.value.hint?.lang === language.value;
  try {
    batch(() => {
      if (!isReopening) change((game) => game.hint({ lang: language.value }));
      shownPart.value = { step: 0 };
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

// An open hint is in the old language. Asking again gives the same stage in the new one.
language.subscribe(closeHint);
