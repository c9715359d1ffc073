/** The buttons beside the pad: the main tools, and the lesser switches. */

import { askHint } from "../play/hints";
import {
  chosenKey,
  command,
  ERASER,
  isAdding,
  isPlayable,
  isZoomed,
  mode,
  pressPad,
  toggleMode,
} from "../play/input";
import { state } from "../play/session";
import { changeSettings, settings } from "../storage/settings";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import "./tools.css";

type ToolName = "undo" | "redo" | "erase" | "notes" | "colour" | "hint";

export function Tools() {
  const { canUndo, canRedo } = state.value;
  const isErasing = settings.value.digitFirst ? chosenKey.value === ERASER : undefined;
  return (
    <div class="tools">
      <Tool name="undo" isIdle={!canUndo} onClick={() => command("undo")} />
      <Tool name="redo" isIdle={!canRedo} onClick={() => command("redo")} />
      <Tool name="erase" isOn={isErasing} onClick={() => pressPad(ERASER)} />
      <Tool name="notes" isOn={mode.value === "note"} onClick={() => toggleMode("note")} />
      <Tool name="colour" isOn={mode.value === "colour"} onClick={() => toggleMode("colour")} />
      <Tool name="hint" onClick={askHint} />
    </div>
  );
}

/** An idle tool is not `disabled`, which would throw the keyboard's focus away. */
function Tool(props: { name: ToolName; isOn?: boolean; isIdle?: boolean; onClick(): void }) {
  return (
    <button
      type="button"
      disabled={!isPlayable.value}
      aria-disabled={props.isIdle}
      aria-pressed={props.isOn}
      onClick={props.onClick}
    >
      <Icon name={props.name} />
      {t.value.tools[props.name]}
    </button>
  );
}

export function Switches() {
  const words = t.value.tools;
  const { digitFirst } = settings.value;
  const flip = (flag: typeof isAdding) => () => {
    flag.value = !flag.value;
  };
  return (
    <fieldset class="switches" disabled={!isPlayable.value}>
      <button type="button" onClick={() => command("fill-notes")}>
        {words.fill}
      </button>
      <button
        type="button"
        aria-pressed={digitFirst}
        onClick={() => changeSettings({ digitFirst: !digitFirst })}
      >
        {words.digitFirst}
      </button>
      <button type="button" aria-pressed={isAdding.value} onClick={flip(isAdding)}>
        {words.multi}
      </button>
      <button type="button" aria-pressed={isZoomed.value} onClick={flip(isZoomed)}>
        {words.zoom}
      </button>
    </fieldset>
  );
}
