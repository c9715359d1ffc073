/** Export and import of games and results, to move them between devices. */

import { Game } from "sudokiln";
import * as v from "valibot";
import { BackupSchema, ResultSchema, type SavedGame, SavedGameSchema } from "./schema";
import { games, gamesInProgress, results, unreadableKeys } from "./shelves";
import { decode, readText } from "./store";

export interface Imported {
  games: number;
  results: number;
  damaged: number;
}

export function exportBackup(): string {
  return JSON.stringify({
    sudokiln: "player",
    version: 1,
    games: gamesInProgress(),
    results: results.all(),
    unreadable: Object.fromEntries(unreadableKeys().map((key) => [key, readText(key)])),
  });
}

/** Adds what this device lacks. Nothing here is replaced or removed. */
export function importBackup(text: string): Imported | "not-a-backup" | "newer" {
  const backup = decode(BackupSchema, text);
  if (!backup) return "not-a-backup";
  if (backup.version !== 1) return backup.version > 1 ? "newer" : "not-a-backup";

  const imported = { games: 0, results: 0, damaged: 0 };
  for (const item of backup.results) {
    const parsed = v.safeParse(ResultSchema, item);
    if (!parsed.success) imported.damaged++;
    else if (!results.get(parsed.output.id)) {
      keepUnfinishedCopy(parsed.output.id);
      results.put(parsed.output);
      imported.results++;
    }
  }
  for (const item of backup.games) {
    const parsed = v.safeParse(SavedGameSchema, item);
    if (!parsed.success || !loads(parsed.output)) imported.damaged++;
    else if (addGame(parsed.output)) imported.games++;
  }
  return imported;
}

function copyId(game: SavedGame): string {
  return `${game.id}-${game.updated}`;
}

/** A game finished elsewhere leaves the list under its own id, so its position here takes another. */
function keepUnfinishedCopy(id: string): void {
  const game = games.get(id);
  if (game?.touched) games.put({ ...game, id: copyId(game) });
  if (game) games.delete(id);
}

function loads(game: SavedGame): boolean {
  try {
    Game.load(game.save).dispose();
    return true;
  } catch {
    return false;
  }
}

/** A game that was played on both devices is kept in both positions. */
function addGame(game: SavedGame): boolean {
  const here = games.get(game.id);
  if (results.get(game.id) || here?.save === game.save) return false;
  const id = here ? copyId(game) : game.id;
  if (games.get(id) || results.get(id)) return false;
  games.put({ ...game, id });
  return true;
}
