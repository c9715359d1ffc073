/** A puzzle from elsewhere: pasted, read from a file, or typed into a grid. */

import { useMemo, useState } from "preact/hooks";
import { layout, type PuzzleRecord, parse, type Variant } from "sudokiln/slim";
import { digitsOf } from "../board/places";
import { StillBoard } from "../board/StillBoard";
import { requestInText } from "../play/link";
import {
  changeOwnPuzzle,
  ownPuzzle,
  setTypedCells,
  TYPED_SIZES,
  typedCells,
} from "../play/own-puzzle";
import { type Outcome, startInput, startRequest, startText } from "../play/start";
import type { OwnPuzzle } from "../storage/schema";
import { names, t } from "../text";
import type { Message } from "../text/message";
import { Choices } from "../ui/Choices";
import { MessageText } from "../ui/MessageText";
import { PuzzlePicker } from "./PuzzlePicker";
import { SizeChoice, VariantChoice } from "./RuleChoices";
import { StartForm } from "./StartForm";
import { TextFileButton } from "./TextFileButton";
import { TypingGrid } from "./TypingGrid";

export function EnterForm() {
  const words = t.value.start;
  const { how, text, size } = ownPuzzle.value;
  /** The puzzles in the text, once it has been read, and the one chosen among them. */
  const [read, setRead] = useState<{ ownPuzzle: OwnPuzzle; records: PuzzleRecord[] } | undefined>(
    undefined,
  );
  const [chosen, setChosen] = useState(0);
  const records = read?.ownPuzzle === ownPuzzle.value ? read.records : [];
  const offered = useMemo(variantsOfDigitsAlone, []);
  const variants = offered.filter((it) => ownPuzzle.value.variants.includes(it));
  const options = variants.length > 0 ? { variants } : {};

  async function start(): Outcome {
    if (how === "asGrid") return startInput(typedCells(), options);
    if (records.length > 1) return startInput(records[chosen] ?? "");
    const request = requestInText(text);
    if (request)
      return startRequest({ ...(variants[0] && { variants: `${variants}` }), ...request });
    setChosen(0);
    const asked = ownPuzzle.value;
    return startText(text, options, (records) => setRead({ ownPuzzle: asked, records }));
  }

  return (
    <StartForm start={start} content={ownPuzzle.value}>
      <Choices<OwnPuzzle["how"]>
        legend={words.how}
        options={["asText", "asGrid"]}
        chosen={how}
        name={(it) => words[it]}
        onPick={(how) => changeOwnPuzzle({ how })}
      />
      {how === "asText" ? (
        <TextEntry />
      ) : (
        <>
          <SizeChoice
            options={TYPED_SIZES}
            chosen={size}
            onPick={(size) => changeOwnPuzzle({ size })}
          />
          <TypingGrid options={options} />
          <div class="typing-help">
            <p class="aside">{words.gridHelp}</p>
            <button
              type="button"
              class="button"
              onClick={() => setTypedCells(typedCells().fill(0))}
            >
              {words.clear}
            </button>
          </div>
        </>
      )}
      {records.length > 1 && <PuzzlePicker records={records} chosen={chosen} onPick={setChosen} />}
      {records[chosen] && <Clashes record={records[chosen]} />}
      <VariantChoice
        options={offered}
        chosen={variants}
        onChange={(variants) => changeOwnPuzzle({ variants })}
      />
    </StartForm>
  );
}

/** The variants that need nothing but the givens: no marks, and no regions. */
function variantsOfDigitsAlone(): Variant[] {
  return (Object.keys(names.value.variants) as Variant[]).filter((variant) => {
    try {
      return !parse(".".repeat(81), { variants: [variant] }).all_given;
    } catch {
      return false;
    }
  });
}

function TextEntry() {
  const words = t.value.start;
  const [failure, setFailure] = useState<Message | undefined>(undefined);
  const setText = (text: string) => {
    changeOwnPuzzle({ text });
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
          value={ownPuzzle.value.text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <TextFileButton label={words.file} onText={setText} onFailure={setFailure} />
      {failure && <MessageText message={failure} />}
    </>
  );
}

/** The puzzle as it was read, if some of its givens clash. */
function Clashes({ record }: { record: PuzzleRecord }) {
  const rules = useMemo(() => layout(record), [record]);
  if (rules.conflicts.length === 0) return null;
  return (
    <div class="typing-grid" ref={showWhole}>
      <StillBoard layout={rules} givens={digitsOf(record.puzzle)} />
    </div>
  );
}

function showWhole(element: Element | null): void {
  element?.scrollIntoView({ block: "center" });
}
