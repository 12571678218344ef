import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { go } from "../../client/router.ts";
import { ActionButton, Alert, submits, useAction } from "../../common/action.tsx";
import { ROOM_TITLE_INPUT } from "../../common/entry-form.tsx";
import { Heading } from "../../common/heading.tsx";
import { newSecret } from "../../state/accounts.ts";
import { Choice } from "../../ui/choice.tsx";
import { ask } from "../../ui/dialog.tsx";
import { Field } from "../../ui/field.tsx";
import { downloadBackup } from "./download.ts";
import { deskLink, type Hosted, hostedRooms, isMainHall, makeRoom } from "./hosting.ts";
import { PRESET_OPTIONS, PRESETS, type PresetName } from "./presets.ts";
import { Success } from "./success.tsx";
import { ownTimeZone } from "./time-zone.tsx";
import "./rooms.css";

function NewRoom({ token }: Hosted): JSX.Element {
  const [title, setTitle] = useState("");
  const [presetName, setPresetName] = useState<PresetName>("A class");
  const preset = PRESETS[presetName];
  const requestId = useMemo(newSecret, [title, preset]);
  const action = useAction();
  async function make(): Promise<void> {
    const room = await makeRoom(token, { title, rules: { ...preset.rules, timeZone: ownTimeZone() }, requestId });
    go(deskLink(room, preset.firstSection));
  }
  return (
    <form class="card stack" onSubmit={submits(action, make)}>
      <h2>A new room</h2>
      <p class="muted">A room has its own players, rules and leaderboards. Nobody outside it sees them.</p>
      <Field {...ROOM_TITLE_INPUT} label="Room's name" placeholder="Class 7B" value={title} onChange={setTitle} />
      <Choice legend="House rules for" options={PRESET_OPTIONS} value={presetName} onChange={setPresetName} />
      <small>{preset.summary} You can change these later.</small>
      <Alert>{action.error}</Alert>
      <button type="submit" class="primary" aria-busy={action.busy}>
        Make the room
      </button>
    </form>
  );
}

function Backup({ token }: Hosted): JSX.Element {
  const [saved, setSaved] = useState("");
  async function download(): Promise<void> {
    setSaved("");
    const text =
      "It has every name, every card's sign-in code and every join code, in every room. Keep it where only you can read it, and never on a shared computer.";
    if (await ask({ title: "This file is secret", text, yes: "Download it", no: "Cancel" }))
      setSaved(await downloadBackup(token));
  }
  return (
    <section class="card stack tight">
      <h2>Backup</h2>
      <p class="muted">
        One file with the whole hall. Nobody has to stop playing. To restore it, run <kbd>npx dice-hall import</kbd>.
      </p>
      <ActionButton onClick={download}>Download a backup</ActionButton>
      <Success>{saved && `Downloaded ${saved}.`}</Success>
    </section>
  );
}

function stateOf({ room }: Hosted): string {
  if (room.deleting) return "Half deleted: open it to finish";
  return `${isMainHall(room) ? "The main hall" : room.code} · door ${room.open ? "open" : "closed"}`;
}

export function Rooms(): JSX.Element {
  const asOwner = hostedRooms.value.find(({ owner }) => owner);
  return (
    <div class="stack">
      <Heading>Your rooms</Heading>
      <div class="desk-columns">
        <ul class="stack tight">
          {hostedRooms.value.map((hosted) => (
            <li key={hosted.room.id}>
              <a class="card desk-room" href={deskLink(hosted.room)}>
                <bdi>{hosted.room.title}</bdi> <small>{stateOf(hosted)}</small>
              </a>
            </li>
          ))}
        </ul>
        {asOwner && (
          <div class="stack">
            <NewRoom {...asOwner} />
            {asOwner.canBackUp && <Backup {...asOwner} />}
          </div>
        )}
      </div>
    </div>
  );
}
