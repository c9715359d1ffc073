/** The files of the open plan, under the names that the command would give them. */

import { signal } from "@preact/signals";
import { saveFile } from "../../ui/save-file";
import { print, retry, stage } from "../engine/making";
import type { FileKind } from "../engine/protocol";
import { refusal } from "../form/refusal";
import { goToField } from "../form/reveal";
import { stemOf } from "../work/archive";
import { revise, work } from "../work/work";

const ENDINGS: Record<FileKind, string> = {
  book: "pdf",
  answers: "answers.pdf",
  cover: "cover.pdf",
  manifest: "manifest.jsonl",
};

/** The files that were asked for and are not printed yet. */
export const awaited = signal<FileKind[]>([]);

/** Nothing if the plan is refused, changed or cancelled meanwhile, or if it is awaited already. */
export async function fileToDownload(kind: FileKind): Promise<File | undefined> {
  if (awaited.peek().includes(kind)) return undefined;
  awaited.value = [...awaited.peek(), kind];
  const contents = (await print())?.files[kind];
  awaited.value = awaited.peek().filter((other) => other !== kind);
  if (!contents) return undefined;
  // What was printed may be wanted again, so its plan stays in the list.
  revise({});
  return new File([contents], `${stemOf(work.peek())}.${ENDINGS[kind]}`, { type: contents.type });
}

/** If the plan is refused, it leads to the reason. */
export async function download(kind: FileKind): Promise<void> {
  if (stage.peek() === "cancelled" || stage.peek() === "failed") retry();
  const file = await fileToDownload(kind);
  const place = refusal.peek()?.place;
  if (file) saveFile(file.name, file);
  else if (place && stage.peek() === "failed") goToField(place);
}
