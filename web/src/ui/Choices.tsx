/** A labelled row of radio buttons or checkboxes that look like chips. */

import { useId } from "preact/hooks";
import "./choices.css";

interface Props<Value> {
  legend: string;
  options: readonly Value[];
  /** One value makes radio buttons, and a list makes checkboxes. */
  chosen: Value | readonly Value[];
  name(value: Value): string;
  isOffered?(value: Value): boolean;
  onPick(value: Value): void;
}

export function Choices<Value extends string | number>(props: Props<Value>) {
  const { legend, options, chosen, name, isOffered, onPick } = props;
  const group = useId();
  const isMany = typeof chosen === "object";
  return (
    <fieldset class="choices">
      <legend>{legend}</legend>
      <div data-count={options.length}>
        {options.map((value) => (
          <label key={value}>
            <input
              type={isMany ? "checkbox" : "radio"}
              name={group}
              checked={isMany ? chosen.includes(value) : chosen === value}
              disabled={isOffered?.(value) === false}
              onChange={() => onPick(value)}
            />
            {name(value)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function toggled<Value>(list: readonly Value[], value: Value): Value[] {
  return list.includes(value) ? list.filter((other) => other !== value) : [...list, value];
}
