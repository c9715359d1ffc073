/** The files that go with a plan: taking them in, and giving their bytes back. */

import { askToKeep, newId } from "../../storage/store";
import { WordedError } from "../../text/message";
import type { Bytes } from "../engine/protocol";
import { isMarkdown, isPicture, namedFiles, neededFiles } from "../plan/file-names";
import { isSheet } from "../plan/style";
import { t } from "../text";
import { getBytes, hasUnstoredFiles, putBytes } from "./blobs";
import type { Attachment, Draft } from "./schema";

/** This is enough for the largest font collections. */
const MOST_FILE_MEGABYTES = 100;
/** Longer Markdown is kept as a file and cannot be edited, since it would fill `localStorage`. */
export const MOST_TYPED_BYTES = 100_000;

export function checkSize({ name, size }: { name: string; size: number }): void {
  if (size > MOST_FILE_MEGABYTES * 1e6) {
    throw new WordedError(t.value.errors.largeFile(name, MOST_FILE_MEGABYTES));
  }
}

export async function bytesOf(file: Attachment): Promise<Bytes | undefined> {
  return "text" in file ? new TextEncoder().encode(file.text) : getBytes(file.id);
}

/** Markdown in UTF-8 can be edited in the form. Any other encoding is left to the engine. */
function editableText(name: string, bytes: Bytes): string | undefined {
  if (!isMarkdown(name) || bytes.length > MOST_TYPED_BYTES) return undefined;
  const text = new TextDecoder().decode(bytes);
  return text.includes("\ufffd") ? undefined : text;
}

export async function attachmentOf(name: string, contents: Blob): Promise<Attachment> {
  checkSize({ name, size: contents.size });
  const bytes = new Uint8Array(await contents.arrayBuffer());
  const text = editableText(name, bytes);
  if (text !== undefined) return { name, text };
  const id = newId();
  askToKeep();
  if (!(await putBytes(id, bytes))) hasUnstoredFiles.value = true;
  return { name, id, size: bytes.length };
}

/** `name`, or the same with a number if that is taken. Some systems ignore case in names. */
export function freeName(name: string, taken: string[]): string {
  const isTaken = (it: string) => taken.some((other) => other.toLowerCase() === it.toLowerCase());
  let free = name;
  for (let number = 2; isTaken(free); number++) free = name.replace(/(\.\w+)?$/, `-${number}$1`);
  return free;
}

/** The names of the files that the plan needs and does not have. */
export function missingNames({ plan, files }: Draft): string[] {
  return neededFiles(plan).filter((name) => !files.some((file) => file.name === name));
}

/** The files that no key names: pictures for Markdown pages, and what Edit as text left over. */
export function unnamedFiles({ plan, files }: Draft): Attachment[] {
  const named = namedFiles(plan);
  return files.filter(({ name }) => !named.includes(name));
}

/** The pictures that a book's Markdown may refer to. */
export function pagePictures(draft: Draft): Attachment[] {
  return isSheet(draft.plan) ? [] : unnamedFiles(draft).filter(({ name }) => isPicture(name));
}

/** The files that the pages may be made from. */
export function filesInUse(draft: Draft): Attachment[] {
  const [needed, pictures] = [neededFiles(draft.plan), pagePictures(draft)];
  return draft.files.filter((file) => needed.includes(file.name) || pictures.includes(file));
}
