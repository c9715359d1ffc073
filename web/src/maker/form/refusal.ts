/** Finds the field of the form beside which the engine's refusal of the open plan is shown. */

import { computed, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { type Message, messageOf } from "../../text/message";
import { failure } from "../engine/making";
import { EngineError, type Fault, keyOf } from "../engine/protocol";
import { valueAt } from "../plan/table";
import { faultMessage } from "../text/faults";
import { plan } from "../work/work";

export interface Refusal extends Message {
  /** None if the form has no field for it. */
  place?: string | undefined;
  missingFile?: string | undefined;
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

/** Where a fault is best shown, and where else if that field is not there. */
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
  const place = placesFor(error.fault).find((it) => present.value.includes(it));
  return { ...faultMessage(error.fault), place, missingFile: error.fault.file };
});
