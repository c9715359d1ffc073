/** The stored games and results, and which game to come back to. */

import { ResultSchema, type SavedGame, SavedGameSchema } from "./schema";
import { Collection, isFailing, keysUnder, PREFIX, readText, writeText } from "./store";

export const games = new Collection("game", SavedGameSchema);
export const results = new Collection("result", ResultSchema);

/** How many finished games keep their moves, so that an import can end their copies elsewhere. */
const FINISHED_KEPT = 10;

export function isFinished(game: SavedGame): boolean {
  return game.finished ?? (game.percent === 100 && results.get(game.id) !== undefined);
}

function latestFirst(): SavedGame[] {
  return games.all().sort((a, b) => b.updated - a.updated);
}

export function gamesInProgress(): SavedGame[] {
  return latestFirst().filter((game) => !isFinished(game));
}

export function finishedGames(): SavedGame[] {
  return latestFirst().filter(isFinished);
}

/** Their results stay. If storage is full, all but the open one are dropped to make room. */
export function dropOldFinishedGames(openId: string): void {
  const old = finishedGames().slice(isFailing.value ? 0 : FINISHED_KEPT);
  for (const { id } of old) if (id !== openId) games.delete(id);
}

export function unreadableKeys(): string[] {
  return [...keysUnder("unreadable."), ...games.unreadableKeys(), ...results.unreadableKeys()];
}

/** This tab's game, or for a new tab the one last opened in any. */
export function currentId(): string | undefined {
  const own: unknown = history.state?.[`${PREFIX}current`];
  return typeof own === "string" && readText(games.key(own)) ? own : readText("current");
}

export function setCurrentId(id: string): void {
  history.replaceState({ [`${PREFIX}current`]: id }, "");
  writeText("current", id);
}
