import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call } from "../api.ts";
import { readPastedKey } from "../keys.ts";
import { Alert, submits, useAction } from "../ui/action.tsx";
import { Heading } from "../ui/heading.tsx";
import { addHostKey, signInTrouble } from "./hosting.ts";

/** The desk, to a browser that holds no host's key. */
export function NoKey(): JSX.Element {
  const [typed, setTyped] = useState("");
  const action = useAction();
  async function signIn(): Promise<void> {
    const token = readPastedKey(typed);
    await call("GET /api/host", { token });
    signInTrouble.value = "";
    addHostKey(token);
  }
  return (
    <div class="stack narrow">
      <Heading>The host's desk</Heading>
      <p>Here a teacher or a club's host runs a room of their own. Open your host's link, or paste your key.</p>
      <form class="card stack tight" onSubmit={submits(action, signIn)}>
        <div class="row entry">
          <label class="field">
            Host's key
            <input
              type="password"
              autocomplete="off"
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          </label>
          <button type="submit" aria-busy={action.busy}>
            Open the desk
          </button>
        </div>
        <Alert>{action.error}</Alert>
      </form>
      <p class="muted">
        The hall's owner can make you a new link. The owner's own link and key are printed when a new hall first starts,
        and <kbd>dice-hall host-key</kbd> makes new ones.
      </p>
    </div>
  );
}
