/** The fields that keep earlier puzzles out, and the seed. */

import { stage } from "../engine/making";
import { report } from "../notice";
import { download, printedFile } from "../panel/downloads";
import { t } from "../text";
import { beginSequel } from "../work/attaching";
import { Group, TextField } from "./controls";
import { FilesField } from "./FilesField";

export function RepeatFields() {
  const words = t.value.repeats;

  async function beginNext() {
    const manifest = await printedFile("manifest");
    if (manifest) await beginSequel(manifest);
  }

  return (
    <Group title={words.group}>
      <div class="field">
        <div class="buttons">
          <button
            type="button"
            class="button"
            aria-disabled={stage.value !== "ready"}
            onClick={() => stage.peek() === "ready" && beginNext().catch(report)}
          >
            {words.sequel}
          </button>
        </div>
        <p class="aside">{words.sequelHint}</p>
      </div>
      <FilesField
        place="exclude"
        label={words.exclude}
        hint={words.excludeHint}
        addLabel={words.add}
      >
        <button type="button" class="button" onClick={() => download("manifest")}>
          {words.list}
        </button>
      </FilesField>
      <TextField place="seed" label={words.seed} hint={words.seedHint} />
    </Group>
  );
}
