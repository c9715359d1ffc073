/**
 * The player inside a `<sudokiln-game>`: it plays what the attributes ask, and reports the finish.
 */

import { effect } from "@preact/signals";
import { today } from "../play/calendar";
import { type Request, requestIn } from "../play/link";
import { notice, waiting } from "../play/screen";
import { gameId, isOutOfView, session, shouldRun, state, syncTimer } from "../play/session";
import { resumeCurrent, startRequest } from "../play/start";
import { hostChoices } from "../storage/settings";
import { readText, writeText } from "../storage/store";
import { tellHost } from "./host";

/** Milliseconds between saves of the timer. A closing page gets no last message from its frame. */
const SAVE_EVERY = 5000;

export function bootFrame(): void {
  isOutOfView.value = true;
  new IntersectionObserver((entries) => {
    isOutOfView.value = !entries.at(-1)?.isIntersecting;
  }).observe(document.documentElement);
  followAttributes();
  addEventListener("hashchange", followAttributes);
  reportFinishes();
  setInterval(
    () => gameId.value && shouldRun.value && !state.value.finished && syncTimer(),
    SAVE_EVERY,
  );
}

/** What the attributes ask for, apart from how it looks. */
export function wantedPuzzle(): Request {
  const { theme: _theme, lang: _lang, ...request } = requestIn(location.hash) ?? {};
  return request.daily === "" ? { ...request, daily: today() } : request;
}

/** While the request stays the same, a reload comes back to its game, even a finished one. */
async function followAttributes(): Promise<void> {
  const { theme, lang } = requestIn(location.hash) ?? {};
  hostChoices.value = { theme: theme?.toLowerCase(), language: lang?.toLowerCase() };
  const request = wantedPuzzle();
  const text = JSON.stringify(request);
  if (readText("request") === text && (gameId.value || resumeCurrent())) {
    // The attributes may have been changed and changed back, leaving a wait or a failure behind.
    waiting.value?.abort();
    if (!notice.value?.isLasting) notice.value = undefined;
    return;
  }
  const before = gameId.value;
  const failure = await startRequest(request);
  if (failure) notice.value = failure;
  else if (gameId.value !== before) writeText("request", text);
}

function reportFinishes(): void {
  let unfinished: string | undefined;
  effect(() => {
    if (gameId.value === undefined) return;
    const { finished, hintsUsed: hints, mistakesMade: mistakes } = state.value;
    if (finished && unfinished === gameId.value) {
      const { game, puzzle } = session.value;
      tellHost({ finish: { puzzle, elapsed: game.elapsed(), hints, mistakes } });
    }
    unfinished = finished ? undefined : gameId.value;
  });
}
