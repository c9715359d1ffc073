/** The fields for the language of the pages, their labels and their fonts. */

import { useEffect, useState } from "preact/hooks";
import type { Language } from "sudokiln/slim";
import { LANGUAGE_NAMES } from "../../text/common";
import { useFocusKeeper } from "../../ui/focus";
import { IconButton } from "../../ui/Icon";
import { Engine } from "../engine/engine";
import { report } from "../notice";
import { isTable, textAt, withValue } from "../plan/table";
import { t } from "../text";
import { edit, plan, set } from "../work/work";
import { Group, SelectField, TextField } from "./controls";
import { FilesField } from "./FilesField";

export function LanguageFields() {
  const words = t.value.language;
  return (
    <Group title={words.group}>
      <SelectField
        place="lang"
        label={words.lang}
        options={Object.entries(LANGUAGE_NAMES)}
        usual="en"
      />
      <Labels />
      <FilesField
        place="font"
        label={words.fonts}
        hint={words.fontsHint}
        addLabel={words.addFont}
        accept=".ttf,.otf,.ttc"
        isOrdered
      />
    </Group>
  );
}

/** Fetches the engine's built-in labels for a language, but not before `isWanted` is true. */
function useBuiltInLabels(lang: Language, isWanted: boolean): Map<string, string> | undefined {
  const [labels, setLabels] = useState<Map<string, string>>();
  useEffect(() => {
    if (!isWanted) return;
    // This starts a second worker, since the one that makes the pages may be busy for minutes.
    const engine = new Engine();
    engine
      .call("labels", lang)
      .then((all) => setLabels(new Map(all)))
      .catch((error) => engine.isEnded || report(error))
      .finally(() => engine.end());
    return () => engine.end();
  }, [lang, isWanted]);
  return labels;
}

function Labels() {
  const words = t.value.language;
  const own = isTable(plan.value.labels) ? Object.keys(plan.value.labels) : [];
  const focusKeeper = useFocusKeeper<HTMLDivElement>();
  const [isOpen, setOpen] = useState(false);
  const builtIn = useBuiltInLabels(
    textAt(plan.value, "lang").startsWith("zh") ? "zh" : "en",
    isOpen,
  );
  const offered = [...(builtIn ?? [])].filter(([name]) => !own.includes(name));
  const short = (text: string) => (text.length > 48 ? `${text.slice(0, 47)}…` : text);
  const remove = (name: string) =>
    edit((it) => withValue(it, own.length > 1 ? `labels.${name}` : "labels", undefined));
  return (
    <details class="more" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{words.labels}</summary>
      <div class="stack" {...focusKeeper}>
        {own.map((name) => (
          <div key={name} class="own-label">
            <TextField place={`labels.${name}`} label={short(builtIn?.get(name) ?? name)} isKept />
            <IconButton
              icon="close"
              label={t.value.files.remove(name)}
              onClick={() => remove(name)}
            />
          </div>
        ))}
        <SelectField
          place="labels"
          label={words.addLabel}
          hint={words.labelsHint}
          options={[
            ["", words.chooseLabel],
            ...offered.map(([name, text]) => [name, short(text)] as const),
          ]}
          chosen=""
          onPick={(name) => name && set(`labels.${name}`, builtIn?.get(name))}
        />
      </div>
    </details>
  );
}
