/** The keys for digits, or for colours. */

import { Swatch } from "../board/Swatch";
import {
  COLOUR_COUNT,
  chosenKey,
  hasChosenKey,
  isChosenAsNote,
  isPlayable,
  mode,
  pressPad,
  selection,
} from "../play/input";
import { session, state } from "../play/session";
import { settings } from "../storage/settings";
import { t } from "../text";
import { symbol } from "../text/format";
import { classes } from "../ui/classes";
import "./pad.css";

/** The most keys in one row on a phone. */
const ROW = 9;

export function Pad() {
  const isPalette = mode.value === "colour";
  const count = isPalette ? COLOUR_COUNT : session.value.layout.size;
  const Key = isPalette ? ColourKey : DigitKey;
  const noting = mode.value === "note" || (hasChosenKey.value && isChosenAsNote.value);
  return (
    <fieldset
      class="pad-group"
      aria-label={isPalette ? t.value.tools.palette : t.value.tools.pad}
      disabled={!isPlayable.value}
    >
      <div
        class={classes("pad", { noting, crowded: count > ROW })}
        style={{
          "--narrow": Math.ceil(count / Math.ceil(count / ROW)),
          "--tall": Math.ceil(count / Math.max(2, Math.ceil(count / ROW))),
          "--wide": Math.ceil(Math.sqrt(count)),
        }}
      >
        {Array.from({ length: count }, (_, index) => (
          <Key key={index} value={index + 1} />
        ))}
      </div>
    </fieldset>
  );
}

function keyProps(value: number) {
  return {
    "aria-pressed": settings.value.digitFirst ? chosenKey.value === value : undefined,
    onClick: () => pressPad(value),
  };
}

/** A dot shows that the selected cells have this note, which on a large grid is hard to read. */
function DigitKey({ value }: { value: number }) {
  const { remaining, notes, paused } = state.value;
  const left = remaining[value - 1] ?? 0;
  const isCounted = settings.value.showRemaining && !paused;
  const cells = selection.value;
  const noted = !paused && cells.length > 0 && cells.every((it) => notes[it]?.includes(value));
  return (
    <button
      type="button"
      class={classes("key", { noted, done: isCounted && left === 0 })}
      aria-label={symbol(value) + (isCounted ? t.value.comma + t.value.tools.left(left) : "")}
      {...keyProps(value)}
    >
      <span>{symbol(value)}</span>
      {settings.value.showRemaining && <small data-left={isCounted ? left || "✓" : "\u00a0"} />}
    </button>
  );
}

function ColourKey({ value }: { value: number }) {
  return (
    <button
      type="button"
      class="key"
      style={{ background: `var(--colour-${value})` }}
      aria-label={t.value.colours[value - 1]}
      {...keyProps(value)}
    >
      <svg viewBox="-11 -11 22 22" width="22" aria-hidden="true">
        <Swatch colour={value} x={0} y={0} />
      </svg>
    </button>
  );
}
