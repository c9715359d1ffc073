/** Selects cells by mouse, pen and touch. */

import { applyArmed, isAdding, isZoomed, select } from "../play/input";
import { session } from "../play/session";

type GridEvent = PointerEvent & { currentTarget: HTMLElement };

/** The share of a cell, on each side, that a drag must cross. It lets a drag run diagonally. */
const DRAG_MARGIN = 0.15;

let gesture: { pointer: number; cell: number; waitsForRelease: boolean } | undefined;

function cellAt(event: GridEvent, margin = 0): number | undefined {
  const { size } = session.value.layout;
  const { left, top, width } = event.currentTarget.getBoundingClientRect();
  const along = (offset: number) => {
    const place = (offset / width) * size;
    const isInside = place >= 0 && place < size && Math.abs((place % 1) - 0.5) <= 0.5 - margin;
    return isInside ? Math.floor(place) : undefined;
  };
  const [column, row] = [along(event.clientX - left), along(event.clientY - top)];
  return column === undefined || row === undefined ? undefined : row * size + column;
}

function tap(cell: number, event: MouseEvent): void {
  const adds = isAdding.value || event.ctrlKey || event.metaKey || event.shiftKey;
  select(cell, adds ? "toggle" : "only");
}

export const pointerHandlers = {
  onPointerDown(event: GridEvent) {
    const cell = cellAt(event);
    if (cell === undefined || event.button !== 0 || !event.isPrimary) return;
    // On a zoomed board a finger pans, so only a touch that ends where it began selects.
    const waitsForRelease = isZoomed.value && event.pointerType === "touch";
    gesture = { pointer: event.pointerId, cell, waitsForRelease };
    event.currentTarget.setPointerCapture(event.pointerId);
    if (!waitsForRelease) tap(cell, event);
  },
  onPointerMove(event: GridEvent) {
    if (gesture?.pointer !== event.pointerId || gesture.waitsForRelease) return;
    const cell = cellAt(event, DRAG_MARGIN);
    if (cell === undefined || cell === gesture.cell) return;
    gesture.cell = cell;
    select(cell, "add");
  },
  onPointerUp(event: GridEvent) {
    if (gesture?.pointer !== event.pointerId) return;
    if (gesture.waitsForRelease) tap(gesture.cell, event);
    gesture = undefined;
    applyArmed();
  },
  /** Chromium would take a quick drag for a fling, and swallow the tap on a digit that follows. */
  onTouchMove(event: TouchEvent) {
    if (event.cancelable && event.touches.length === 1 && !isZoomed.value) event.preventDefault();
  },
  onPointerCancel() {
    gesture = undefined;
  },
};

/** A screen reader activates a cell with a click that no pointer made. */
export function activate(cell: number, event: MouseEvent): void {
  if (event.detail !== 0) return;
  tap(cell, event);
  applyArmed();
}
