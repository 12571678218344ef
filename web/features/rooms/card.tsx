import type { JSX } from "preact";
import { readCode } from "../../../shared/rooms/codes.ts";
import { roomOf } from "../../../shared/rooms/terms.ts";
import { isRefusal } from "../../client/api.ts";
import type { Place } from "../../client/router.ts";
import { useLoad } from "../../client/use-live.ts";
import { goBackFromSignIn } from "../../client/way-back.ts";
import { Alert } from "../../common/action.tsx";
import { CodeForm } from "../../common/code-form.tsx";
import { EntryForm } from "../../common/entry-form.tsx";
import { Heading } from "../../common/heading.tsx";
import { Loaded } from "../../common/loaded.tsx";
import { keyring, wasUsedHere } from "../../state/keyring.ts";
import { type Key, keyForCode, signIn } from "../../state/keys.ts";
import { roomId } from "../../state/room.ts";

const CHARACTERS_ASKED = 4;

async function finish(key: Key): Promise<void> {
  await signIn(key);
  if (location.hash === "#/join") goBackFromSignIn();
}

/**
 * Signs in with a link's code. If that card has been used on this device before, someone else may have opened the link
 * from the browser's history, so this returns the key for a further check instead.
 */
async function followLink(code: string): Promise<Key | null> {
  // Takes the code out of the address and the Back history, because anyone who has it can sign in.
  history.replaceState(null, "", "#/join");
  const key = await keyForCode(code);
  const held = keyring.value.find(({ token }) => token === key.token);
  const isHere = held && (held.ownDevice || roomOf(held) === roomId.value);
  if (key.savedAs === "card" && wasUsedHere(key.token) && !isHere) return key;
  await finish(key);
  return null;
}

function CardCheck({ code, onPassed }: { code: string; onPassed: () => Promise<void> }): JSX.Element {
  async function check(typed: string): Promise<void> {
    const end = readCode(typed);
    if (end.length < CHARACTERS_ASKED || !readCode(code).endsWith(end))
      throw new Error("Those are not the last four characters of this code.");
    await onPassed();
  }
  return (
    <div class="card stack tight">
      <p>This link has been used on this device before. To show that it is yours, look at the code on your card.</p>
      <EntryForm kind="code" label="Last four characters of the code" button="Sign in" onEnter={check} />
    </div>
  );
}

/** The screen at `#/card/CODE`, which the QR code on a card, or from "Add a device", opens. */
export default function CardScreen({ id }: Place): JSX.Element {
  const signing = useLoad(() => followLink(id), []);
  const { error } = signing;
  return (
    <div class="stack narrow">
      <Heading>Sign in</Heading>
      {error && isRefusal(error) ? (
        <>
          <Alert>{error.message}</Alert>
          <CodeForm />
        </>
      ) : (
        <Loaded from={signing}>{(key) => key && <CardCheck code={id} onPassed={() => finish(key)} />}</Loaded>
      )}
    </div>
  );
}
