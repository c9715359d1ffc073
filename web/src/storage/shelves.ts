/** The stored games and results, and which game to come back to. */

import { ResultSchema, type SavedGame, SavedGameSchema } from "./schema";
import { keysUnder, PREFIX, readText, Shelf, writeText } from "./store";

export const games = new Shelf("game", SavedGameSchema);
export const results = new Shelf("result", ResultSchema);

/** The latest first. */
export function gamesInProgress(): SavedGame[] {
  return games
    .all()
    .filter((game) => !results.get(game.id))
    .sort((a, b) => b.updated - a.updated);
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
