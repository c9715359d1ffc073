/** Brings the field that was refused into view. */

export function messageId(place: string): string {
  return `refusal-${place}`;
}

/** Opens the folded parts around a field's message. */
export function unfold(place: string): HTMLElement | null {
  const message = document.getElementById(messageId(place));
  for (
    let part = message?.closest("details");
    part;
    part = part.parentElement?.closest("details")
  ) {
    part.open = true;
  }
  return message;
}

export function goToField(place: string): void {
  const field = unfold(place)?.parentElement;
  field?.scrollIntoView({ block: "center" });
  const control = field?.querySelector<HTMLElement>(
    "input:not([hidden]), select, textarea, button",
  );
  control?.focus({ preventScroll: true });
}
