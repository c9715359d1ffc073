/** Selects cells by mouse, pen and touch. */

import { isEmbedded } from "../embed/host";
import { applyChosenKey, hasChosenKey, isAdding, isZoomed, select } from "../play/input";
import { session } from "../play/session";
import type { Point } from "./geometry";

type GridEvent = PointerEvent & { currentTarget: HTMLElement };

/** The share of a cell, on each side, that a drag must cross. It lets a drag run diagonally. */
const DRAG_MARGIN = 0.15;
/** A fast drag reports few points, so the way between two is sampled this often per cell. */
const SAMPLES = 8;
/** A cell narrower than this many pixels is too small for a finger. */
const LEAST_TOUCHED_CELL = 24;

let gesture: { pointer: number; cell: number; at: Point; waitsForRelease: boolean } | undefined;

/** In cells from the board's top left corner. */
function pointOf(event: GridEvent): Point {
  const { left, top, width } = event.currentTarget.getBoundingClientRect();
  const scale = session.value.layout.figure.width / width;
  return { x: (event.clientX - left) * scale, y: (event.clientY - top) * scale };
}

function cellAt({ x, y }: Point, margin = 0): number | undefined {
  const isInside = (at: number) => at >= 0 && Math.abs((at % 1) - 0.5) <= 0.5 - margin;
  const { cells } = session.value.layout.figure;
  const cell = cells.findIndex(([left, top]) => left === Math.floor(x) && top === Math.floor(y));
  return isInside(x) && isInside(y) && cell >= 0 ? cell : undefined;
}

/** On a phone the whole of several grids is an overview, whose cells are too small for a finger. */
function isOverview(event: GridEvent): boolean {
  const { figure, grids } = session.value.layout;
  const isSmall = event.currentTarget.clientWidth / figure.width < LEAST_TOUCHED_CELL;
  return grids.length > 1 && isSmall && event.pointerType === "touch" && !isZoomed.value;
}

/** With a key chosen a tap acts at once, so it selects only its own cell. */
function tap(cell: number, event: MouseEvent): void {
  const adds = isAdding.value || event.ctrlKey || event.metaKey || event.shiftKey;
  select(cell, adds && !hasChosenKey.value ? "toggle" : "only");
}

export const pointerHandlers = {
  onPointerDown(event: GridEvent) {
    const at = pointOf(event);
    const cell = cellAt(at);
    if (cell === undefined || event.button !== 0 || !event.isPrimary) return;
    if (isOverview(event)) {
      select(cell);
      isZoomed.value = true;
      return;
    }
    // On a zoomed board a finger pans, so only a touch that ends where it began selects.
    const waitsForRelease = isZoomed.value && event.pointerType === "touch";
    gesture = { pointer: event.pointerId, cell, at, waitsForRelease };
    event.currentTarget.setPointerCapture(event.pointerId);
    if (!waitsForRelease) tap(cell, event);
  },
  onPointerMove(event: GridEvent) {
    if (gesture?.pointer !== event.pointerId || gesture.waitsForRelease) return;
    const [from, to] = [gesture.at, pointOf(event)];
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) * SAMPLES);
    for (let step = 1; step <= steps; step++) {
      const along = (start: number, end: number) => start + ((end - start) * step) / steps;
      const cell = cellAt({ x: along(from.x, to.x), y: along(from.y, to.y) }, DRAG_MARGIN);
      if (cell === undefined || cell === gesture.cell) continue;
      gesture.cell = cell;
      select(cell, "add");
    }
    gesture.at = to;
  },
  onPointerUp(event: GridEvent) {
    if (gesture?.pointer !== event.pointerId) return;
    if (gesture.waitsForRelease) tap(gesture.cell, event);
    gesture = undefined;
    applyChosenKey();
  },
  /** Chromium would take a quick drag for a fling, and swallow the tap on a digit that follows. */
  onTouchMove(event: TouchEvent) {
    const mayScroll = isZoomed.value || isEmbedded;
    if (event.cancelable && event.touches.length === 1 && !mayScroll) event.preventDefault();
  },
  onPointerCancel() {
    gesture = undefined;
  },
};

/** A screen reader activates a cell with a click that no pointer made. */
export function activate(cell: number, event: MouseEvent): void {
  if (event.detail !== 0) return;
  tap(cell, event);
  applyChosenKey();
}
