/** Best times and streaks, worked out from the results. */

import { type Label, originOf, type Result } from "../storage/schema";
import { dayNumber } from "./calendar";

export interface Streak {
  current: number;
  longest: number;
}

type Attempt = Label & { puzzle?: string | undefined };

/**
 * Two games are the same puzzle if they share an origin, a daily or a text. Old results lack texts.
 */
function identities(game: Attempt): string[] {
  const daily = game.daily && `${game.daily} ${game.difficulty} ${gridKey(game)}`;
  return [originOf(game), daily, game.puzzle].filter((it) => it !== undefined);
}

/** The result that counts for the game's puzzle, if it has been solved. */
export function resultFor(game: Attempt, results: Result[]): Result | undefined {
  const own = identities(game);
  return firstSolves(results).find((result) => identities(result).some((it) => own.includes(it)));
}

/** The first result for each puzzle. If their order is unknown, the slower one counts as first. */
export function firstSolves(results: Result[]): Result[] {
  const order = (a: Result, b: Result) =>
    a.day.localeCompare(b.day) ||
    (a.finishedAt ?? 0) - (b.finishedAt ?? 0) ||
    b.elapsed - a.elapsed;
  const seen = new Set<string>();
  return [...results].sort(order).filter((result) => {
    const isFirst = identities(result).every((it) => !seen.has(it));
    for (const identity of identities(result)) seen.add(identity);
    return isFirst;
  });
}

/** Runs of consecutive days. The current one lasts until a whole day has been missed. */
export function streak(days: string[], today: string): Streak {
  const numbers = [...new Set(days.map(dayNumber))].sort((a, b) => a - b);
  const found = { current: 0, longest: 0 };
  let run = 0;
  numbers.forEach((number, index) => {
    run = numbers[index - 1] === number - 1 ? run + 1 : 1;
    found.longest = Math.max(found.longest, run);
    if (number >= dayNumber(today) - 1) found.current = run;
  });
  return found;
}

export function dailyStreak(results: Result[], today: string): Streak {
  return streak(
    results.flatMap((result) => result.daily ?? []),
    today,
  );
}

/** Times are compared only between games with the same size and variants. */
export function gridKey({ size, variants }: Label): string {
  return [size, ...variants].join(" ");
}

/** Whether its time can be a record. */
function isUnaided(result: Result): boolean {
  return result.hints === 0 && !result.headStart;
}

export function summary(all: Result[], grid: string, difficulty: string, today: string) {
  const results = all.filter((it) => gridKey(it) === grid && it.difficulty === difficulty);
  const times = results.filter(isUnaided).map((result) => result.elapsed);
  const days = results.map((result) => result.day);
  return {
    solved: results.length,
    best: times.length > 0 ? Math.min(...times) : undefined,
    average: times.length > 0 ? times.reduce((a, b) => a + b) / times.length : undefined,
    streak: streak(days, today),
  };
}
