/** The files of the open plan, under the names that the command would give them. */

import { signal } from "@preact/signals";
import { saveFile } from "../../ui/save-file";
import { print, retry, shown, stage } from "../engine/making";
import type { FileKind } from "../engine/protocol";
import { refusal } from "../form/refusal";
import { goToField } from "../form/reveal";
import { stemOf } from "../work/archive";
import { recordDownload, work } from "../work/work";

const ENDINGS: Record<FileKind, string> = {
  book: "pdf",
  answers: "answers.pdf",
  cover: "cover.pdf",
  manifest: "manifest.jsonl",
};

/** The files that were asked for and are not printed yet. */
export const awaited = signal<FileKind[]>([]);

/** Returns nothing if the plan is refused or cancelled, or if the file is already on its way. */
export async function printedFile(kind: FileKind): Promise<File | undefined> {
  if (awaited.peek().includes(kind)) return undefined;
  awaited.value = [...awaited.peek(), kind];
  const contents = (await print())?.files[kind];
  awaited.value = awaited.peek().filter((other) => other !== kind);
  if (!contents) return undefined;
  return new File([contents], `${stemOf(work.peek())}.${ENDINGS[kind]}`, { type: contents.type });
}

/** If the plan is refused, this moves the focus to the field at fault instead. */
export async function download(kind: FileKind): Promise<void> {
  if (stage.peek() === "cancelled" || stage.peek() === "failed") retry();
  const asked = work.peek().plan;
  const file = await printedFile(kind);
  // The focus must not be taken from someone who has gone on typing.
  const isUnchanged = work.peek().plan === asked;
  const place = refusal.peek()?.place;
  if (file) {
    recordDownload(kind);
    saveFile(file.name, file);
  } else if (place && isUnchanged && stage.peek() === "failed") {
    goToField(place);
  }
}

/** The answers or the cover, if the pages were downloaded and these do not yet match them. */
export function missingDownloads(): FileKind[] {
  const { book, ...others } = work.value.downloads ?? {};
  if (!book || shown.value?.job.draft.id !== work.value.id) return [];
  const isMissing = (kind: FileKind) =>
    !others[kind] || (others[kind] === "outdated" && book === "current");
  return shown.value.parts.map(({ kind }) => kind).filter((it) => it !== "book" && isMissing(it));
}
