/** Opens the first game, and connects the game to the tab, the address bar and other tabs. */

import { effect } from "@preact/signals";
import { loadSettings, settings } from "../storage/settings";
import { currentId, games, gamesInProgress } from "../storage/shelves";
import { PREFIX, readText, revision } from "../storage/store";
import { language, t } from "../text";
import { resetInput } from "./input";
import { textInLink } from "./link";
import { notice } from "./screen";
import { catchUp, gameId, held, isTabHidden, shouldRun, syncTimer } from "./session";
import { resume, startFirstGame, startInput } from "./start";

export function boot(): void {
  if (!loadSettings()) notice.value = { text: t.value.errors.damaged };
  effect(applyAppearance);

  if (!resumeCurrent() && !gamesInProgress().some(resume)) startFirstGame();
  gameId.subscribe(resetInput);
  void openLink();
  shouldRun.subscribe(syncTimer);
  held.subscribe(syncTimer);

  const followVisibility = () => {
    isTabHidden.value = document.hidden;
  };
  document.addEventListener("visibilitychange", followVisibility);
  addEventListener("pageshow", followVisibility);
  addEventListener("pagehide", () => {
    isTabHidden.value = true;
  });
  addEventListener("hashchange", openLink);
  addEventListener("storage", followOtherTab);
}

function applyAppearance(): void {
  const { theme } = settings.value;
  document.documentElement.lang = language.value === "zh" ? "zh-Hans" : "en";
  document.documentElement.dataset.theme = theme;
  for (const meta of document.querySelectorAll<HTMLMetaElement>("meta[data-scheme]")) {
    const chosen = meta.dataset.scheme === theme ? "all" : "not all";
    meta.media = theme === "auto" ? `(prefers-color-scheme: ${meta.dataset.scheme})` : chosen;
  }
}

function resumeCurrent(): boolean {
  const id = currentId();
  if (id === undefined || readText(games.key(id)) === undefined) return false;
  const saved = games.get(id);
  if (saved) return resume(saved);
  // It stays where it is, since the version that wrote it may come back for it.
  notice.value = { text: t.value.errors.damaged };
  return false;
}

async function openLink(): Promise<void> {
  const text = textInLink(location.hash);
  if (text === undefined) return;
  // Otherwise a reload would come back to this puzzle after the player has moved on.
  history.replaceState(history.state, "", location.pathname + location.search);
  notice.value = (await startInput(text)) ?? notice.value;
}

function followOtherTab({ key }: StorageEvent): void {
  if (!key?.startsWith(PREFIX)) return;
  revision.value++;
  if (key === `${PREFIX}settings`) loadSettings();
  else catchUp();
}
