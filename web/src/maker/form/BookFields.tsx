/** The fields for the front and back pages of a book. */

import { GRID_LOGO } from "../plan/file-names";
import { OFF, textAt } from "../plan/table";
import { t } from "../text";
import { attachAt, attachPagePictures } from "../work/attaching";
import { pagePictures } from "../work/files";
import { plan, set, work } from "../work/work";
import { Group, SwitchField, TextField } from "./controls";
import { FieldGroup } from "./Field";
import { FilePicker } from "./FilePicker";
import { FilesField, PICTURE_TYPES, UnnamedFileRows } from "./FilesField";

export function BookFields() {
  const words = t.value.book;
  const logo = textAt(plan.value, "logo");
  const isGrid = logo.toLowerCase() === GRID_LOGO;
  return (
    <Group title={words.group}>
      <SwitchField place="how-to-solve" label={words.howToSolve} hint={words.howToSolveHint} />
      <SwitchField place="openers" label={words.openers} />
      <TextField place="imprint" label={words.imprint} hint={words.imprintHint} rows={3} />
      <OwnPages place="front" />
      <OwnPages place="back" />
      <PagePictures />
      {(!logo || isGrid) && (
        <SwitchField
          place={isGrid ? "logo" : `${OFF}logo`}
          label={words.gridLogo}
          isOn={isGrid}
          onSwitch={(isOn) => set("logo", isOn ? GRID_LOGO : undefined)}
        />
      )}
      {!isGrid && (
        <FilesField
          place="logo"
          label={words.logo}
          addLabel={logo ? t.value.files.replace : words.choosePicture}
          accept={PICTURE_TYPES}
          isSingle
        />
      )}
    </Group>
  );
}

function OwnPages({ place }: { place: "front" | "back" }) {
  const words = t.value.book;
  const { label, name, sample } = words[place];
  return (
    <FilesField
      place={place}
      label={label}
      hint={place in plan.value ? words.markdownHint : undefined}
      addLabel={words.addMarkdown}
      accept=".md,.markdown,.txt,text/markdown,text/plain"
      isOrdered
    >
      <button
        type="button"
        class="button"
        onClick={() => attachAt(place, [new File([sample], name)])}
      >
        {words.write}
      </button>
    </FilesField>
  );
}

function PagePictures() {
  const words = t.value.book;
  const pictures = pagePictures(work.value);
  if (pictures.length === 0 && !("front" in plan.value || "back" in plan.value)) return null;
  return (
    <FieldGroup place={`${OFF}page-pictures`} label={words.pictures} hint={words.picturesHint}>
      <UnnamedFileRows files={pictures} />
      <div class="buttons">
        <FilePicker
          label={t.value.symbols.addPictures}
          accept={PICTURE_TYPES}
          isMany
          onFiles={attachPagePictures}
        />
      </div>
    </FieldGroup>
  );
}
