/** The page. */

import { useEffect } from "preact/hooks";
import { Board } from "./board/Board";
import { PrintSheet } from "./board/PrintSheet";
import { Dialogs } from "./dialogs/Dialogs";
import { FinishCard } from "./panel/FinishCard";
import { Header } from "./panel/Header";
import { HintCard } from "./panel/HintCard";
import { Notices } from "./panel/Notices";
import { Pad } from "./panel/Pad";
import { Switches, Tools } from "./panel/Tools";
import { shownHint } from "./play/hints";
import { isPlayable, selection } from "./play/input";
import { focusBoard } from "./play/keyboard";
import { state } from "./play/session";
import { classes } from "./ui/classes";

export function App() {
  return (
    <>
      <div class="page">
        <Header />
        <main>
          <Board />
          <Panel />
          <Notices />
        </main>
      </div>
      <Dialogs />
      <PrintSheet />
    </>
  );
}

function Panel() {
  const hint = shownHint.value;
  const wantsFocus = isPlayable.value && !hint;

  // The cover or the hint has gone, and may have taken the focus with it.
  useEffect(() => {
    const isLost = document.activeElement === document.body;
    if (wantsFocus && isLost && selection.peek().length > 0) focusBoard();
  }, [wantsFocus]);

  if (state.value.finished) {
    return (
      <div class="panel">
        <FinishCard />
      </div>
    );
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the handler only steers the focus
    <div
      class={classes("panel", { hinting: hint, explaining: hint?.stage === 3 })}
      onMouseDown={keepFocus}
    >
      <Tools />
      <Pad />
      <Switches />
      {hint && <HintCard hint={hint} />}
    </div>
  );
}

/** A click leaves the focus on the board, so that Space and Enter do not press the button again. */
function keepFocus(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
}
