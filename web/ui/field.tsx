import type { ComponentChildren, ComponentProps, JSX } from "preact";

type FieldProps = Omit<ComponentProps<"input">, "onChange"> & {
  label: ComponentChildren;
  /** Called at each keystroke. */
  onChange: (text: string) => void;
};

/** A labelled `<input>`, which takes the remaining props. `children` go under it. */
export function Field({ label, onChange, children, ...rest }: FieldProps): JSX.Element {
  const attributes = rest as ComponentProps<"input">;
  return (
    <label class="field">
      {label}
      <input autocomplete="off" {...attributes} onInput={(event) => onChange(event.currentTarget.value)} />
      {children}
    </label>
  );
}
