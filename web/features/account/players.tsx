import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { DEVICE_CODE_MINUTES } from "../../../shared/rooms/codes.ts";
import { opensOnlyHere } from "../../client/address.ts";
import { call } from "../../client/api.ts";
import { useNow } from "../../client/clock.ts";
import { type Place, place } from "../../client/router.ts";
import { useLoad } from "../../client/use-live.ts";
import { goBackFromSignIn } from "../../client/way-back.ts";
import { CodeForm } from "../../common/code-form.tsx";
import { EntryForm } from "../../common/entry-form.tsx";
import { Heading } from "../../common/heading.tsx";
import { Loaded } from "../../common/loaded.tsx";
import { NameForm } from "../../common/name-form.tsx";
import { Qr } from "../../common/qr.tsx";
import { accounts, chosenName, current, profileOf } from "../../state/accounts.ts";
import { type Account, amendAccount, lessonAccounts } from "../../state/keyring.ts";
import { readPastedKey, saveKeyFile, signIn } from "../../state/keys.ts";
import { linkTo } from "../../state/links.ts";
import { betting } from "../../state/room.ts";
import { Chips } from "../../ui/chips.tsx";
import { Copy } from "../../ui/copy.tsx";
import { useKeptFocus } from "../../ui/focus.ts";
import { Name } from "../../ui/name.tsx";
import { OnlyHere } from "../../ui/only-here.tsx";
import OwnDevice from "./own-device.tsx";
import { confirmSignOut } from "./sign-out.ts";

const markSaved = (account: Account): void => amendAccount(account, { savedAs: account.savedAs ?? "key" });

function downloadKey(account: Account): void {
  saveKeyFile(`Key of ${account.name}`, account.token);
  markSaved(account);
}

const SAVED_AS_LABELS = { key: "key saved", card: "has a card" };

/** Shows a short-lived code that signs another device in as this player. */
function DeviceCode({ token }: Account): JSX.Element {
  const making = useLoad(() => call("POST /api/me/code", { token }), []);
  const now = useNow(5000);
  return (
    <Loaded from={making}>
      {({ code, expiresAt }) => {
        const link = linkTo(`#/card/${code}`);
        return now >= Date.parse(expiresAt) ? (
          <button type="button" onClick={making.retry}>
            That code has run out. Make another
          </button>
        ) : (
          <>
            <p>
              On the other device, {!opensOnlyHere(link) && "scan this, or "}open the hall and choose "Enter a code". It
              works once, within {DEVICE_CODE_MINUTES} minutes, for whoever sees it.
            </p>
            {!opensOnlyHere(link) && <Qr value={link} label="QR code that signs another device in" />}
            <h3 translate={false} style={{ textAlign: "center", fontFamily: "monospace" }}>
              {code}
            </h3>
            <OnlyHere link={link} />
          </>
        );
      }}
    </Loaded>
  );
}

/** `cameToSave` opens the card at its key. */
function Player({ account, cameToSave }: { account: Account; cameToSave: boolean }): JSX.Element {
  const [shown, setShown] = useState<"key" | "code" | undefined>(cameToSave ? "key" : undefined);
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (cameToSave) card.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const toggle = (part: typeof shown) => () => setShown(shown === part ? undefined : part);
  const profile = profileOf(account);
  return (
    <section class="card stack tight" aria-label={account.name} ref={card}>
      <div class="row">
        <h2 class="grow">
          <Name>{account.name}</Name>
        </h2>
        {profile && betting.value && <Chips count={profile.chips} />}
      </div>
      <p class="row">
        {account === current.value && <span class="tag">playing now</span>}
        <span class={account.savedAs ? "tag good" : "tag bad"}>
          {account.savedAs ? SAVED_AS_LABELS[account.savedAs] : "key not saved"}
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
          <button type="button" onClick={() => downloadKey(account)}>
            Download it as a file
          </button>
        </>
      )}
    </section>
  );
}

function SignIn({ onDone }: { onDone: () => void }): JSX.Element {
  const [pasted, setPasted] = useState(false);
  async function submit(key: string): Promise<void> {
    await signIn({ token: readPastedKey(key), savedAs: "key", copied: pasted });
    onDone();
    if (place.peek().query.has("back")) goBackFromSignIn();
  }
  return (
    <section class="card stack tight" onPaste={() => setPasted(true)}>
      <h2>Sign in with a key</h2>
      <EntryForm kind="key" label="Key" button="Sign in" onEnter={submit} />
    </section>
  );
}

export default function Players({ query }: Place): JSX.Element {
  // The form is remounted after each sign-in, because Undo would bring the key back in a field that was only emptied.
  const [signIns, setSignIns] = useState(0);
  return (
    <div class="stack narrow" ref={useKeptFocus<HTMLDivElement>()}>
      <Heading>Players at this screen</Heading>
      <p>Several players can share a screen.{current.value && ' To play on your phone too, choose "Add a device".'}</p>
      {accounts.value.map((account, index) => (
        <Player
          key={account.name}
          account={account}
          cameToSave={!account.savedAs && query.get("save") === String(index)}
        />
      ))}
      <section class="card stack tight">
        <h2>New player</h2>
        <NameForm another={!!current.value} offersSignIn={false} />
      </section>
      <CodeForm heading="Enter a code" />
      <SignIn key={signIns} onDone={() => setSignIns(signIns + 1)} />
    </div>
  );
}
