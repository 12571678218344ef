import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Field } from "../ui/field.tsx";
import { focusOnMount } from "../ui/focus.ts";
import { Alert, submits, useAction } from "./action.tsx";

export const ROOM_TITLE_INPUT = { dir: "auto", required: true, pattern: ".*\\S.*", maxLength: 60 } as const;

const KINDS = {
  name: { dir: "auto", required: true },
  code: { autocapitalize: "characters", autocorrect: "off", spellcheck: false },
  key: { type: "password" },
  roomTitle: ROOM_TITLE_INPUT,
} as const;

interface EntryFormProps {
  kind: keyof typeof KINDS;
  label: string;
  button: string;
  takesFocus?: boolean;
  /** The present value of a setting. Without one, the field starts empty and is emptied after each entry. */
  initial?: string;
  /** An error that it throws is shown under the field. */
  onEnter: (typed: string) => Promise<void>;
}

/** A form of one field and its submit button. */
export function EntryForm({ kind, label, button, takesFocus, initial, onEnter }: EntryFormProps): JSX.Element {
  const [typed, setTyped] = useState(initial ?? "");
  const action = useAction();
  const enter = (): Promise<unknown> => onEnter(typed).then(() => initial ?? setTyped(""));
  return (
    <form class="whole stack tight" onSubmit={submits(action, enter)}>
      <div class="row entry" data-kind={kind}>
        <Field
          {...KINDS[kind]}
          ref={takesFocus ? focusOnMount : undefined}
          label={label}
          value={typed}
          onChange={setTyped}
        />
        <button type="submit" aria-busy={action.busy}>
          {button}
        </button>
      </div>
      <Alert>{action.error}</Alert>
    </form>
  );
}
