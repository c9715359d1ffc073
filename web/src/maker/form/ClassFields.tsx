import { Choices, toggled } from "../../ui/Choices";
import { styleOf } from "../plan/style";
import { namesAt } from "../plan/table";
import { t } from "../text";
import { plan, set } from "../work/work";
import { CountField, Group, SwitchField } from "./controls";
import { FieldGroup } from "./Field";

export function ClassFields() {
  const words = t.value.classroom;
  const usual = styleOf(plan.value) === "sheet" ? [] : ["name", "date"];
  const stated = "fields" in plan.value ? namesAt(plan.value, "fields") : usual;
  const chosen = stated.filter((name) => name !== "none");
  const blanks: Record<string, string> = words.blanks;

  function toggle(blank: string) {
    const ordered = Object.keys(blanks).filter((it) => toggled(chosen, blank).includes(it));
    set("fields", ordered.length > 0 ? ordered : "none");
  }

  return (
    <Group title={words.group} isOpen>
      <CountField place="sheets" label={words.sheets} hint={words.sheetsHint} placeholder="1" />
      <FieldGroup place="fields">
        <Choices
          legend={words.fields}
          options={Object.keys(blanks)}
          chosen={chosen}
          name={(blank) => blanks[blank] ?? blank}
          onPick={toggle}
        />
      </FieldGroup>
      <SwitchField place="tiles" label={words.tiles} hint={words.tilesHint} />
    </Group>
  );
}
