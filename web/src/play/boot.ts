/** Opens the first game, and connects the game to the tab, the address bar and other tabs. */

import { effect } from "@preact/signals";
import { init } from "sudokiln/slim";
import { bootFrame } from "../embed/frame";
import { isEmbedded } from "../embed/host";
import { useHostStorage } from "../embed/host-storage";
import { gamesInProgress } from "../storage/collections";
import { loadSettings } from "../storage/settings";
import { PREFIX, revision } from "../storage/store";
import { t } from "../text";
import { applyAppearance } from "../ui/appearance";
import { reportDamage } from "./failure";
import { resetInput } from "./input";
import { requestIn } from "./link";
import { notice } from "./screen";
import {
  catchUp,
  gameId,
  isDeleted,
  isPausedByPlayer,
  isTabHidden,
  shouldRun,
  syncTimer,
} from "./session";
import { resume, resumeCurrent, startFirstGame, startRequest } from "./start";

export async function boot(): Promise<void> {
  if (isEmbedded) await useHostStorage(followStorage);
  if (!loadSettings()) reportDamage();
  effect(applyAppearance);
  await init();
  isTabHidden.value = document.hidden;
  gameId.subscribe(resetInput);
  if (isEmbedded) bootFrame();
  else bootSite();
  shouldRun.subscribe(syncTimer);
  isPausedByPlayer.subscribe(syncTimer);

  const followVisibility = () => {
    // A page that the browser had frozen has missed the other tabs' changes.
    followStorage();
    isTabHidden.value = document.hidden;
  };
  document.addEventListener("visibilitychange", followVisibility);
  addEventListener("pageshow", followVisibility);
  addEventListener("pagehide", () => {
    isTabHidden.value = true;
  });
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && followStorage());
}

function bootSite(): void {
  if (!resumeCurrent()) openAnyGame();
  void openLink();
  addEventListener("hashchange", openLink);
}

function openAnyGame(): void {
  if (!gamesInProgress().some(resume)) startFirstGame();
}

async function openLink(): Promise<void> {
  const request = requestIn(location.hash);
  if (!request) return;
  // Otherwise a reload would come back to this puzzle after the player has moved on.
  history.replaceState(history.state, "", location.pathname + location.search);
  notice.value = (await startRequest(request)) ?? notice.value;
}

function followStorage(): void {
  revision.value++;
  loadSettings();
  if (gameId.value === undefined) return;
  catchUp();
  if (!isDeleted()) return;
  openAnyGame();
  notice.value = { text: t.value.games.deletedElsewhere };
}
