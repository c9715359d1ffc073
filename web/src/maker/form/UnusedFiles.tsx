/** The files that a plan still has although nothing in it refers to them. */

import { t } from "../text";
import { pagePictures, unnamedFiles } from "../work/files";
import { work } from "../work/work";
import { Group } from "./controls";
import { UnnamedFileRows } from "./FilesField";

export function UnusedFiles() {
  const words = t.value.files;
  const pictures = pagePictures(work.value);
  const unused = unnamedFiles(work.value).filter((file) => !pictures.includes(file));
  if (unused.length === 0) return null;
  return (
    <Group title={words.unused} isOpen>
      <p class="aside">{words.unusedHint}</p>
      <UnnamedFileRows files={unused} />
    </Group>
  );
}
