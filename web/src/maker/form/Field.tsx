/** The frame of every field: its label, its hint, and the refusal if it is the field at fault. */

import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";
import { classes } from "../../ui/classes";
import { MessageWords } from "../MessageWords";
import { t } from "../text";
import { supplyFiles } from "../work/attaching";
import { FilePicker } from "./FilePicker";
import { type Refusal, usePlace } from "./refusal";
import { messageId, unfold } from "./reveal";

export interface FieldProps {
  /** Its key in the plan, as `plan/table.ts` writes it. */
  place: string;
  label: string;
  hint?: string | undefined;
}

/** The attributes that connect a control with its label, hint and refusal. */
interface ControlAttributes {
  id: string;
  "aria-invalid": boolean;
  "aria-describedby": string | undefined;
}

function useControl({
  place,
  hint,
}: Omit<FieldProps, "label">): [ControlAttributes, ComponentChildren] {
  const [id, refusal] = [useId(), usePlace(place)];
  const described = [refusal && messageId(place), hint && `${id}-hint`].filter(Boolean).join(" ");
  const notes = (
    <>
      {refusal && <RefusalNote place={place} refusal={refusal} />}
      {hint && (
        <p id={`${id}-hint`} class="aside">
          {hint}
        </p>
      )}
    </>
  );
  return [{ id, "aria-invalid": !!refusal, "aria-describedby": described || undefined }, notes];
}

function RefusalNote({ place, refusal }: { place: string; refusal: Refusal }) {
  useLayoutEffect(() => void unfold(place), [place]);
  const { missingFile } = refusal;
  return (
    <div id={messageId(place)} class="message refusal">
      <MessageWords message={refusal} />
      {missingFile !== undefined && (
        <FilePicker
          label={t.value.files.supply}
          isMany
          onFiles={(files) => supplyFiles(missingFile, files)}
        />
      )}
    </div>
  );
}

/** A field with one control. `isSwitch` puts the control beside its label. */
export function Field(
  props: FieldProps & {
    isSwitch?: boolean;
    children(attributes: ControlAttributes): ComponentChildren;
  },
) {
  const [attributes, notes] = useControl(props);
  return (
    <div class={classes("field", { refused: attributes["aria-invalid"] })}>
      {props.isSwitch ? (
        <label class="flag" for={attributes.id}>
          {props.label}
          {props.children(attributes)}
        </label>
      ) : (
        <>
          <label for={attributes.id}>{props.label}</label>
          {props.children(attributes)}
        </>
      )}
      {notes}
    </div>
  );
}

/** A field with several controls. If it has no label, the controls must have their own. */
export function FieldGroup(
  props: Omit<FieldProps, "label"> & { label?: string; children: ComponentChildren },
) {
  const [attributes, notes] = useControl(props);
  const name = classes("field", { refused: attributes["aria-invalid"] });
  return props.label === undefined ? (
    <div class={name}>
      {props.children}
      {notes}
    </div>
  ) : (
    <fieldset class={name} aria-describedby={attributes["aria-describedby"]}>
      <legend>{props.label}</legend>
      {props.children}
      {notes}
    </fieldset>
  );
}
