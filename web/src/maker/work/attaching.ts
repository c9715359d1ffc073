/** Adding files to the open plan. */

import { baseName, localName } from "../plan/file-names";
import { listAt, withValue } from "../plan/table";
import { newSeed } from "../plan/toml";
import { nameAmong } from "./archive";
import { attachmentOf, freeName, missingNames } from "./files";
import type { Attachment } from "./schema";
import { begin, filesWith, keep, revise, work } from "./work";

/** Stores the files under names that the open plan does not use yet. */
async function attachments(files: File[]): Promise<Attachment[]> {
  const added: Attachment[] = [];
  for (const file of files) {
    const taken = [...work.peek().files, ...added].map(({ name }) => name);
    added.push(await attachmentOf(freeName(localName(file.name), taken), file));
  }
  return added;
}

/** Adds files to the list at `place`, or with `isSingle` puts one there. */
export async function attachAt(place: string, files: File[], isSingle = false): Promise<void> {
  const { id } = work.peek();
  const added = await attachments(files);
  const { plan, id: stillOpen } = work.peek();
  if (stillOpen !== id) return;
  const names = added.map(({ name }) => name);
  // The list may have the name already, if its file was missing. It must not appear twice.
  const value = isSingle ? names[0] : [...new Set([...listAt(plan, place), ...names])];
  revise({ plan: withValue(plan, place, value), files: filesWith(added) });
}

/** Adds pictures that Markdown refers to by their names. */
export async function attachPagePictures(files: File[]): Promise<void> {
  const added = await Promise.all(files.map((file) => attachmentOf(localName(file.name), file)));
  revise({ files: filesWith(added) });
}

/**
 * Supplies files that the plan names and lacks, matching them by name. A single file that matches
 * none is taken as the one named `missing`.
 */
export async function supplyFiles(missing: string, files: File[]): Promise<void> {
  const wanted = [...new Set([localName(missing), ...missingNames(work.peek())])];
  const nameOf = ({ name }: File) => {
    const isKnown = wanted.some((it) => baseName(it) === name);
    return files.length === 1 && !isKnown ? localName(missing) : nameAmong(wanted, name);
  };
  const added = await Promise.all(files.map((file) => attachmentOf(nameOf(file), file)));
  revise({ files: filesWith(added) });
}

/** Begins a copy of the open plan with a new seed, and excludes the puzzles in `manifest`. */
export async function beginSequel(manifest: File): Promise<void> {
  const added = await attachments([manifest]);
  const { plan, files, preset } = work.peek();
  const exclude = [...listAt(plan, "exclude"), ...added.map(({ name }) => name)];
  keep();
  begin({ preset, plan: { ...plan, seed: newSeed(), exclude }, files: [...files, ...added] });
  keep();
}
