import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Alert, submits, useAction } from "../ui/action.tsx";
import { Sentence } from "../ui/name.tsx";
import { isolated } from "../ui/names.ts";
import { changeRoom, type Hosted } from "./hosting.ts";

/** The hall keeps only a hash of a removed name, so it has no list to choose from. */
export function LetBack(hosted: Hosted): JSX.Element {
  const [name, setName] = useState("");
  const [allowed, setAllowed] = useState("");
  const action = useAction();
  async function letBack(): Promise<void> {
    await changeRoom(hosted, { letBack: name });
    setAllowed(name.trim());
    setName("");
  }
  return (
    <details>
      <summary>Let a removed name back</summary>
      <form class="stack tight" onSubmit={submits(action, letBack)}>
        <div class="row entry">
          <label class="field">
            Removed name
            <input
              required
              dir="auto"
              autocomplete="off"
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
            />
          </label>
          <button type="submit" aria-busy={action.busy}>
            Let it back
          </button>
        </div>
        <Alert>{action.error}</Alert>
        <p role="status">{allowed && <Sentence>{`Someone can now join as ${isolated(allowed)}.`}</Sentence>}</p>
      </form>
    </details>
  );
}
