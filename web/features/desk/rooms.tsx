import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { go } from "../../client/router.ts";
import { Alert, submits, useAction } from "../../common/action.tsx";
import { Heading } from "../../common/heading.tsx";
import { Choice } from "../../ui/choice.tsx";
import { Backup } from "./backup.tsx";
import { deskLink, type Hosted, hostedRooms, isMainHall, makeRoom, newRequestId } from "./hosting.ts";
import { FOR_A_CLASS, PRESETS } from "./presets.ts";

function NewRoom({ token }: Hosted): JSX.Element {
  const [title, setTitle] = useState("");
  const [preset, setPreset] = useState(FOR_A_CLASS);
  const requestId = useMemo(newRequestId, [title, preset]);
  const action = useAction();
  const make = async (): Promise<void> =>
    go(deskLink(await makeRoom(token, { title, rules: preset.rules, requestId })));
  return (
    <form class="card stack" onSubmit={submits(action, make)}>
      <h2>A new room</h2>
      <p class="muted">A room has its own players, chips and boards. Nobody outside it sees them.</p>
      <label class="field">
        Room's name
        <input
          required
          pattern=".*\S.*"
          maxLength={60}
          placeholder="Class 7B"
          dir="auto"
          value={title}
          onInput={(event) => setTitle(event.currentTarget.value)}
        />
      </label>
      <Choice
        legend="House rules for"
        options={PRESETS.map(({ label }) => [label, label] as const)}
        value={preset.label}
        onChange={(chosen) => setPreset(PRESETS.find(({ label }) => label === chosen) ?? preset)}
      />
      <small>{preset.summary} You can change these later.</small>
      <Alert>{action.error}</Alert>
      <button type="submit" class="primary" aria-busy={action.busy}>
        Make the room
      </button>
    </form>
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
