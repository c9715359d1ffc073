/** Fields that each edit one key of the open plan. */

import type { ComponentChildren } from "preact";
import { common } from "../../text/common";
import { textAt, valueAt, withValue } from "../plan/table";
import { edit, plan, set } from "../work/work";
import { Field, type FieldProps } from "./Field";

export function TextField(
  props: FieldProps & {
    placeholder?: string;
    rows?: number;
    /**
     * The key stays in the plan when its text is cleared, because the field shows only if it is
     * there.
     */
    isKept?: boolean;
  },
) {
  const { place, placeholder, rows, isKept } = props;
  const shared = {
    value: textAt(plan.value, place),
    placeholder,
    maxLength: rows ? 20_000 : 1000,
    onInput: ({ currentTarget: { value } }: { currentTarget: { value: string } }) =>
      isKept ? edit((it) => withValue(it, place, value)) : set(place, value),
  };
  return (
    <Field {...props}>
      {(attributes) =>
        rows ? (
          <textarea {...attributes} {...shared} rows={rows} />
        ) : (
          <input {...attributes} {...shared} type="text" autocomplete="off" />
        )
      }
    </Field>
  );
}

/** A whole number is stored as one. Anything else is stored as typed, for the engine to refuse. */
function numberOrText(text: string): number | string {
  // A Chinese keyboard may type digits of full width.
  const plain = text.normalize("NFKC");
  return /^[1-9]\d{0,8}$/.test(plain) ? Number(plain) : text;
}

export function CountField(props: FieldProps & { placeholder?: string | undefined }) {
  return (
    <Field {...props}>
      {(attributes) => (
        <input
          {...attributes}
          type="text"
          inputMode="numeric"
          autocomplete="off"
          maxLength={9}
          placeholder={props.placeholder}
          value={textAt(plan.value, props.place)}
          onInput={(event) => set(props.place, numberOrText(event.currentTarget.value))}
        />
      )}
    </Field>
  );
}

/** Each value with its name. Choosing the empty value removes the key from the plan. */
export type Options = readonly (readonly [value: string, name: string])[];

export function SelectField(
  props: FieldProps & {
    options: Options;
    /** The option that applies when the plan lacks the key. */
    usual?: string;
    chosen?: string;
    onPick?(value: string): void;
    children?: ComponentChildren;
  },
) {
  const { place, options, usual = "" } = props;
  const given = props.chosen ?? (textAt(plan.value, place) || usual);
  const known = options.find(([value]) => value === given.trim().toLowerCase());
  // An opened plan may have a value that is not on offer, and then it is shown as it is.
  const all: Options = known ? options : [...options, [given, given || common.value.auto]];
  const { onPick = (value) => set(place, numberOrText(value)) } = props;
  return (
    <Field {...props}>
      {(attributes) => (
        <>
          <select
            {...attributes}
            value={known?.[0] ?? given}
            onChange={(event) => onPick(event.currentTarget.value)}
          >
            {all.map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
          {props.children}
        </>
      )}
    </Field>
  );
}

export function SwitchField(
  props: FieldProps & {
    /** Whether it is on when the plan lacks the key. */
    usual?: boolean;
    isOn?: boolean;
    onSwitch?(isOn: boolean): void;
  },
) {
  const { place, usual = false } = props;
  const { isOn = (valueAt(plan.value, place) ?? usual) === true } = props;
  const { onSwitch = (now) => set(place, now === usual ? undefined : now) } = props;
  return (
    <Field {...props} isSwitch>
      {(attributes) => (
        <input
          {...attributes}
          type="checkbox"
          checked={isOn}
          onChange={(event) => onSwitch(event.currentTarget.checked)}
        />
      )}
    </Field>
  );
}

const PER_PAGE = ["1", "2", "4", "6", "9", "12", "20"];

export function PerPageField(props: FieldProps) {
  const options: Options = [["", common.value.auto], ...PER_PAGE.map((it) => [it, it] as const)];
  return <SelectField {...props} options={options} />;
}

/** A part of the form that folds. */
export function Group(props: { title: string; isOpen?: boolean; children: ComponentChildren }) {
  return (
    <details class="group" open={props.isOpen}>
      <summary>
        <h2>{props.title}</h2>
      </summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}
