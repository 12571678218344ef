import type { JSX } from "preact";
import { MOST_CHIPS } from "../../../shared/rooms/terms.ts";
import { Field } from "../../ui/field.tsx";

interface AmountProps {
  label: string;
  hint?: string;
  /** What an empty field means. Without it, a number is needed. */
  empty?: string;
  min: number;
  max?: number;
  value: number | null;
  onChange: (value: number | null) => void;
}

export function Amount({ label, hint, empty, min, max = MOST_CHIPS, value, onChange }: AmountProps): JSX.Element {
  return (
    <Field
      label={label}
      type="number"
      inputMode="numeric"
      required={!empty}
      placeholder={empty}
      min={min}
      max={max}
      value={value ?? ""}
      onChange={(text) => onChange(text ? Number(text) : null)}
    >
      {hint && <small>{hint}</small>}
    </Field>
  );
}
