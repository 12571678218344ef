import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { EntryForm } from "../../common/entry-form.tsx";
import { Sentence } from "../../ui/name.tsx";
import { isolated } from "../../ui/names.ts";
import { changeRoom, type Hosted } from "./hosting.ts";

/** The hall keeps only a hash of a removed name, so it has no list to choose from. */
export function LetBack(hosted: Hosted): JSX.Element {
  const [allowed, setAllowed] = useState("");
  async function letBack(name: string): Promise<void> {
    await changeRoom(hosted, { letBack: name });
    setAllowed(name.trim());
  }
  return (
    <details>
      <summary>Let a removed name back</summary>
      <EntryForm kind="name" label="Removed name" button="Let it back" onEnter={letBack} />
      <p role="status">{allowed && <Sentence>{`Someone can now join as ${isolated(allowed)}.`}</Sentence>}</p>
    </details>
  );
}
