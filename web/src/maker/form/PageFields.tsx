import { withStyle } from "../plan/style";
import { OFF, textAt, valueAt, withValue } from "../plan/table";
import { t } from "../text";
import { edit, plan } from "../work/work";
import { Group, SelectField, SwitchField, TextField } from "./controls";
import { SymbolFields } from "./SymbolFields";

/** The first value of the field for a custom paper size. */
const OWN_PAPER = "170x240mm";
/** Set while that field is in use, so that it stays even if a listed size is typed into it. */
const IS_OWN_PAPER = `${OFF}is-own-paper`;

export function PageFields() {
  const words = t.value.pages;
  return (
    <Group title={words.group} isOpen>
      <TextField place="title" label={words.title} />
      <TextField place="subtitle" label={words.subtitle} />
      <TextField place="author" label={words.author} />
      <div class="columns">
        <StyleField />
        <PaperField />
      </div>
      <SelectField
        place="answers"
        label={words.answers}
        options={Object.entries(words.answerPlaces)}
        usual="back"
      />
      <SymbolFields />
      <SwitchField place="large-print" label={words.largePrint} />
    </Group>
  );
}

function StyleField() {
  const words = t.value.pages;
  const pick = (chosen: string) => edit((old) => withStyle(old, chosen));
  const options = Object.entries(words.styles);
  return <SelectField place="style" label={words.style} options={options} onPick={pick} />;
}

/** A custom size is typed in a second field, which then shows any refusal of `paper`. */
function PaperField() {
  const words = t.value.pages;
  const paper = valueAt(plan.value, "paper") === undefined ? "a4" : textAt(plan.value, "paper");
  const named = paper.trim().toLowerCase();
  const isOwn = !Object.hasOwn(words.papers, named) || plan.value[IS_OWN_PAPER] === true;
  const pick = (chosen: string) =>
    edit((old) => {
      const marked = withValue(old, IS_OWN_PAPER, chosen === "own" || undefined);
      return withValue(marked, "paper", chosen === "own" ? OWN_PAPER : chosen);
    });
  return (
    <>
      <SelectField
        place={isOwn ? IS_OWN_PAPER : "paper"}
        label={words.paper}
        options={[...Object.entries(words.papers), ["own", words.ownPaper]]}
        chosen={isOwn ? "own" : named}
        onPick={pick}
      />
      {isOwn && (
        <div class="across">
          <TextField place="paper" label={words.paperSize} hint={words.paperHint} isKept />
        </div>
      )}
    </>
  );
}
