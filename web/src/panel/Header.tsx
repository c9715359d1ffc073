/** The top bar: the game's name, the timer, and the ways to everything else. */

import { useEffect, useReducer } from "preact/hooks";
import { isEmbedded } from "../embed/host";
import { show } from "../play/screen";
import { isPausedByPlayer, session, state, togglePause } from "../play/session";
import { settings } from "../storage/settings";
import { isFailing } from "../storage/store";
import { t } from "../text";
import { clockText } from "../text/format";
import { gameSubtitle, gameTitle } from "../text/labels";
import { IconButton } from "../ui/Icon";
import "./header.css";

export function Header() {
  const { label } = session.value;
  return (
    <header class="header">
      <img src="icon.svg" alt="Sudokiln" width="36" height="36" />
      <div class="header-name">
        <h1>{gameTitle(label)}</h1>
        <p>{gameSubtitle(label)}</p>
      </div>
      {isFailing.value && !isEmbedded && (
        <span class="unsaved">
          <IconButton icon="warning" label={t.value.unsaved} onClick={() => show("games")} />
        </span>
      )}
      {label.variants.length > 0 && (
        <IconButton icon="help" label={t.value.help.title} onClick={() => show("help")} />
      )}
      {settings.value.showTimer && <Timer />}
      <IconButton
        icon={isPausedByPlayer.value ? "play" : "pause"}
        label={isPausedByPlayer.value ? t.value.resume : t.value.pause}
        disabled={state.value.finished}
        onClick={togglePause}
      />
      {!isEmbedded && (
        <IconButton icon="plus" label={t.value.start.title} onClick={() => show("new")} />
      )}
      <IconButton icon="menu" label={t.value.menu} onClick={() => show("menu")} />
    </header>
  );
}

/** The timeout only redraws; the time always comes from the game's clock. */
function Timer() {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  const { paused, finished } = state.value;
  const elapsed = session.value.game.elapsed();
  useEffect(() => {
    if (paused || finished) return;
    const timeout = setTimeout(redraw, 1000 - (elapsed % 1000));
    return () => clearTimeout(timeout);
  });
  return (
    <span class="timer" role="timer" aria-label={t.value.time}>
      {clockText(elapsed)}
    </span>
  );
}
