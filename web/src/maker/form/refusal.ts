/** Finds the field of the form beside which the engine's refusal of the open plan is shown. */

import { computed, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { type Message, messageOf } from "../../text/message";
import { failure } from "../engine/making";
import { EngineError, type Fault, isBreakdown, keyOf } from "../engine/protocol";
import { valueAt } from "../plan/table";
import { t } from "../text";
import { faultMessage } from "../text/faults";
import { plan } from "../work/work";

export interface Refusal extends Message {
  /** The place of the field at fault. It is missing if the form has no such field. */
  place?: string | undefined;
  missingFile?: string | undefined;
  /** The key at fault has no field, as when it is misspelt, so only Edit as text can mend it. */
  needsText?: boolean;
}

/** The places of the fields that are in the form now. */
const present = signal<readonly string[]>([]);

export function usePlace(place: string): Refusal | undefined {
  useLayoutEffect(() => {
    present.value = [...present.peek(), place];
    return () => {
      present.value = present.peek().toSpliced(present.peek().indexOf(place), 1);
    };
  }, [place]);
  return refusal.value?.place === place ? refusal.value : undefined;
}

/** The places at which a fault may be shown, the best first. */
function placesFor(fault: Fault): string[] {
  const { field, section } = fault;
  if (!field) return [];
  if (typeof section !== "number") return [field, keyOf(fault)];
  const own = `section.${section}.${field}`;
  const isInherited = field !== "title" && valueAt(plan.value, own) === undefined;
  const atTop = isInherited && valueAt(plan.value, field) !== undefined ? [field] : [];
  return [...atTop, own, `section.${section}`];
}

export const refusal = computed((): Refusal | undefined => {
  const error = failure.value;
  if (error === undefined) return undefined;
  if (!(error instanceof EngineError)) return messageOf(error);
  const { fault } = error;
  const place = placesFor(fault).find((it) => present.value.includes(it));
  const isAtSection = place === `section.${fault.section}`;
  const needsText = (!place || isAtSection) && !isBreakdown(fault);
  const { field, code, message: detail } = fault;
  const namesKey = needsText && field && code === "plan";
  const message = namesKey
    ? { text: t.value.refusals.noField(field), detail }
    : faultMessage(fault);
  return { ...message, place, missingFile: fault.file, needsText };
});
