/** What stands for the digits, in the whole plan or in one section. */

import { WordedError } from "../../text/message";
import { listAt, OFF, sectionsOf, switched, textAt, valueAt, withValue } from "../plan/table";
import { t } from "../text";
import { attachAt } from "../work/attaching";
import { asSymbol } from "../work/symbol-picture";
import { edit, plan } from "../work/work";
import { type Options, SelectField, TextField } from "./controls";
import { FilesField } from "./FilesField";

/** As many as the largest grid has rows. */
const MOST_PICTURES = 25;

export function SymbolFields({ section }: { section?: number }) {
  const words = t.value.symbols;
  const prefix = section === undefined ? "" : `section.${section}.`;
  const [named, word, pictures] = [`${prefix}symbols`, `${prefix}word`, `${prefix}pictures`];
  const has = (place: string) => valueAt(plan.value, place) !== undefined;
  const kind = has(pictures) ? "pictures" : has(word) ? "word" : undefined;
  const kinds = Object.entries(words.kinds);
  const options: Options = section === undefined ? kinds : [["", words.asOthers], ...kinds];

  function pick(chosen: string) {
    const size = textAt(sectionsOf(plan.peek())[section ?? 0] ?? {}, "size") || "9";
    const first = { word: words.sampleWords[size] ?? "", pictures: [] };
    edit((old) => {
      const bare = withValue(switched(old, [word, pictures], false), named, undefined);
      if (chosen !== "word" && chosen !== "pictures") {
        return withValue(bare, named, chosen || undefined);
      }
      const earlier = valueAt(bare, prefix + OFF + chosen);
      return withValue(
        switched(bare, [prefix + chosen], true),
        prefix + chosen,
        earlier ?? first[chosen],
      );
    });
  }

  async function addPictures(files: File[]) {
    if (listAt(plan.peek(), pictures).length + files.length > MOST_PICTURES) {
      throw new WordedError(t.value.errors.manyPictures(MOST_PICTURES));
    }
    const scaled = [];
    for (const file of files) scaled.push(await asSymbol(file));
    await attachAt(pictures, scaled);
  }

  return (
    <>
      <SelectField
        place={named}
        label={words.label}
        options={options}
        usual={section === undefined ? "digits" : ""}
        chosen={kind}
        onPick={pick}
      />
      {has(word) && <TextField place={word} label={words.word} hint={words.wordHint} isKept />}
      {has(pictures) && (
        <FilesField
          place={pictures}
          label={words.pictures}
          hint={words.picturesHint}
          addLabel={words.addPictures}
          accept="image/*"
          onFiles={addPictures}
          onChange={(names) => edit((it) => withValue(it, pictures, names))}
        />
      )}
    </>
  );
}
