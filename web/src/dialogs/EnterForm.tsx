/** A puzzle from elsewhere: pasted, read from a file, or typed into a grid. */

import { useState } from "preact/hooks";
import type { Variant } from "sudokiln";
import { draft, type Message } from "../play/screen";
import { startInput } from "../play/start";
import { t } from "../text";
import { Choices } from "../ui/Choices";
import { FileButton } from "../ui/FileButton";
import { MessageText } from "../ui/MessageText";
import { SizeChoice, VariantChoice } from "./RuleChoices";
import { StartForm } from "./StartForm";
import { TypingGrid } from "./TypingGrid";

const blankGrid = (size: number) => new Array<number>(size * size).fill(0);

export function EnterForm() {
  const words = t.value.start;
  const [how, setHow] = useState<"asText" | "asGrid">("asText");
  const [cells, setCells] = useState(() => blankGrid(9));
  const [variants, setVariants] = useState<Variant[]>([]);
  const options = variants.length > 0 ? { variants } : {};
  return (
    <StartForm start={() => startInput(how === "asText" ? draft.value : cells, options)}>
      <Choices<typeof how>
        legend={words.how}
        options={["asText", "asGrid"]}
        chosen={how}
        name={(it) => words[it]}
        onPick={setHow}
      />
      {how === "asText" ? (
        <TextEntry />
      ) : (
        <>
          <SizeChoice
            options={[4, 6, 9]}
            chosen={Math.sqrt(cells.length)}
            onPick={(size) => setCells(blankGrid(size))}
          />
          <TypingGrid cells={cells} onChange={setCells} />
        </>
      )}
      <VariantChoice options={["diagonal", "windoku"]} chosen={variants} onChange={setVariants} />
    </StartForm>
  );
}

function TextEntry() {
  const words = t.value.start;
  const [failure, setFailure] = useState<Message | undefined>(undefined);
  const setDraft = (text: string) => {
    draft.value = text;
    setFailure(undefined);
  };
  return (
    <>
      <label class="field">
        <span>{words.text}</span>
        <textarea
          rows={5}
          required
          spellcheck={false}
          autocapitalize="off"
          placeholder={words.textHelp}
          value={draft.value}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
      </label>
      <FileButton label={words.file} onText={setDraft} onFailure={setFailure} />
      {failure && <MessageText message={failure} />}
    </>
  );
}
