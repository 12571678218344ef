import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DESK_LINK_DAYS } from "../../../shared/rooms/codes.ts";
import { call } from "../../client/api.ts";
import { go } from "../../client/router.ts";
import { ActionButton, Alert, useAction } from "../../common/action.tsx";
import { EntryForm } from "../../common/entry-form.tsx";
import { Qr } from "../../common/qr.tsx";
import { saveKeyFile } from "../../state/keys.ts";
import { linkTo } from "../../state/links.ts";
import { Choice } from "../../ui/choice.tsx";
import { Copy } from "../../ui/copy.tsx";
import { ask } from "../../ui/dialog.tsx";
import { isolated } from "../../ui/name-text.ts";
import { ProgressBar } from "../../ui/progress-bar.tsx";
import { csvSeparator } from "./download.ts";
import { changeRoom, deleteRoom, deletionOf, type Hosted, isMainHall } from "./hosting.ts";
import { jobs } from "./jobs.ts";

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
      <ActionButton onClick={make}>Make a host's link</ActionButton>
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

const SEPARATOR_OPTIONS = [
  ["comma", "Commas"],
  ["semicolon", "Semicolons"],
] as const;

function CsvSeparator(): JSX.Element {
  return (
    <section class="card stack tight">
      <Choice
        legend="CSV files on this device use"
        options={SEPARATOR_OPTIONS}
        value={csvSeparator.value}
        onChange={(separator) => {
          csvSeparator.value = separator;
        }}
      />
      <small>If your spreadsheet puts a whole line into one column, choose the other.</small>
    </section>
  );
}

export function Deletion(hosted: Hosted): JSX.Element {
  const { id, title, deleting } = hosted.room;
  const progress = jobs.value[deletionOf(id)];
  const erase = async (): Promise<void> => {
    const text =
      "Every name, card, match and result in this room is deleted, and matches under way end. This cannot be undone.";
    const question = { title: `Delete ${isolated(title)}?`, text, yes: "Delete for good", no: "Keep the room" };
    if (!deleting && !(await ask(question))) return;
    await deleteRoom(hosted).catch((error: Error) => {
      throw new Error(`${error.message} The deletion may be unfinished: press again to finish it.`);
    });
    go("#/desk", `${title} is deleted.`);
  };
  if (progress)
    return (
      <section class="card">
        <ProgressBar label="Deleting the room" progress={progress} />
      </section>
    );
  return (
    <section class="card stack tight">
      <h2>{deleting ? "This room is half deleted" : "Delete this room"}</h2>
      <p>
        {deleting
          ? "Some names and results are still stored. The hall finishes by itself within minutes, or you can do it now."
          : "Its names, matches and results go for good. To keep a leaderboard, first download it under People."}
      </p>
      <ActionButton class="bad" onClick={erase}>
        {deleting ? "Finish deleting" : "Delete the room"}
      </ActionButton>
    </section>
  );
}

export function Settings(hosted: Hosted): JSX.Element {
  const rename = (title: string): Promise<void> => changeRoom(hosted, { title });
  const isRoom = !isMainHall(hosted.room);
  return (
    <div class="desk-columns">
      <div class="stack">
        <div class="card">
          <EntryForm
            kind="roomTitle"
            label="Room's name"
            button="Rename"
            initial={hosted.room.title}
            onEnter={rename}
          />
        </div>
        <CsvSeparator />
        {isRoom && hosted.owner && <HandOver {...hosted} />}
      </div>
      <div class="stack">
        <OwnAccess {...hosted} />
        {isRoom && <Deletion {...hosted} />}
      </div>
    </div>
  );
}
