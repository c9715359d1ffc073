/** The ARIA grid: clear cells over the drawing, which take the focus and the pointer. */

// biome-ignore-all lint/a11y/useSemanticElements: a table that is laid out as flex loses its roles
// biome-ignore-all lint/a11y/useFocusableInteractive: cells take the focus, rows do not
// biome-ignore-all lint/a11y/useKeyWithClickEvents: play/keyboard.ts listens on the whole page

import { useEffect, useRef } from "preact/hooks";
import { cursor, select, selection } from "../play/input";
import { session, state } from "../play/session";
import { t } from "../text";
import { cellLabel, marksOn } from "../text/describe";
import { cellRows } from "./places";
import { activate, pointerHandlers } from "./pointer";

export function Grid() {
  const grid = useRef<HTMLDivElement>(null);
  const rows = cellRows(session.value.layout.figure);
  const selected = new Set(selection.value);
  const focused = cursor.value;

  // The focus follows the cursor after a drag. The cursor is read again, as it may have moved
  // since.
  useEffect(() => {
    if (!grid.current?.contains(document.activeElement)) return;
    const cell = grid.current.querySelector<HTMLElement>(`[data-cell="${cursor.peek()}"]`);
    cell?.focus({ preventScroll: true });
  }, [focused]);

  return (
    <div
      ref={grid}
      class="grid"
      role="grid"
      aria-label={t.value.board}
      aria-multiselectable="true"
      {...pointerHandlers}
    >
      {rows.map((cells, row) => (
        <div key={row} role="row">
          {cells.map((cell, column) => {
            if (cell === undefined)
              return <div key={`gap ${column}`} class="gap" role="presentation" />;
            return (
              <div
                key={cell}
                role="gridcell"
                aria-colindex={column + 1}
                data-cell={cell}
                tabIndex={cell === focused ? 0 : -1}
                aria-label={cellLabel(cell)}
                aria-description={marksOn(cell)}
                aria-selected={selected.has(cell)}
                aria-readonly={state.value.givens[cell] !== 0}
                onFocus={(event) => followFocus(cell, event.currentTarget)}
                onClick={(event) => activate(cell, event)}
              />
            );
          })}
        </div>
      ))}
    </div>
  );
}

/** The Tab key and screen readers move the focus without selecting. */
function followFocus(cell: number, element: HTMLElement): void {
  const isNew = cell !== cursor.value || selection.value.length === 0;
  if (isNew && element.matches(":focus-visible")) select(cell);
}
