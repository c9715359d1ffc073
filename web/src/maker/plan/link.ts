/**
 * A plan in the address: `#plan=1.DATA`, where 1 is the version and DATA is JSON, deflated and in
 * URL-safe Base64. The JSON holds the plan's TOML and the pages that were typed for it.
 */

import * as v from "valibot";
import { WordedError } from "../../text/message";
import { t } from "../text";
import type { Draft } from "../work/schema";
import { planText, readPlan } from "./toml";

const START = "#plan=";
const VERSION = "1";
/** Mail and chat programs cut longer addresses. The limit also bounds the decompressed size. */
const MOST_CHARACTERS = 16_000;

const LinkSchema = v.object({
  plan: v.string(),
  files: v.optional(v.array(v.object({ name: v.string(), text: v.string() })), []),
});

function through(source: BlobPart, change: GenericTransformStream): Response {
  return new Response(new Blob([source]).stream().pipeThrough(change));
}

/** Returns nothing if the plan is too long for a link. */
export async function linkTo({ plan, files }: Draft): Promise<string | undefined> {
  const json = JSON.stringify({ plan: planText(plan), files: files.filter((it) => "text" in it) });
  const bytes = new Uint8Array(await through(json, new CompressionStream("deflate")).arrayBuffer());
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  if (data.length > MOST_CHARACTERS) return undefined;
  return new URL(`${START}${VERSION}.${data}`, location.href).href;
}

export function isLink(hash: string): boolean {
  return hash.startsWith(START);
}

export async function draftIn(hash: string): Promise<Draft> {
  const words = t.value.errors;
  // A full stop or bracket after the link is part of the sentence that it was sent in.
  const [, version, data = ""] = /^(\d+)\.([\w-]*)/.exec(hash.slice(START.length)) ?? [];
  if (version && version !== VERSION) throw new WordedError(words.newerLink);
  if (data.length > MOST_CHARACTERS) throw new WordedError(words.brokenLink);
  try {
    const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const json = await through(bytes, new DecompressionStream("deflate")).json();
    const { plan, files } = v.parse(LinkSchema, json);
    return { plan: readPlan(plan), files };
  } catch (error) {
    throw error instanceof WordedError ? error : new WordedError(words.brokenLink);
  }
}
