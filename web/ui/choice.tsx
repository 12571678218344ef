import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import "./choice.css";

interface ChoiceProps<Value> {
  legend: ComponentChildren;
  options: readonly (readonly [value: Value, label: ComponentChildren])[];
  value: Value;
  onChange: (value: Value) => void;
}

/** Radio buttons styled as a row of push buttons. A `<small>` in a label goes on a line of its own. */
export function Choice<Value>({ legend, options, value, onChange }: ChoiceProps<Value>): JSX.Element {
  const group = useId();
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class="choice">
        {options.map(([each, label]) => (
          <label key={each}>
            <input type="radio" name={group} checked={each === value} onChange={() => onChange(each)} />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

type SelectProps<Value> = Omit<ChoiceProps<Value>, "legend"> & { label: string };

export function Select<Value>({ label, options, value, onChange }: SelectProps<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={String(value)}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex]?.[0] as Value)}
      >
        {options.map(([each, text]) => (
          // An option whose text equals its value is a player's name, which the browser must not translate.
          <option key={each} value={String(each)} translate={text !== each}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

interface CheckProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ComponentChildren;
}

export function Check({ checked, onChange, children }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      <span>{children}</span>
    </label>
  );
}
