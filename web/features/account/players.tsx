import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { returnFromSignIn } from "../../client/router.ts";
import { Alert, submits, useAction } from "../../common/action.tsx";
import { CodeForm } from "../../common/code-form.tsx";
import { Heading } from "../../common/heading.tsx";
import { NameForm } from "../../common/name-form.tsx";
import { accounts, chosenName, current, profileOf } from "../../state/accounts.ts";
import { type Account, amendAccount, lessonAccounts } from "../../state/keyring.ts";
import { readPastedKey, saveKeyFile, signIn } from "../../state/keys.ts";
import { Chips } from "../../ui/chips.tsx";
import { Copy } from "../../ui/copy.tsx";
import { useKeptFocus } from "../../ui/focus.ts";
import { Name } from "../../ui/name.tsx";
import { DeviceCode } from "./other-device.tsx";
import OwnDevice from "./own-device.tsx";
import { confirmSignOut } from "./sign-out.ts";

const markSaved = (account: Account): void => amendAccount(account, { savedAs: account.savedAs ?? "key" });

function download(account: Account): void {
  saveKeyFile(`Key of ${account.name}`, account.token);
  markSaved(account);
}

const SAFETY = { key: "key saved", card: "has a card" };

function Player({ account }: { account: Account }): JSX.Element {
  const [shown, setShown] = useState<"key" | "code">();
  const toggle = (part: typeof shown) => () => setShown(shown === part ? undefined : part);
  const profile = profileOf(account);
  return (
    <section class="card stack tight" aria-label={account.name}>
      <div class="row">
        <h2 class="grow">
          <Name>{account.name}</Name>
        </h2>
        {profile && <Chips count={profile.chips} />}
      </div>
      <p class="row">
        {account === current.value && <span class="tag">playing now</span>}
        <span class={account.savedAs ? "tag good" : "tag bad"}>
          {account.savedAs ? SAFETY[account.savedAs] : "key not saved"}
        </span>
      </p>
      {lessonAccounts.value.includes(account) && <OwnDevice account={account} />}
      <div class="row fill">
        {account !== current.value && (
          <button
            type="button"
            onClick={() => {
              chosenName.value = account.name;
            }}
          >
            Switch player
          </button>
        )}
        <button type="button" aria-expanded={shown === "code"} onClick={toggle("code")}>
          Add a device
        </button>
        <button type="button" aria-expanded={shown === "key"} onClick={toggle("key")}>
          Save my key
        </button>
        <button type="button" onClick={() => confirmSignOut(account)}>
          Sign out
        </button>
      </div>
      {shown === "code" && <DeviceCode {...account} />}
      {shown === "key" && (
        <>
          <p>The key is the whole account: whoever has it can play as you. Keep it where you keep passwords.</p>
          <Copy
            label="Your key"
            value={account.token}
            button="Copy the key"
            onCopy={() => amendAccount(account, { copied: true })}
          />
          {account.copied && !account.savedAs && (
            <button type="button" onClick={() => markSaved(account)}>
              I have pasted it somewhere safe
            </button>
          )}
          <button type="button" onClick={() => download(account)}>
            Download it as a file
          </button>
        </>
      )}
    </section>
  );
}

function SignIn({ onDone }: { onDone: () => void }): JSX.Element {
  const [key, setKey] = useState("");
  const [pasted, setPasted] = useState(false);
  const action = useAction();
  async function submit(): Promise<void> {
    await signIn({ token: readPastedKey(key), savedAs: "key", copied: pasted });
    onDone();
    returnFromSignIn();
  }
  return (
    <form class="card stack" onSubmit={submits(action, submit)}>
      <h2>Sign in with a key</h2>
      <div class="row entry">
        <label class="field">
          Key
          <input
            type="password"
            autocomplete="off"
            value={key}
            onPaste={() => setPasted(true)}
            onInput={(event) => setKey(event.currentTarget.value)}
          />
        </label>
        <button type="submit" aria-busy={action.busy}>
          Sign in
        </button>
      </div>
      <Alert>{action.error}</Alert>
    </form>
  );
}

export default function Players(): JSX.Element {
  // Each sign-in gets a new field: in one that was only emptied, Undo brings the key back.
  const [signIns, setSignIns] = useState(0);
  return (
    <div class="stack narrow" ref={useKeptFocus<HTMLDivElement>()}>
      <Heading>Players at this screen</Heading>
      <p>Several people can share a screen. To play on your phone too, choose "Add a device".</p>
      {accounts.value.map((account) => (
        <Player key={account.name} account={account} />
      ))}
      <section class="card stack">
        <h2>Register</h2>
        <NameForm another={!!current.value} />
      </section>
      <CodeForm />
      <SignIn key={signIns} onDone={() => setSignIns(signIns + 1)} />
    </div>
  );
}
