import type { JSX } from "preact";
import { JOIN_CODE_LENGTH, readCode, SIGN_IN_CODE_LENGTH } from "../../shared/rooms/codes.ts";
import { call, queryString } from "../client/api.ts";
import { go, place } from "../client/router.ts";
import { goBackFromSignIn } from "../client/way-back.ts";
import { keyForCode, signIn } from "../state/keys.ts";
import { EntryForm } from "./entry-form.tsx";

async function enter(typed: string): Promise<void> {
  const code = readCode(typed);
  const { length } = code.replaceAll("-", "");
  if (length === JOIN_CODE_LENGTH) {
    // The join screen also checks the code, but checking here shows a typing mistake beside the field.
    await call("GET /api/rooms", { query: { code } });
    return go(`#/join/${code}${queryString({ back: place.peek().query.get("back") })}`);
  }
  if (length !== SIGN_IN_CODE_LENGTH) {
    throw new Error(
      `A join code has ${JOIN_CODE_LENGTH} characters, and a sign-in code has ${SIGN_IN_CODE_LENGTH}. This has ${length}.`,
    );
  }
  await signIn(await keyForCode(code));
  goBackFromSignIn();
}

/** One field that takes either a room's join code or a sign-in code. */
export function CodeForm({ heading }: { heading?: string }): JSX.Element {
  return (
    <div class="card stack tight">
      {heading && <h2>{heading}</h2>}
      <EntryForm kind="code" label="Code" button="Use the code" onEnter={enter} />
      <small>The join code from your host, or the sign-in code on your card or your other device.</small>
    </div>
  );
}
