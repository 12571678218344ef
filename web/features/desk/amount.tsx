import type { JSX } from "preact";
import { MOST_CHIPS } from "../../../shared/rooms/terms.ts";
import { Field } from "../../ui/field.tsx";

interface AmountProps {
  label: string;
  help?: string;
  /** The placeholder, which says what leaving the field empty means. Without it, the field is required. */
  empty?: string;
  readOnly?: boolean;
  min: number;
  max?: number;
  value: number | null;
  onChange: (value: number | null) => void;
}

/** A field for a whole number. Its value is null while it is empty. */
export function Amount({ help, empty, max = MOST_CHIPS, value, onChange, ...rest }: AmountProps): JSX.Element {
  return (
    <Field
      {...rest}
      type="number"
      inputMode="numeric"
      required={!empty}
      placeholder={empty}
      max={max}
      value={value ?? ""}
      onChange={(text) => onChange(text ? Number(text) : null)}
    >
      {help && <small>{help}</small>}
    </Field>
  );
}
