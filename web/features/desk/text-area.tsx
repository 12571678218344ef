import type { ComponentChildren, ComponentProps, JSX } from "preact";

type TextAreaProps = Omit<ComponentProps<"textarea">, "onChange"> & {
  label: ComponentChildren;
  /** Called at each keystroke. */
  onChange: (text: string) => void;
};

/** A labelled `<textarea>`, which takes the remaining props. */
export function TextArea({ label, onChange, ...rest }: TextAreaProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <textarea dir="auto" {...rest} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}
