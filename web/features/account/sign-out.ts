import { profileOf } from "../../state/accounts.ts";
import type { Account } from "../../state/keyring.ts";
import { signOut } from "../../state/keys.ts";
import { betting } from "../../state/room.ts";
import { ask } from "../../ui/dialog.tsx";
import { isolated } from "../../ui/name-text.ts";

async function emptyClipboard(): Promise<void> {
  try {
    await navigator.clipboard.writeText("");
  } catch {
    // Over plain HTTP there is no clipboard API. This copies a space, since copying an empty string does nothing.
    const blank = (event: ClipboardEvent): void => {
      event.clipboardData?.setData("text/plain", " ");
      event.preventDefault();
    };
    document.addEventListener("copy", blank);
    document.execCommand("copy");
    document.removeEventListener("copy", blank);
  }
}

function warningsFor(account: Account): string[] {
  const name = isolated(account.name);
  const loss = account.room
    ? `To play as ${name} again, you will need a sign-in code from the host.`
    : `Unless another device is still signed in, nobody can play as ${name} again, and the ${betting.value ? "chips" : "results"} are lost.`;
  const bids = betting.value ? ", and any bid stays in play" : "";
  return [
    !account.savedAs && `The key has not been saved from this device. ${loss}`,
    profileOf(account)?.matchId && `${name} is in a match. Signing out does not leave it${bids}.`,
    account.copied && "The key has been on this device's clipboard, which will be emptied.",
  ].flatMap((warning) => warning || []);
}

/** Signs out, after a warning if anything would be lost. It clears the clipboard if the key was copied. */
export async function confirmSignOut(account: Account): Promise<void> {
  const text = warningsFor(account).join(" ");
  const title = account.savedAs || account.room ? "Sign out?" : "Sign out for good?";
  if (text && !(await ask({ title, text, yes: "Sign out", no: "Stay signed in" }))) return;
  if (account.copied) await emptyClipboard();
  signOut(account);
}
