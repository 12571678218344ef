import type { JSX } from "preact";
import { LESSON_IDLE_MINUTES } from "../../../shared/rooms/codes.ts";
import { type Account, addAccount } from "../../state/keyring.ts";
import { ask } from "../../ui/dialog.tsx";
import { isolated } from "../../ui/name-text.ts";
import { confirmSignOut } from "./sign-out.ts";

async function stay(account: Account): Promise<void> {
  const text = `Anyone who uses this device can then play as ${isolated(account.name)}. Do not choose this on a shared computer or tablet.`;
  const sure = await ask({ title: "Stay signed in here?", text, yes: "Stay signed in", no: "Only for this lesson" });
  if (sure) addAccount({ ...account, ownDevice: true });
}

/** Tells a player who signed in by card that the sign-in is temporary, and offers to make it permanent. */
export default function OwnDevice({ account, withSignOut }: { account: Account; withSignOut?: boolean }): JSX.Element {
  return (
    <>
      <small>
        You are signed in until you close this page, or leave it alone for {LESSON_IDLE_MINUTES} minutes. Your card
        signs you in again.
      </small>
      <div class="row fill">
        <button type="button" onClick={() => stay(account)}>
          This is my own device
        </button>
        {withSignOut && (
          <button type="button" onClick={() => confirmSignOut(account)}>
            Sign out
          </button>
        )}
      </div>
    </>
  );
}
