/** Puts the engine's faults and warnings into sentences for the user. */

import { capital } from "../../text/format";
import type { Message } from "../../text/message";
import { type Fault, isBreakdown, keyOf } from "../engine/protocol";
import { t } from ".";

/** The engine's reasons are in English. Other languages get a sentence of their own before them. */
export function faultMessage(fault: Fault): Message {
  const { refusals } = t.value;
  const { code, message } = fault;
  if (code === "no-file") return { text: refusals.noFile(fault.file ?? "") };
  if (code === "no-pictures") return { text: refusals.noPictures };
  if (code === "no-glyph") return { text: refusals.noGlyph(fault.character ?? "") };
  if (code === "script") return { text: refusals.script(fault.character ?? "") };
  if (isBreakdown(fault)) return { text: refusals.crash, detail: message };
  if (code === "no-count") return { text: refusals.noCount };
  const text = refusals.summary(code, keyOf(fault));
  return text ? { text, detail: message } : { text: sentence(message) };
}

/** The name of a file or a key, with which some reasons begin, keeps its case. */
export function sentence(message: string): string {
  const beginsWithName = /^(\S+[.-]\w|[^:]+\.\w+: )/.test(message);
  return `${beginsWithName ? message : capital(message)}.`;
}
