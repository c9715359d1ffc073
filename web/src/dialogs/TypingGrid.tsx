/** A grid of fields for copying a printed puzzle. Each key fills a cell and moves on. */

import { useRef } from "preact/hooks";
import { type Layout, layout, type ReadOptions } from "sudokiln/slim";
import { StillBoard } from "../board/StillBoard";
import { setTypedCells, typedCells, typeInto } from "../play/own-puzzle";
import { t } from "../text";
import "./typing-grid.css";

export function TypingGrid({ options }: { options: ReadOptions }) {
  const fields = useRef<HTMLDivElement>(null);
  /** The cell that the last key filled, until the focus is moved by hand. */
  const justTyped = useRef<number | undefined>(undefined);
  const cells = typedCells();
  const rules = layoutOf(cells, options);
  const { size, conflicts } = rules;
  const focus = (cell: number) => fields.current?.querySelectorAll("input")[cell]?.focus();

  function type(cell: number, text: string) {
    const next = typeInto(cell, text);
    focus(next);
    justTyped.current = next > cell ? next - 1 : undefined;
  }

  function erase(cell: number) {
    setTypedCells(typedCells().map((digit, other) => (other === cell ? 0 : digit)));
    focus(cell);
    justTyped.current = undefined;
  }

  function press(cell: number, event: KeyboardEvent) {
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -size,
      ArrowDown: size,
    };
    const step = steps[event.key];
    if (step) focus(cell + step);
    else if (event.key !== "Backspace") return;
    else erase(justTyped.current ?? (typedCells()[cell] ? cell : Math.max(cell - 1, 0)));
    event.preventDefault();
  }

  return (
    <div class="typing-grid" style={{ "--size": size }}>
      <StillBoard layout={rules} givens={[]} />
      <div ref={fields}>
        {cells.map((digit, cell) => (
          <input
            key={cell}
            class={conflicts.includes(cell) ? "clash" : undefined}
            inputMode="numeric"
            autocomplete="off"
            aria-label={t.value.cell.place(Math.floor(cell / size) + 1, (cell % size) + 1)}
            aria-invalid={conflicts.includes(cell)}
            value={digit || ""}
            onInput={({ data }) => (data ? type(cell, data) : erase(cell))}
            onPaste={(event) => {
              // The field itself would turn the line breaks into spaces.
              event.preventDefault();
              type(cell, event.clipboardData?.getData("text") ?? "");
            }}
            onKeyDown={(event) => press(cell, event)}
            onFocus={(event) => {
              justTyped.current = undefined;
              event.currentTarget.select();
            }}
          />
        ))}
      </div>
    </div>
  );
}

function layoutOf(cells: number[], options: ReadOptions): Layout {
  try {
    return layout(cells, options);
  } catch {
    // The variant does not exist at this size. Pressing Play will report that.
    return layout(cells);
  }
}
