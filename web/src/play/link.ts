/** Links that ask for a puzzle after the `#`, which browsers do not send to the server. */

import { format, type PuzzleRecord, parse } from "sudokiln/slim";
import type { Label } from "../storage/schema";

/** The names and values in a link, unchecked. A name without a value has "". */
export type Request = Partial<Record<string, string>>;

export const REQUEST_NAMES = ["puzzle", "daily", "new", "level", "size", "variants", "seed"];

function givensAndRules(record: PuzzleRecord) {
  const { puzzle, size, box, variants, grids, regions, cages, constraints, all_given } = record;
  return { puzzle, size, box, variants, grids, regions, cages, constraints, all_given };
}

/** The shortest plain text that reads back with the same givens and rules. */
export function puzzleText(record: PuzzleRecord): string {
  const whole = JSON.stringify(givensAndRules(record));
  // Blanks are zeros, because chat programs take dots at the end of a link for punctuation.
  const writers = [() => record.puzzle.replaceAll(".", "0"), () => format(whole, "solo")];
  for (const write of writers) {
    try {
      const text = write();
      if (JSON.stringify(givensAndRules(parse(text))) === whole) return text;
    } catch {
      // This spelling cannot hold the puzzle; the next may.
    }
  }
  return whole;
}

/** A daily's link also holds the puzzle, so it opens the same one even if the dailies change. */
export function linkTo(text: string, { daily, difficulty }: Label): string {
  const readable = encodeURIComponent(text).replace(/%3A|%2C/g, decodeURIComponent);
  const asDaily = daily ? `daily=${daily}&level=${difficulty}&` : "";
  return `${location.href.replace(/[?#].*/, "")}#${asDaily}puzzle=${readable}`;
}

/**
 * What the part after `#` asks for, if anything. `puzzle=` takes all that follows, `&` included.
 */
export function requestIn(hash: string): Request | undefined {
  const [, head, puzzle] = /^(.*?)(?:(?:^|&)puzzle=(.*))?$/s.exec(hash.replace(/^#/, "")) ?? [];
  const request: Request = Object.fromEntries(new URLSearchParams(head));
  // Frameworks write a bare attribute as "true".
  if (request.daily === "today" || request.daily === "true") request.daily = "";
  if (puzzle !== undefined) request.puzzle = decoded(puzzle.trim());
  return REQUEST_NAMES.some((name) => name in request) ? request : undefined;
}

/** The request in pasted text, if that is one of the player's links. */
export function requestInText(text: string): Request | undefined {
  const hash = (/#puzzle=.*/s.exec(text) ?? /^https?:\S*(#\S*)$/.exec(text.trim()))?.at(-1);
  return hash === undefined ? undefined : requestIn(hash);
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // A link cut off inside an escape. The reader will say what is wrong with it.
    return text;
  }
}
