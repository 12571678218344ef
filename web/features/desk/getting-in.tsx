import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { readAsMember } from "../../client/reading.ts";
import { useLive } from "../../client/use-live.ts";
import { Alert, useAction } from "../../common/action.tsx";
import { Loaded } from "../../common/loaded.tsx";
import { Qr } from "../../common/qr.tsx";
import { linkTo } from "../../state/links.ts";
import { Copy } from "../../ui/copy.tsx";
import { ask } from "../../ui/dialog.tsx";
import { Name } from "../../ui/name.tsx";
import { OnlyHere } from "../../ui/only-here.tsx";
import { BigScreenLinks } from "./big-screen.tsx";
import { changeRoom, deskLink, type Hosted, isMainHall, PAGE_SIZE, takesClassList } from "./hosting.ts";
import "./getting-in.css";

/**
 * Lists who has joined. It reads the board of chips, which has everyone even without betting. That takes one query and,
 * unlike the roster, has no sign-in codes.
 */
function Arrivals({ room }: Hosted): JSX.Element {
  const board = useLive(
    {
      read: (stamp) =>
        readAsMember("GET /api/leaderboard", { query: { room: room.id, board: "chips", limit: PAGE_SIZE, stamp } }),
      topics: [{ follow: "board", room: room.id }],
    },
    [room.id],
  );
  return (
    <Loaded from={board}>
      {({ entries, nextCursor }) => (
        <div class="stack tight desk-arrivals">
          <h2 aria-live="polite">
            {entries.length ? `${nextCursor ? "Over " : ""}${entries.length} in the room` : "Nobody is in yet"}
          </h2>
          <ul class="row">
            {entries
              .toSorted((one, other) => one.name.localeCompare(other.name))
              .map(({ name }) => (
                <li key={name}>
                  <Name>{name}</Name>
                </li>
              ))}
          </ul>
        </div>
      )}
    </Loaded>
  );
}

export function GettingIn(hosted: Hosted): JSX.Element {
  const { room } = hosted;
  const action = useAction();
  const poster = useRef<HTMLDivElement>(null);
  const link = linkTo(room.code ? `#/join/${encodeURIComponent(room.code)}` : "#/");
  const changeCode = async (): Promise<void> => {
    const text = "The old join code and its QR code stop working. Those who are in stay in, and cards still work.";
    const sure = await ask({ title: "Change the join code?", text, yes: "Change it", no: "Keep it" });
    if (sure) await changeRoom(hosted, { newCode: true });
  };
  return (
    <>
      <div class="row desk-buttons">
        <button
          type="button"
          role="switch"
          class="desk-switch"
          aria-checked={room.open}
          aria-busy={action.busy}
          onClick={() => action.run(() => changeRoom(hosted, { open: !room.open }))}
        >
          Door open
        </button>
        {!isMainHall(room) && (
          <button type="button" onClick={() => action.run(changeCode)}>
            New join code
          </button>
        )}
        {document.fullscreenEnabled && (
          <button type="button" onClick={() => action.run(async () => poster.current?.requestFullscreen())}>
            Full screen
          </button>
        )}
      </div>
      <Alert>{action.error}</Alert>
      <div class="felt desk-poster" ref={poster}>
        {room.open ? (
          <>
            <div class="stack tight desk-call">
              <p>
                Scan, or go to <strong translate={false}>{new URL(link).host}</strong>
                {room.code && ', choose "Enter a code" and type'}
              </p>
              {room.code && (
                <p class="desk-code" translate={false} style={{ "--letters": room.code.length }}>
                  {room.code}
                </p>
              )}
              <OnlyHere link={link} />
            </div>
            <Qr value={link} label="QR code to join" width={720} />
          </>
        ) : (
          <div class="stack tight desk-call desk-closed">
            <h2>The door is closed</h2>
            <p>Nobody new can join. Those who are in can still play, and cards still sign in.</p>
          </div>
        )}
        <Arrivals {...hosted} />
      </div>
      <div class="card stack tight desk-join-link">
        {takesClassList(room) ? (
          <p>
            With the join code, players choose their own names. To give each player one fixed name, add a{" "}
            <a href={deskLink(room, "class-list")}>class list</a>, hand out its cards and close the door.
          </p>
        ) : (
          <p>
            Players choose their own names, and anyone can read them. For a class, <a href="#/desk">make a room</a>.
          </p>
        )}
        <Copy key={link} label="Link to join" value={link} button="Copy the link" />
      </div>
      <BigScreenLinks {...hosted} />
    </>
  );
}
