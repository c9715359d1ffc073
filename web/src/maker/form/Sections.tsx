/** The list of the plan's sections, with the buttons that add, move and remove them. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon, IconButton } from "../../ui/Icon";
import { moved, sectionsOf, type Table } from "../plan/table";
import { MOST_SECTIONS, newSeed } from "../plan/toml";
import { t } from "../text";
import { plan, remove, set, work } from "../work/work";
import { Group, SwitchField } from "./controls";
import { FieldGroup } from "./Field";
import { Section } from "./Section";

export function Sections() {
  const words = t.value.section;
  const sections = sectionsOf(plan.value);
  const list = useRef<HTMLOListElement>(null);
  /** The selector of the heading that takes the focus after the list has changed. */
  const toFocus = useRef<string>(undefined);

  useLayoutEffect(() => {
    if (toFocus.current) list.current?.querySelector<HTMLElement>(toFocus.current)?.focus();
    toFocus.current = undefined;
  });

  function rearrange(changed: Table[], focused: number) {
    toFocus.current = `:scope > :nth-child(${focused + 1}) h3`;
    set("section", changed);
  }

  const removeSection = (at: number) =>
    remove(words.numbered(at + 1), () => rearrange(sections.toSpliced(at, 1), Math.max(0, at - 1)));

  function add() {
    const last = sections.at(-1) ?? {};
    const { size, variant, difficulty = "easy", count = 4, "per-page": perPage } = last;
    const keys = Object.entries({ difficulty, count, size, variant, "per-page": perPage });
    const next = Object.fromEntries(keys.filter(([, value]) => value !== undefined));
    rearrange([...sections, next], sections.length);
  }

  return (
    <Group title={words.group} isOpen>
      <FieldGroup place="section">
        <ol ref={list} key={work.value.id} class="sections">
          {sections.map((_, at) => (
            <li key={at}>
              <div class="section-head">
                <h3 tabIndex={-1}>{words.numbered(at + 1)}</h3>
                {at > 0 && (
                  <IconButton
                    icon="up"
                    label={words.raise(at + 1)}
                    onClick={() => rearrange(moved(sections, at, -1), at - 1)}
                  />
                )}
                {sections.length > 1 && (
                  <IconButton
                    icon="delete"
                    label={words.remove(at + 1)}
                    onClick={() => removeSection(at)}
                  />
                )}
              </div>
              <Section at={at} />
            </li>
          ))}
        </ol>
      </FieldGroup>
      <div class="buttons">
        <button
          type="button"
          class="button"
          disabled={sections.length >= MOST_SECTIONS}
          onClick={add}
        >
          <Icon name="plus" />
          {words.add}
        </button>
        <button type="button" class="button" onClick={() => set("seed", newSeed())}>
          <Icon name="shuffle" />
          {words.others}
        </button>
      </div>
      <SwitchField place="rising-effort" label={words.risingEffort} />
    </Group>
  );
}
