/** The fields of one section: which puzzles it has, and how many. */

import { common } from "../../text/common";
import { nameIn } from "../../text/format";
import { switched, textAt, valueAt, withValue } from "../plan/table";
import { names, t } from "../text";
import { attachAt } from "../work/attaching";
import { edit, plan } from "../work/work";
import {
  CountField,
  type Options,
  PerPageField,
  SelectField,
  SwitchField,
  TextField,
} from "./controls";
import { FieldGroup } from "./Field";
import { FilesField } from "./FilesField";
import { SymbolFields } from "./SymbolFields";
import { VariantsField, variantsAt } from "./VariantsField";

/** The keys that say how to generate, which have no meaning for the puzzles of a file. */
const GENERATING_KEYS = [
  ...["count", "difficulty", "technique", "lesson", "rating"],
  ...["clues", "symmetry", "minimal", "all-given"],
];

/** Where the keys of a section lie in the plan, and which of them are set. */
function keysOf(at: number) {
  const place = (key: string) => `section.${at}.${key}`;
  return { place, has: (key: string) => valueAt(plan.value, place(key)) !== undefined };
}

function optionsOf(table: Record<string, string>, keys = Object.keys(table)): Options {
  return keys.map((key) => [key, nameIn(table, key)]);
}

export function Section({ at }: { at: number }) {
  const words = t.value.section;
  const { place, has } = keysOf(at);
  const isFromFile = has("file");
  const isClassSet = valueAt(plan.value, "sheets") !== undefined;
  const sizes = names.value.sizes.map((size) => [`${size}`, `${size}×${size}`] as const);
  const isLesson = valueAt(plan.value, place("lesson")) === true;

  async function takeFile(files: File[]) {
    await attachAt(place("file"), files, true);
    if (!isFromFile) edit((it) => switched(it, GENERATING_KEYS.map(place), false));
  }

  const dropFile = () =>
    edit((it) =>
      switched(withValue(it, place("file"), undefined), GENERATING_KEYS.map(place), true),
    );

  const file = (
    <FilesField
      place={place("file")}
      label={words.file}
      hint={isFromFile ? undefined : words.fileHint}
      addLabel={isFromFile ? t.value.files.replace : words.chooseFile}
      isSingle
      onFiles={takeFile}
      onChange={dropFile}
    />
  );

  return (
    <FieldGroup place={`section.${at}`}>
      <div class="stack">
        {isFromFile && file}
        {isLesson && <TechniqueField at={at} />}
        <div class="columns">
          {!isFromFile && (
            <SelectField
              place={place("difficulty")}
              label={words.level}
              options={[...optionsOf(names.value.difficulties), ["", words.anyLevel]]}
            />
          )}
          <SelectField
            place={place("size")}
            label={words.size}
            options={isFromFile ? [["", common.value.auto], ...sizes] : sizes}
            usual={isFromFile ? "" : "9"}
          />
          <CountField
            place={place("count")}
            label={isClassSet ? words.countOnSheet : words.count}
            placeholder={isFromFile ? words.all : undefined}
          />
        </div>
        <div class="columns wide-first">
          <VariantsField place={place("variant")} />
          <PerPageField place={place("per-page")} label={words.perPage} />
        </div>
        <details class="more">
          <summary>{words.more}</summary>
          <div class="stack">
            <TextField place={place("title")} label={words.title} />
            <TextField place={place("intro")} label={words.intro} hint={words.introHint} rows={2} />
            <SymbolFields section={at} />
            {!isFromFile && !isLesson && <TechniqueField at={at} />}
            {!isFromFile && <GeneratingFields at={at} />}
            {!isFromFile && file}
          </div>
        </details>
      </div>
    </FieldGroup>
  );
}

function TechniqueField({ at }: { at: number }) {
  const words = t.value.section;
  const { place } = keysOf(at);
  const { practice, rarePractice, techniqueVariants, techniques } = names.value;
  const variants = variantsAt(place("variant"));
  const offered = practice.filter((technique) => {
    const needs = techniqueVariants[technique];
    return needs.length === 0 || needs.some((variant) => variants.includes(variant));
  });
  const chosen = textAt(plan.value, place("technique"));

  // A technique decides the level, so the level is switched off while one is chosen.
  const pick = (technique: string) =>
    edit((old) => {
      const levelled = switched(old, [place("difficulty")], technique === "");
      const taught = technique ? levelled : withValue(levelled, place("lesson"), undefined);
      return withValue(taught, place("technique"), technique || undefined);
    });

  return (
    <SelectField
      place={place("technique")}
      label={words.technique}
      hint={rarePractice.some((it) => it === chosen) ? words.rare : undefined}
      options={[["", words.anyTechnique], ...optionsOf(techniques, offered)]}
      onPick={pick}
    />
  );
}

function GeneratingFields({ at }: { at: number }) {
  const words = t.value.section;
  const { place, has } = keysOf(at);
  const symmetries = optionsOf(words.symmetries, names.value.symmetries);
  return (
    <>
      {(has("technique") || has("lesson")) && (
        <SwitchField place={place("lesson")} label={words.lesson} hint={words.lessonHint} />
      )}
      <div class="columns">
        <SelectField
          place={place("symmetry")}
          label={words.symmetry}
          options={[["", common.value.auto], ...symmetries]}
        />
        <TextField place={place("clues")} label={words.clues} placeholder="28-32" />
      </div>
      <TextField place={place("rating")} label={words.rating} hint={words.ratingHint} />
      <SwitchField place={place("minimal")} label={words.minimal} />
      {(has("variant") || has("all-given")) && (
        <SwitchField place={place("all-given")} label={words.allGiven} hint={words.allGivenHint} />
      )}
    </>
  );
}
