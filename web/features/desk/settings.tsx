import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DESK_LINK_DAYS } from "../../../shared/rooms/codes.ts";
import { call } from "../../client/api.ts";
import { Alert, submits, useAction } from "../../common/action.tsx";
import { Qr } from "../../common/qr.tsx";
import { linkTo } from "../../state/hall.ts";
import { saveKeyFile } from "../../state/keys.ts";
import { Copy } from "../../ui/copy.tsx";
import { ask } from "../../ui/dialog.tsx";
import { Deletion } from "./deletion.tsx";
import { changeRoom, type Hosted, isMainHall } from "./hosting.ts";

function Rename(hosted: Hosted): JSX.Element {
  const [title, setTitle] = useState(hosted.room.title);
  const action = useAction();
  return (
    <form class="card stack tight" onSubmit={submits(action, () => changeRoom(hosted, { title }))}>
      <div class="row entry">
        <label class="field">
          Room's name
          <input
            required
            pattern=".*\S.*"
            maxLength={60}
            dir="auto"
            value={title}
            onInput={(event) => setTitle(event.currentTarget.value)}
          />
        </label>
        <button type="submit" aria-busy={action.busy}>
          Rename
        </button>
      </div>
      <Alert>{action.error}</Alert>
    </form>
  );
}

async function makeLink(token: string): Promise<string> {
  const { code } = await call("POST /api/host/link", { token });
  return linkTo(`#/desk/${code}`);
}

function DeskLink({ label, link }: { label: string; link: string }): JSX.Element {
  return (
    <>
      <Copy key={link} label={label} value={link} button="Copy the link" />
      <Qr value={link} label={`${label}, as a QR code`} />
    </>
  );
}

function HandOver({ room, token }: Hosted): JSX.Element {
  const [link, setLink] = useState("");
  const action = useAction();
  const make = async (): Promise<void> => {
    const text =
      "This room's earlier host is signed out at once, and its big-screen links stop. Your key, and the players' cards, still work.";
    if (!(await ask({ title: "Make a new host's link?", text, yes: "Make the link", no: "Cancel" }))) return;
    const { hostKey } = await call("POST /api/rooms/{id}/host-key", { id: room.id, token, body: {} });
    setLink(await makeLink(hostKey));
  };
  return (
    <section class="card stack tight">
      <h2>Hand this room over</h2>
      <p>A host's link opens this room's desk, and no other. A new one replaces a key that is lost or has got out.</p>
      <Alert>{action.error}</Alert>
      <button type="button" aria-busy={action.busy} onClick={() => action.run(make)}>
        Make a host's link
      </button>
      {link && (
        <>
          <p role="status">Send this to the host alone. It works once, within {DESK_LINK_DAYS} days.</p>
          <DeskLink label="Host's link" link={link} />
        </>
      )}
    </section>
  );
}

function OwnAccess({ token, owner }: Hosted): JSX.Element {
  const [link, setLink] = useState("");
  const action = useAction();
  const toggleLink = async (): Promise<void> => setLink(link ? "" : await makeLink(token));
  return (
    <section class="card stack tight">
      <h2>Your desk on another device</h2>
      <p>
        A link works once, within {DESK_LINK_DAYS} days. Your key works every time: paste it at the desk after signing
        out. Whoever has either can run {owner ? "every room of this hall" : "this room"}, so keep them off the
        projector and off shared computers.
      </p>
      <div class="row fill">
        <button type="button" aria-busy={action.busy} onClick={() => action.run(toggleLink)}>
          {link ? "Hide my link" : "Show my link"}
        </button>
        <button type="button" onClick={() => saveKeyFile(owner ? "Owner's key" : "Host's key", token)}>
          Save my key
        </button>
      </div>
      <Alert>{action.error}</Alert>
      {link && <DeskLink label="Your link" link={link} />}
    </section>
  );
}

export function Settings(hosted: Hosted): JSX.Element {
  const isRoom = !isMainHall(hosted.room);
  return (
    <div class="desk-columns">
      <div class="stack">
        <Rename {...hosted} />
        {isRoom && hosted.owner && <HandOver {...hosted} />}
      </div>
      <div class="stack">
        <OwnAccess {...hosted} />
        {isRoom && <Deletion {...hosted} />}
      </div>
    </div>
  );
}
