/** The page. */

import { useEffect } from "preact/hooks";
import { Board } from "./board/Board";
import { PrintSheet } from "./board/PrintSheet";
import { Dialogs } from "./dialogs/Dialogs";
import { isEmbedded } from "./embed/host";
import { FinishCard } from "./panel/FinishCard";
import { Header } from "./panel/Header";
import { HintCard } from "./panel/HintCard";
import { Notices } from "./panel/Notices";
import { Pad } from "./panel/Pad";
import { Switches, Tools } from "./panel/Tools";
import { isLong, shownHint } from "./play/hints";
import { isPlayable, selection } from "./play/input";
import { focusBoard } from "./play/keyboard";
import { gameId, session, state } from "./play/session";
import { classes } from "./ui/classes";
import { RulesText } from "./ui/RulesText";

export function App() {
  // An embedded player has no game until it has the one that was asked for.
  if (gameId.value === undefined) return <Notices />;
  return (
    <>
      <div class={classes("page", { embedded: isEmbedded })}>
        <Header />
        <main>
          <Notices />
          <div class="stage">
            <Board />
          </div>
          <Panel />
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

  // If the focus was on the pause cover or the hint when that closed, it returns to the board.
  useEffect(() => {
    const isLost = document.hasFocus() && document.activeElement === document.body;
    if (wantsFocus && isLost && selection.peek().length > 0) focusBoard();
  }, [wantsFocus]);

  if (state.value.finished) {
    return (
      <div class="panel">
        <FinishCard />
      </div>
    );
  }
  const long = hint && isLong(hint);
  return (
    <div class={classes("panel", { hinting: hint, explaining: hint?.stage === 3, long })}>
      <Tools />
      <Pad />
      <Switches />
      {hint && <HintCard hint={hint} />}
      {!hint && session.value.label.variants.length > 0 && <RulesText />}
    </div>
  );
}
