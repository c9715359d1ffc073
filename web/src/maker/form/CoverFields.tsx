/** The fields for a book's cover and its print service. */

import { COVER_KEYS } from "../plan/style";
import { switched, valueAt, withValue } from "../plan/table";
import { t } from "../text";
import { edit, plan, set } from "../work/work";
import { Group, SelectField, SwitchField, TextField } from "./controls";
import { FieldGroup } from "./Field";
import { FilesField, PICTURE_TYPES } from "./FilesField";

/** The print crate does not publish its colours, so a test compares these with real covers. */
const COLOURS = {
  navy: "#163462",
  teal: "#0b5d66",
  green: "#1c5c3a",
  red: "#a31f2b",
  purple: "#4a2a78",
  orange: "#f79a3e",
  yellow: "#ffd44d",
  black: "#141414",
  white: "#ffffff",
};
type Colour = keyof typeof COLOURS;

export function CoverFields() {
  const words = t.value.cover;
  const hasCover = plan.value.cover === true || COVER_KEYS.some((key) => key in plan.value);
  const switchCover = (isOn: boolean) =>
    edit((it) => withValue(switched(it, COVER_KEYS, isOn), "cover", isOn || undefined));
  return (
    <Group title={words.group}>
      <SwitchField
        place="service"
        label={words.kdp}
        hint={words.kdpHint}
        isOn={"service" in plan.value}
        onSwitch={(isOn) => set("service", isOn ? "kdp" : undefined)}
      />
      <SwitchField
        place="cover"
        label={words.cover}
        hint={words.coverHint}
        isOn={hasCover}
        onSwitch={switchCover}
      />
      {hasCover && (
        <>
          <ColourField />
          <TextField place="cover-text" label={words.text} hint={words.textHint} rows={4} />
          <FilesField
            place="cover-picture"
            label={words.picture}
            addLabel={
              "cover-picture" in plan.value ? t.value.files.replace : t.value.book.choosePicture
            }
            accept={PICTURE_TYPES}
            isSingle
          />
        </>
      )}
      <SelectField
        place="paper-type"
        label={words.paperType}
        hint={words.paperTypeHint}
        options={Object.entries(words.paperTypes)}
        usual="white"
      />
    </Group>
  );
}

function ColourField() {
  const words = t.value.cover;
  const place = "cover-colour";
  const chosen = String(valueAt(plan.value, place) ?? "navy").toLowerCase();
  const code = Object.hasOwn(COLOURS, chosen)
    ? COLOURS[chosen as Colour]
    : chosen.replace(/^#?/, "#");
  return (
    <FieldGroup place={place} label={words.colour}>
      <div class="swatches">
        {(Object.keys(COLOURS) as Colour[]).map((colour) => (
          <input
            key={colour}
            type="radio"
            name={place}
            aria-label={words.colours[colour]}
            title={words.colours[colour]}
            style={{ background: COLOURS[colour] }}
            checked={colour === chosen}
            onChange={() => set(place, colour)}
          />
        ))}
        <label>
          <input
            type="color"
            value={code}
            onChange={(event) => set(place, event.currentTarget.value)}
          />
          {words.ownColour}
        </label>
      </div>
    </FieldGroup>
  );
}
