import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Alert, submits, useAction } from "./action.tsx";

const KINDS = {
  name: { dir: "auto", required: true },
  code: { autocapitalize: "characters", autocorrect: "off", spellcheck: false },
  key: { type: "password" },
} as const;

interface EntryFormProps {
  kind: keyof typeof KINDS;
  label: string;
  button: string;
  takesFocus?: boolean;
  /** What it throws is shown under the field. Otherwise the field is emptied. */
  onEnter: (typed: string) => Promise<void>;
}

function focus(field: HTMLInputElement | null): void {
  field?.focus();
}

/** One field and its button. */
export function EntryForm({ kind, label, button, takesFocus, onEnter }: EntryFormProps): JSX.Element {
  const [typed, setTyped] = useState("");
  const action = useAction();
  return (
    <form class="whole stack tight" onSubmit={submits(action, () => onEnter(typed).then(() => setTyped("")))}>
      <div class="row entry">
        <label class="field">
          {label}
          <input
            {...KINDS[kind]}
            ref={takesFocus ? focus : undefined}
            autocomplete="off"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <button type="submit" aria-busy={action.busy}>
          {button}
        </button>
      </div>
      <Alert>{action.error}</Alert>
    </form>
  );
}
