/** What to tell the player when something fails. */

import { layout, type SolvedRecord, SudokilnError } from "sudokiln/slim";
import { placeOf } from "../board/places";
import { t } from "../text";
import { type Message, messageOf, WordedError } from "../text/message";
import { notice } from "./screen";

/** The most clashing cells that a message names. The picture has them all. */
const MOST_NAMED = 6;

/** If the puzzle has rules stated only in words, the message names them as a likely cause. */
export function notUnique(record: SolvedRecord): WordedError {
  const { errors } = t.value;
  const verdict = record.status === "none" ? noSolution(record) : errors.manySolutions;
  const { rules_warning: detail } = record;
  return new WordedError(detail === undefined ? verdict : `${verdict} ${errors.prose}`, detail);
}

function noSolution(record: SolvedRecord): string {
  const { errors, cell: words, list } = t.value;
  const { conflicts, figure } = layout(record);
  const places = conflicts
    .map((cell) => placeOf(figure, cell))
    .map(([row, column]) => words.place(row + 1, column + 1));
  const named = [...places.slice(0, MOST_NAMED), ...(places.length > MOST_NAMED ? ["…"] : [])];
  return conflicts.length > 0 ? errors.clash(named.join(list)) : errors.noSolution;
}

export function reportDamage(): void {
  notice.value = { text: t.value.errors.damaged, isLasting: true };
}

export function messageFor(error: unknown): Message {
  if (!(error instanceof SudokilnError)) return messageOf(error);
  const { errors } = t.value;
  const detail = error.message;
  switch (error.code) {
    case "no-solution":
      return { text: errors.noSolution };
    case "multiple-solutions":
      return { text: errors.manySolutions };
    case "timeout":
      return { text: errors.timeout };
    case "unreadable":
      return { text: errors.unreadable(error.line, error.column), detail };
    case "invalid-argument":
      return { text: errors.invalid, detail };
    case "impossible":
      return { text: errors.impossible, detail };
    case "unsupported":
      return { text: errors.unsupported, detail };
    default:
      return messageOf(error);
  }
}
