import type { ComponentType, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { call } from "../../client/api.ts";
import { accessChanges } from "../../client/reading.ts";
import { go, type Place } from "../../client/router.ts";
import { storageWorks } from "../../client/storage.ts";
import { useLive } from "../../client/use-live.ts";
import { Alert } from "../../common/action.tsx";
import { EntryForm } from "../../common/entry-form.tsx";
import { Heading } from "../../common/heading.tsx";
import { Loaded } from "../../common/loaded.tsx";
import { hostKeys, openedLink } from "../../state/host-keys.ts";
import { readPastedKey } from "../../state/keys.ts";
import { ask } from "../../ui/dialog.tsx";
import { isolated } from "../../ui/name-text.ts";
import { Cards } from "./cards.tsx";
import { ClassList } from "./class-list/section.tsx";
import { Contests } from "./contests/section.tsx";
import { DiceLabSection } from "./dice-lab.tsx";
import { GettingIn } from "./getting-in.tsx";
import {
  addHostKey,
  deskLink,
  type Hosted,
  hostedRooms,
  loadRooms,
  signInError,
  signOut,
  takeOpenedLink,
} from "./hosting.ts";
import { HouseRulesForm } from "./house-rules.tsx";
import { PauseButton } from "./pause.tsx";
import { People } from "./people/section.tsx";
import { Rooms } from "./rooms.tsx";
import { Deletion, Settings } from "./settings.tsx";
import "./desk.css";

interface Tab {
  id: string;
  label: string;
  Section: ComponentType<Hosted & { hidden: boolean }>;
  /** The section holds unsaved input, so opening another one hides it instead of unmounting it. */
  staysMounted?: true;
}

/**
 * The desk's sections, in the order of their tabs. To add one, add a line here. Its address is `deskLink(room, id)`.
 */
const SECTIONS: readonly Tab[] = [
  { id: "getting-in", label: "Getting in", Section: GettingIn },
  { id: "class-list", label: "Class list", Section: ClassList, staysMounted: true },
  { id: "cards", label: "Cards", Section: Cards },
  { id: "people", label: "People", Section: People },
  { id: "contests", label: "Contests", Section: Contests },
  { id: "dice", label: "Dice lab", Section: DiceLabSection },
  { id: "rules", label: "House rules", Section: HouseRulesForm, staysMounted: true },
  { id: "settings", label: "Settings", Section: Settings },
];

async function openWithKey(typed: string): Promise<void> {
  const token = readPastedKey(typed);
  await call("GET /api/host", { token });
  signInError.value = "";
  addHostKey(token);
}

/** Shown in place of the desk when the browser holds no host's key. */
function NoKey(): JSX.Element {
  return (
    <div class="stack narrow">
      <Heading>The host's desk</Heading>
      <p>Here a teacher or a club's host runs a room of their own. Open your host's link, or paste your key.</p>
      <div class="card">
        <EntryForm kind="key" label="Host's key" button="Open the desk" onEnter={openWithKey} />
      </div>
      <p class="muted">
        The hall's owner can make you a new link. The owner's own link and key are printed when a new hall first starts,
        and <kbd>npx dice-hall host-key</kbd> makes new ones.
      </p>
    </div>
  );
}

function RoomDesk({ hosted, section }: { hosted: Hosted; section: string | null }): JSX.Element {
  const { room } = hosted;
  const open = SECTIONS.find(({ id }) => id === section) ?? SECTIONS[0];
  const visited = useRef(new Set<typeof open>()).current.add(open);
  const mounted = SECTIONS.filter((tab) => tab === open || (tab.staysMounted && visited.has(tab)));
  return (
    <div class="stack">
      <div class={room.paused ? "row desk-top paused dark" : "row desk-top"}>
        <Heading tab={`${room.title}: desk`}>{isolated(room.title)}</Heading>
        {!room.open && <span class="tag">Door closed</span>}
        {!room.deleting && <PauseButton {...hosted} />}
      </div>
      {room.deleting ? (
        <Deletion {...hosted} />
      ) : (
        <>
          <nav class="desk-tabs" aria-label="Desk">
            {SECTIONS.map(({ id, label }) => (
              <a key={id} href={deskLink(room, id)} aria-current={id === open?.id ? "page" : undefined}>
                {label}
              </a>
            ))}
          </nav>
          {mounted.map((tab) => (
            <div key={tab.id} class="stack" hidden={tab !== open}>
              <tab.Section {...hosted} hidden={tab !== open} />
            </div>
          ))}
        </>
      )}
    </div>
  );
}

async function askToSignOut(): Promise<void> {
  const text =
    "This browser forgets every host's key that it holds. A link that has been used will not bring you back, so save your key first: it is under Settings.";
  if (!(await ask({ title: "Sign out of the desk?", text, yes: "Sign out", no: "Stay" }))) return;
  signOut();
  go("#/desk");
}

const hasChoice = (): boolean => hostedRooms.value.length > 1 || hostedRooms.value.some(({ owner }) => owner);

function chosenRoom({ query }: Place): Hosted | undefined {
  return hostedRooms.value.find(({ room }) => !hasChoice() || room.id === query.get("room"));
}

function Desk(here: Place): JSX.Element {
  const hosted = chosenRoom(here);
  if (!hostedRooms.value.length) return <NoKey />;
  return (
    <>
      <div class="row desk-bar">
        {hosted && hasChoice() ? <a href="#/desk">‹ All rooms</a> : <span class="muted">The host's desk</span>}
        <button type="button" class="quiet" onClick={askToSignOut}>
          Sign out of the desk
        </button>
      </div>
      {!storageWorks.value && (
        <p class="notice">This browser cannot keep your key. Save it under Settings, to come back.</p>
      )}
      {hosted ? <RoomDesk key={hosted.room.id} hosted={hosted} section={here.query.get("section")} /> : <Rooms />}
    </>
  );
}

async function openDesk(): Promise<true> {
  await takeOpenedLink();
  await loadRooms();
  return true;
}

export default function DeskScreen(here: Place): JSX.Element {
  // Another device may change the room, delete it or replace its key.
  const room = chosenRoom(here)?.room.id;
  const loading = useLive({ read: openDesk, topics: room ? [{ follow: "room", room }] : [] }, [
    hostKeys.value.join(),
    openedLink.value,
    accessChanges.value,
  ]);
  useEffect(
    () => () => {
      signInError.value = "";
    },
    [],
  );
  return (
    <>
      <Alert>{signInError.value}</Alert>
      <Loaded from={loading} wholeScreen>
        {() => <Desk {...here} />}
      </Loaded>
    </>
  );
}
