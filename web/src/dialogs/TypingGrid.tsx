/** A grid of fields for copying a printed puzzle. Each key fills a cell and moves on. */

import { useMemo, useRef } from "preact/hooks";
import { layout } from "sudokiln";
import { UNIT } from "../board/geometry";
import { Rules } from "../board/Rules";
import { t } from "../text";
import "./typing-grid.css";

export function TypingGrid({
  cells,
  onChange,
}: {
  cells: number[];
  onChange(cells: number[]): void;
}) {
  const fields = useRef<HTMLDivElement>(null);
  const size = Math.sqrt(cells.length);
  const rules = useMemo(() => layout(".".repeat(size * size)), [size]);
  const focus = (cell: number) => fields.current?.querySelectorAll("input")[cell]?.focus();

  /** Anything but a digit of the grid leaves its cell blank. Pasted text fills several. */
  function type(cell: number, { data }: InputEvent) {
    const keys = [...(data ?? "").normalize("NFKC")].slice(0, cells.length - cell);
    const digits = keys.map((key) => (Number(key) <= size ? Number(key) : 0));
    onChange(cells.map((old, other) => digits[other - cell] ?? (other === cell ? 0 : old)));
    focus(cell + keys.length);
  }

  function move(cell: number, event: KeyboardEvent) {
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -size,
      ArrowDown: size,
      Backspace: cells[cell] ? 0 : -1,
    };
    const step = steps[event.key];
    if (!step) return;
    event.preventDefault();
    focus(cell + step);
  }

  return (
    <div class="typing-grid" style={{ "--size": size }}>
      <svg class="drawing" viewBox={`0 0 ${size * UNIT} ${size * UNIT}`} aria-hidden="true">
        <Rules layout={rules} />
      </svg>
      <div ref={fields}>
        {cells.map((digit, cell) => (
          <input
            key={cell}
            inputMode="numeric"
            autocomplete="off"
            aria-label={t.value.cell.place(Math.floor(cell / size) + 1, (cell % size) + 1)}
            value={digit || ""}
            onInput={(event) => type(cell, event)}
            onKeyDown={(event) => move(cell, event)}
            onFocus={(event) => event.currentTarget.select()}
          />
        ))}
      </div>
    </div>
  );
}
