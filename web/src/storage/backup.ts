/** Export and import of games and results, to move them between devices. */

import { Game } from "sudokiln/slim";
import * as v from "valibot";
import {
  finishedGames,
  games,
  gamesInProgress,
  isFinished,
  results,
  unreadableKeys,
} from "./collections";
import { BackupSchema, originOf, ResultSchema, type SavedGame, SavedGameSchema } from "./schema";
import { decode, newId, readText } from "./store";

/** How many items of the file had each result. */
type Imported = Record<MergeResult | "results" | "damaged", number>;

type MergeResult = "added" | "advanced" | "known" | "noRoom";

export function exportBackup(): string {
  return JSON.stringify({
    sudokiln: "player",
    version: 1,
    games: gamesInProgress(),
    finished: finishedGames(),
    results: results.all(),
    unreadable: Object.fromEntries(unreadableKeys().map((key) => [key, readText(key)])),
  });
}

/** Adds what this device lacks. A game here is replaced only by one that has all its moves. */
export function importBackup(text: string): Imported | "notBackup" | "damaged" | "newer" {
  const backup = decode(BackupSchema, text);
  if (!backup) return /^\s*\{\s*"sudokiln"/.test(text) ? "damaged" : "notBackup";
  if (backup.version !== 1) return backup.version > 1 ? "newer" : "notBackup";

  const imported = { added: 0, advanced: 0, known: 0, noRoom: 0, results: 0, damaged: 0 };
  const solvedBefore = new Set(results.all().map(({ id }) => id));
  for (const item of backup.results) {
    const { success, output } = v.safeParse(ResultSchema, item);
    if (!success) imported.damaged++;
    else if (!results.get(output.id)) imported[results.tryPut(output) ? "results" : "noRoom"]++;
  }
  for (const item of [...backup.games, ...backup.finished]) {
    const { success, output } = v.safeParse(SavedGameSchema, item);
    const game = success ? load(output) : undefined;
    imported[success && game ? merge(output, game, solvedBefore) : "damaged"]++;
    game?.dispose();
  }
  return imported;
}

function load({ save }: SavedGame): Game | undefined {
  try {
    return Game.load(save);
  } catch {
    return undefined;
  }
}

/**
 * Merges the game into a stored game of the same puzzle if their moves allow it, or else adds it.
 */
function merge(saved: SavedGame, game: Game, solvedBefore: Set<string>): MergeResult {
  const { finished } = game.state;
  // An old finish must not end a new attempt at the puzzle.
  if (finished && solvedBefore.has(saved.id)) return "known";
  const isRelated = (it: SavedGame) =>
    it.puzzle === saved.puzzle || originOf(it) === originOf(saved);
  const related = games.all().filter(isRelated);
  for (const here of related) {
    const own = load(here);
    const fate = own && mergeInto(here, own, saved, game);
    own?.dispose();
    if (fate) return fate;
  }
  // It was finished here long ago, and only its result is left.
  if (solvedBefore.has(saved.id) && related.length === 0) return "known";
  const id = games.get(saved.id) ? `${originOf(saved)}-${newId()}` : saved.id;
  // Kept even without a move, like any puzzle that the player brought.
  const isStored = games.tryPut({ ...saved, id, finished, touched: true });
  return finished ? "known" : isStored ? "added" : "noRoom";
}

/** Returns nothing, and merges nothing, if each has moves that the other lacks. */
function mergeInto(
  here: SavedGame,
  own: Game,
  saved: SavedGame,
  game: Game,
): MergeResult | undefined {
  const relation = game.compare(own);
  if (relation === "apart") return undefined;
  const isLater = relation === "ahead" || (relation === "undone" && game.elapsed() > own.elapsed());
  const [kept, other] = isLater ? [game, own] : [own, game];
  if (!isLater && isFinished(here)) return "known";
  kept.mergeTotals(other);
  const isStored = games.tryPut({
    ...here,
    ...(isLater && { ...saved, id: here.id }),
    touched: here.touched || saved.touched,
    finished: kept.state.finished,
    elapsed: kept.elapsed(),
    save: kept.save(),
  });
  return !isLater ? "known" : isStored ? "advanced" : "noRoom";
}
