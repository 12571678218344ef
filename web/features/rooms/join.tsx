import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { looksLikeJoinCode } from "../../../shared/rooms/codes.ts";
import { MAIN_ROOM, roomOf } from "../../../shared/rooms/terms.ts";
import { call, isRefusal, queryString } from "../../client/api.ts";
import { cardLink, type Place } from "../../client/router.ts";
import { useLoad } from "../../client/use-live.ts";
import { goBackFromSignIn, wayBack } from "../../client/way-back.ts";
import { Alert } from "../../common/action.tsx";
import { CodeForm } from "../../common/code-form.tsx";
import { Heading } from "../../common/heading.tsx";
import { Loaded } from "../../common/loaded.tsx";
import { NameForm } from "../../common/name-form.tsx";
import { NameCheck, needsNoNameCheck, RoomList } from "../../common/room-list.tsx";
import { accounts, current, register } from "../../state/accounts.ts";
import { keyring } from "../../state/keyring.ts";
import { enterRoom, givenJoinCode, noteRoom, type Room, roomId } from "../../state/room.ts";
import { Name } from "../../ui/name.tsx";
import { isolated } from "../../ui/name-text.ts";

interface Entrance {
  room: Room;
  code: string;
  /** True if the room's players have keys on this shared device. Entering at once would play as the last of them. */
  needsNameCheck: boolean;
}

/** Finds a join code's room. The main hall's code can be any text, and is checked only when a name is registered. */
async function roomWithCode(code: string): Promise<Room> {
  if (looksLikeJoinCode(code)) return call("GET /api/rooms", { query: { code } });
  const { room, needsJoinCode } = await call("GET /api/hall", { query: { room: MAIN_ROOM } });
  return needsJoinCode && room ? room : call("GET /api/rooms", { query: { code } });
}

async function find(inAddress: string): Promise<Entrance> {
  // Unlike `decodeURIComponent`, this does not throw on a link that was cut off in the middle of an escape.
  const code = new URLSearchParams(`code=${inAddress}`).get("code") ?? "";
  const room = await roomWithCode(code);
  noteRoom(room);
  const hasPlayers = keyring.value.some((each) => roomOf(each) === room.id);
  const needsNameCheck = hasPlayers && room.id !== roomId.value && !needsNoNameCheck(room.id);
  if (!needsNameCheck) {
    enterRoom(room.id);
    givenJoinCode.value = code;
  }
  return { room, code, needsNameCheck };
}

/** Comes before the name's field, where someone who is back on another device would make a second account. */
function CardOffer({ id }: Room): JSX.Element | null {
  if (id === MAIN_ROOM) return null;
  return (
    <div class="card stack tight">
      <p>Have a card, or played here before? Sign in, and keep your name and results.</p>
      <a class="button" href={cardLink()}>
        I have a card
      </a>
    </div>
  );
}

function CardSignIn(): JSX.Element {
  return (
    <>
      <Heading>Sign in with your card</Heading>
      <p>Scan the card with your camera, or type its code.</p>
      <CodeForm />
      <p>
        No card? Ask your host for one, choose "Add a device" under Players on the device that you used before, or{" "}
        <a href={`#/players${queryString({ back: wayBack().slice(2) })}`}>sign in with a key</a>.
      </p>
    </>
  );
}

function JoinAfterNameCheck({ room, code }: Entrance): JSX.Element {
  async function join(name: string): Promise<void> {
    await register(name, code, room.id);
    givenJoinCode.value = code;
    goBackFromSignIn();
  }
  return (
    <>
      <Heading>{`Join ${isolated(room.title)}`}</Heading>
      <CardOffer {...room} />
      <div class="card">
        <NameCheck id={room.id} label="Your name" ifNew={join} />
      </div>
    </>
  );
}

function JoinForm(room: Room): JSX.Element {
  const count = accounts.value.length;
  const atFirst = useRef(count).current;
  const player = current.value;
  useEffect(() => {
    if (count > atFirst) goBackFromSignIn();
  }, [count]);
  return (
    <>
      <Heading>{`Join ${isolated(room.title)}`}</Heading>
      {player && (
        <a class="button primary" href={wayBack()}>
          <span>
            Continue as <Name>{player.name}</Name>
          </span>
        </a>
      )}
      <CardOffer {...room} />
      <div class="card">
        <NameForm another={!!player} offersSignIn={!player && room.id === MAIN_ROOM} />
      </div>
    </>
  );
}

function Joining({ code }: { code: string }): JSX.Element {
  const finding = useLoad(() => find(code), []);
  const { error } = finding;
  if (!isRefusal(error)) {
    return (
      <Loaded from={finding} wholeScreen>
        {(entrance) =>
          entrance.needsNameCheck ? <JoinAfterNameCheck {...entrance} /> : <JoinForm {...entrance.room} />
        }
      </Loaded>
    );
  }
  return (
    <>
      <Heading>That code does not work</Heading>
      <Alert>
        Check the code for a typing mistake. If it is right, ask the host: the room is closed to new players, or its
        join code has changed. A card still signs you in.
      </Alert>
      <CodeForm />
    </>
  );
}

function Rooms(): JSX.Element {
  const ids = [...new Set([MAIN_ROOM, ...keyring.value.map(roomOf), roomId.value])];
  return (
    <>
      <Heading>{ids.length > 1 ? "Rooms" : "Enter a code"}</Heading>
      {ids.length > 1 && <RoomList ids={ids} />}
      <CodeForm />
    </>
  );
}

/** The screen at `#/join/CODE`, for joining that room. With no code, it lists this browser's rooms and asks for one. */
export default function JoinScreen({ id, query }: Place): JSX.Element {
  const withoutCode = query.get("with") === "card" ? <CardSignIn /> : <Rooms />;
  return <div class="stack narrow">{id ? <Joining code={id} /> : withoutCode}</div>;
}
