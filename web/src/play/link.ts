/** Links that hold a puzzle after the `#`, which browsers do not send to the server. */

import { format, type PuzzleRecord, parse } from "sudokiln";

const MARK = "#puzzle=";

function essence({ puzzle, size, box, variants, regions, cages }: PuzzleRecord) {
  return { puzzle, size, box, variants, regions, cages };
}

/** The shortest plain text that reads back with the same givens and rules. */
export function puzzleText(record: PuzzleRecord): string {
  const whole = JSON.stringify(essence(record));
  // Zeros, because chat programs take dots at the end of a link for punctuation.
  const writers = [() => record.puzzle.replaceAll(".", "0"), () => format(whole, "solo")];
  for (const write of writers) {
    try {
      const text = write();
      if (JSON.stringify(essence(parse(text))) === whole) return text;
    } catch {
      // This spelling cannot hold the puzzle; the next may.
    }
  }
  return whole;
}

export function linkTo(text: string): string {
  const readable = encodeURIComponent(text).replace(/%3A|%2C/g, decodeURIComponent);
  return location.href.replace(/[?#].*/, "") + MARK + readable;
}

/** The puzzle's text, if this is one of the player's links. */
export function textInLink(link: string): string | undefined {
  const start = link.indexOf(MARK);
  if (start < 0) return undefined;
  const text = link.slice(start + MARK.length).trim();
  try {
    return decodeURIComponent(text);
  } catch {
    // A link cut off inside an escape. The reader will say what is wrong with it.
    return text;
  }
}
