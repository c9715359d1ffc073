/** The fields for ink, line weights and the finer points of the layout. */

import { common } from "../../text/common";
import { t } from "../text";
import { plan } from "../work/work";
import { Group, PerPageField, SelectField, SwitchField, TextField } from "./controls";

export function InkFields() {
  const words = t.value.ink;
  const has = (key: string) => key in plan.value;
  return (
    <Group title={words.group}>
      <SelectField
        place="ink"
        label={words.ink}
        options={[["", common.value.auto], ...Object.entries(words.inks)]}
      />
      <SwitchField
        place="bold-clues"
        label={words.boldClues}
        usual={plan.value["large-print"] === true}
      />
      <div class="columns">
        <PerPageField place="answers-per-page" label={words.answersPerPage} />
        {has("per-page") && <PerPageField place="per-page" label={words.perPage} />}
        <TextField place="margin" label={words.margin} placeholder={words.marginExample} />
      </div>
      <TextField
        place="line-weights"
        label={words.lines}
        hint={words.linesHint}
        placeholder="1,3"
      />
      {!has("service") && <SwitchField place="bookmarks" label={words.bookmarks} usual />}
    </Group>
  );
}
