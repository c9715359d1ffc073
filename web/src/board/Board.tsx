/** The board: its drawing, the grid over it, and the cover that hides it during a pause. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { cursor, isZoomed } from "../play/input";
import { dialog, waiting } from "../play/screen";
import { isPausedByPlayer, session, state, togglePause } from "../play/session";
import { t } from "../text";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { isInView, scrollToMiddle } from "../ui/scroll";
import { Digits, Notes } from "./Digits";
import { Colours, Highlights, Selection } from "./Fills";
import { Grid } from "./Grid";
import { bounds, noteFont, UNIT, viewBox } from "./geometry";
import { Coordinates, hintCentre, hintFigure, Rulers } from "./HintLayers";
import { Pieces } from "./Pieces";
import { isInGrid, middleOf, nearestGrid } from "./places";
import "./board.css";

/** On a zoomed board, a cell and a note's font have at least these sizes in pixels. */
const ZOOMED_CELL = 48;
const ZOOMED_NOTE = 12;

export function Board() {
  const frame = useRef<HTMLDivElement>(null);
  const { layout } = session.value;
  const { figure, grids, size } = layout;
  const overlaps = grids.length > 1;
  const { paused, finished } = state.value;
  const zoomed = isZoomed.value && !paused && !finished;
  const { x, y, side } = bounds(figure);
  const margins = [-y, x + side - figure.width, y + side - figure.height, -x];
  const inset = margins.map((margin) => `${(100 * margin) / side}%`).join(" ");
  const hinted = hintCentre.value;

  // With overlapping grids, zooming shows one grid and the nearest cells of its neighbours.
  const zoomedCell = overlaps
    ? `var(--board) / ${size + 2 - (size % 2)}`
    : `${Math.max(ZOOMED_CELL, (ZOOMED_NOTE * UNIT) / noteFont(figure))}px`;

  const elementOf = (cell?: number) => frame.current?.querySelector(`[data-cell="${cell}"]`);
  const shownGrid = useRef(0);
  const bringIntoView = (cell: number | undefined) => {
    if (!zoomed || cell === undefined) return;
    shownGrid.current = nearestGrid(layout, cell);
    const middle = overlaps ? middleOf(layout, shownGrid.current) : cell;
    scrollToMiddle(frame.current, elementOf(middle));
  };
  useLayoutEffect(() => bringIntoView(cursor.peek()), [zoomed]);
  useLayoutEffect(() => bringIntoView(hinted), [zoomed, hinted]);
  const followed = overlaps ? cursor.value : undefined;
  useLayoutEffect(() => {
    if (followed === undefined) return;
    const staysInGrid = isInGrid(layout, shownGrid.current, followed);
    if (!staysInGrid || !isInView(frame.current, elementOf(followed))) bringIntoView(followed);
  }, [followed]);

  return (
    <div
      ref={frame}
      class={classes("frame", { zoomed, paused, finished, overlaps })}
      style={{ "--size": side, "--margins": inset, "--zoomed-cell": `calc(${zoomedCell})` }}
    >
      <div class="board">
        <svg class="drawing" viewBox={viewBox(figure)} aria-hidden="true">
          {paused ? (
            <Pieces figure={figure} layers={["grid"]} />
          ) : (
            <>
              <Colours />
              <Pieces figure={figure} layers={["ground"]} />
              <Highlights />
              <Pieces figure={hintFigure.value} layers={["tint"]} />
              <Pieces figure={figure} layers={["marks", "grid"]} />
              <Selection />
              <Pieces figure={figure} layers={["clues"]} />
              <Digits />
              <Notes />
              <Pieces figure={hintFigure.value} layers={["evidence"]} />
              <Coordinates />
            </>
          )}
        </svg>
        {paused ? <Cover /> : <Grid />}
        {zoomed && overlaps && <Rulers />}
      </div>
    </div>
  );
}

function Cover() {
  return (
    <div class="cover">
      {!dialog.value && !waiting.value && <h2>{t.value.paused}</h2>}
      {isPausedByPlayer.value && (
        <button type="button" class="button primary" onClick={togglePause}>
          <Icon name="play" />
          {t.value.resume}
        </button>
      )}
    </div>
  );
}
