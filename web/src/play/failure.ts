/** What to tell the player when something fails. */

import { SudokilnError } from "sudokiln";
import { t } from "../text";
import type { Message } from "./screen";

/** A failure that is already worded for the player. */
export class Refusal extends Error {}

export function messageFor(error: unknown): Message {
  if (error instanceof Refusal) return { text: error.message };
  const { errors } = t.value;
  const detail = error instanceof Error ? error.message : String(error);
  switch (error instanceof SudokilnError ? error.code : undefined) {
    case "no-solution":
      return { text: errors.noSolution };
    case "multiple-solutions":
      return { text: errors.manySolutions };
    case "timeout":
      return { text: errors.timeout };
    case "unreadable":
      return { text: errors.unreadable, detail };
    case "impossible":
      return { text: errors.impossible, detail };
    case "unsupported":
      return { text: errors.unsupported, detail };
    default:
      return { text: errors.other, detail };
  }
}
