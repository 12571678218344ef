import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAIN_ROOM, roomOf } from "../../shared/rooms/terms.ts";
import { goBackFromSignIn } from "../client/way-back.ts";
import { chosenName } from "../state/accounts.ts";
import { roomIsGone } from "../state/hall.ts";
import { type Account, keyring } from "../state/keyring.ts";
import { enterRoom, roomId, roomWithId } from "../state/room.ts";
import { Name } from "../ui/name.tsx";
import { EntryForm } from "./entry-form.tsx";
import { findByTypedName } from "./typed-name.ts";

// Lists the rooms whose players have keys in this browser. The device may be shared with another class, so the list
// shows no names, and entering a room takes typing the name of one of its players.

const accountsIn = (id: string): Account[] => keyring.value.filter((each) => roomOf(each) === id);

export const needsNoNameCheck = (id: string): boolean =>
  id === MAIN_ROOM || accountsIn(id).some(({ ownDevice }) => ownDevice);

function switchTo(id: string, name?: string): void {
  enterRoom(id);
  if (name) chosenName.value = name;
  goBackFromSignIn();
}

interface NameCheckProps {
  id: string;
  label: string;
  /** Called with a name that has no key in this browser. Without it, such a name is refused. */
  ifNew?: (name: string) => Promise<void>;
}

export function NameCheck({ id, label, ifNew }: NameCheckProps): JSX.Element {
  async function check(typed: string): Promise<void> {
    const account = findByTypedName(accountsIn(id), typed, { mayBeNew: !!ifNew });
    if (account) return switchTo(id, account.name);
    if (!ifNew) throw new Error("Nobody of that name has played in that room on this device.");
    await ifNew(typed);
  }
  return <EntryForm kind="name" label={label} button="Go in" takesFocus onEnter={check} />;
}

function RoomRow({ id }: { id: string }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const { title } = roomWithId(id);
  const goIn = (): void => (needsNoNameCheck(id) ? switchTo(id) : setAsking(true));
  return (
    <li>
      <Name class="grow">{title}</Name>
      {id === roomId.value && <span class="tag">{roomIsGone.value ? "deleted" : "you are here"}</span>}
      {id !== roomId.value && !isAsking && (
        <button type="button" aria-label={`Go in: ${title}`} onClick={goIn}>
          Go in
        </button>
      )}
      {isAsking && <NameCheck id={id} label="Your name there" />}
    </li>
  );
}

export function RoomList({ ids }: { ids: string[] }): JSX.Element | null {
  if (!ids.length) return null;
  return (
    <ul class="card seats">
      {ids.map((id) => (
        <RoomRow key={id} id={id} />
      ))}
    </ul>
  );
}
