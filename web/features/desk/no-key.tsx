import type { JSX } from "preact";
import { call } from "../../client/api.ts";
import { EntryForm } from "../../common/entry-form.tsx";
import { Heading } from "../../common/heading.tsx";
import { readPastedKey } from "../../state/keys.ts";
import { addHostKey, signInTrouble } from "./hosting.ts";

async function signIn(typed: string): Promise<void> {
  const token = readPastedKey(typed);
  await call("GET /api/host", { token });
  signInTrouble.value = "";
  addHostKey(token);
}

/** The desk, to a browser that holds no host's key. */
export function NoKey(): JSX.Element {
  return (
    <div class="stack narrow">
      <Heading>The host's desk</Heading>
      <p>Here a teacher or a club's host runs a room of their own. Open your host's link, or paste your key.</p>
      <div class="card">
        <EntryForm kind="key" label="Host's key" button="Open the desk" onEnter={signIn} />
      </div>
      <p class="muted">
        The hall's owner can make you a new link. The owner's own link and key are printed when a new hall first starts,
        and <kbd>dice-hall host-key</kbd> makes new ones.
      </p>
    </div>
  );
}
