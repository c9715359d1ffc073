/**
 * Makes a tap do one thing: the second half of a double tap cannot press what the first brought up.
 */

const CONTROLS = "button, a, label, input, select, textarea, summary, dialog, [role=grid]";
/** Two taps make a double tap if they are this close in time and in place. */
const NEAR_MILLISECONDS = 400;
const NEAR_PIXELS = 40;

/** Where the controls lay when the last press began, and where and when it ended. */
let last: { places: Map<Element, DOMRect>; end?: PointerEvent } | undefined;
let isIgnoring = false;

export function guardTaps(): void {
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ) => addEventListener(type, listener, { capture: true });

  listen("pointerdown", (event) => {
    isIgnoring = isSecondTapOnNewControl(event);
    if (isIgnoring) suppress(event);
    else last = { places: placesOfControls() };
  });
  listen("pointerup", (event) => {
    if (isIgnoring) suppress(event);
    else if (last) last.end = event;
  });
  listen("mousedown", (event) => (isIgnoring ? suppress(event) : keepFocus(event)));
  // A click from a key or a screen reader has a `detail` of 0, and is never ignored.
  listen("click", (event) => isIgnoring && event.detail > 0 && suppress(event));
  // Two taps are no double tap if the pointer moved away or a key was pressed between them.
  listen("pointermove", (event) => last?.end && !isNear(last.end, event) && forget());
  listen("keydown", forget);
  listen("beforeinput", forget);
}

function forget(): void {
  last = undefined;
}

function suppress(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function isNear(one: PointerEvent, other: PointerEvent): boolean {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) < NEAR_PIXELS;
}

function placesOfControls(): Map<Element, DOMRect> {
  const dialog = document.querySelector("dialog[open]");
  const controls = [
    ...(dialog ? [dialog] : []),
    ...(dialog ?? document).querySelectorAll(CONTROLS),
  ];
  return new Map(controls.map((control) => [control, control.getBoundingClientRect()]));
}

/** Whether it closely follows a tap, and meets a control that was not at this point before that. */
function isSecondTapOnNewControl(event: PointerEvent): boolean {
  if (
    !last?.end ||
    event.timeStamp - last.end.timeStamp > NEAR_MILLISECONDS ||
    !isNear(last.end, event)
  ) {
    return false;
  }
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  if (!control) return false;
  const place = last.places.get(control);
  if (!place) return true;
  // Browsers also give a control the taps that narrowly miss it, so one that has not moved is fine.
  const now = control.getBoundingClientRect();
  const { clientX: x, clientY: y } = event;
  const wasThere = x >= place.left && x <= place.right && y >= place.top && y <= place.bottom;
  return !wasThere && (now.x !== place.x || now.y !== place.y);
}

/** Outside dialogs a clicked button takes no focus, so Space and Enter still act on the board. */
function keepFocus(event: MouseEvent): void {
  if (!(event.target instanceof Element) || !event.target.closest(".page button")) return;
  event.preventDefault();
  if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
}
