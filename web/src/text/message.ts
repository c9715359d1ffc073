/** A message for the user, and the error that carries one. */

import { common } from "./common";

export interface Message {
  text: string;
  /** The engine's or the browser's own words, which are in English. */
  detail?: string | undefined;
}

/** An error whose message is already worded for the user. */
export class WordedError extends Error {
  constructor(
    message: string,
    readonly detail?: string,
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): Message {
  if (error instanceof WordedError) return { text: error.message, detail: error.detail };
  const detail = error instanceof Error ? error.message : String(error);
  return { text: common.value.failure, detail };
}
