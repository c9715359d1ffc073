/** What a key press means, on any layout. */

export type Shortcut = "undo" | "redo" | "all" | "notes" | "colour" | "hint" | "pause" | "fill";

type KeyMeaning =
  { kind: "digit"; digit: number; asNote: boolean } | { kind: "shortcut"; name: Shortcut };

type KeyPress = Pick<
  KeyboardEvent,
  "key" | "code" | "shiftKey" | "ctrlKey" | "metaKey" | "altKey" | "getModifierState"
>;

const WITH_CONTROL: Record<string, Shortcut> = { Z: "undo", Y: "redo", A: "all" };
const PLAIN: Record<string, Shortcut> = {
  N: "notes",
  C: "colour",
  H: "hint",
  P: "pause",
  F: "fill",
  Z: "undo",
  Y: "redo",
};

export function meaningOf(press: KeyPress, size: number): KeyMeaning | undefined {
  const letter = letterOf(press);
  if (press.ctrlKey || press.metaKey) {
    const name = press.altKey ? undefined : WITH_CONTROL[letter];
    return name && { kind: "shortcut", name: name === "undo" && press.shiftKey ? "redo" : name };
  }
  const number = numberOf(press);
  if (number) return number;
  const digit = letter ? letter.charCodeAt(0) - "A".charCodeAt(0) + 10 : undefined;
  if (digit && digit <= size && !press.altKey) {
    return { kind: "digit", digit, asNote: press.shiftKey };
  }
  const name = PLAIN[letter];
  return name && { kind: "shortcut", name };
}

/**
 * The letter typed, or on a layout without Latin letters the one at that place of a US keyboard.
 */
function letterOf({ key, code }: KeyPress): string {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  const isAscii = /^[ -~]$/.test(key);
  return isAscii ? "" : (/^Key([A-Z])$/.exec(code)?.[1] ?? "");
}

function numberOf(press: KeyPress): KeyMeaning | undefined {
  const [, block, place] = /^(Digit|Numpad)(\d)$/.exec(press.code) ?? [];
  const typed = /^\d$/.test(press.key) ? press.key : undefined;
  const digit = typed ?? place;
  if (digit === undefined) return undefined;
  // With Num Lock off the keypad moves. An input method hides the key, whatever Num Lock says.
  const isMoving = block === "Numpad" && !typed && press.key !== "Process";
  if (isMoving && !press.getModifierState("NumLock")) return undefined;
  // Windows hides Shift on the keypad: it sends End or an arrow although Num Lock is on.
  // On the top row, a Shift that was needed to type the digit, as on AZERTY, asks for no note.
  const isShifted = block === "Numpad" ? press.shiftKey || isMoving : press.shiftKey && !typed;
  return { kind: "digit", digit: Number(digit), asNote: isShifted || press.altKey };
}
