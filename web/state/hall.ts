import { computed, signal } from "@preact/signals";
import type { ReplyOf } from "../../shared/api/routes/index.ts";
import { MINUTE } from "../../shared/core/times.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { call, codeOf, connected, isRefusal } from "../client/api.ts";
import { serverNow } from "../client/clock.ts";
import { keepEach } from "../client/keep-each.ts";
import { Live } from "../client/live.ts";
import { QUICK_POLL_MS, SLOW_POLL_MS } from "../client/polling.ts";
import { accessChanges, readAsMember } from "../client/reading.ts";
import { place } from "../client/router.ts";
import { wake } from "../client/wake.ts";
import { current } from "./accounts.ts";
import { forgetRoom, noteRoom, type Room, room, roomId, roomWithId } from "./room.ts";

const PROBE_MS = 3000;
/** This soon after a contest, the host may announce the next, enter everyone and start, all within seconds. */
const NEXT_CONTEST_LIKELY_MS = 5 * MINUTE;

/** If the notice of a resume is lost, the page still finds out within a countdown. */
const PAUSED_POLL_MS = 10_000;

export const hall = signal<ReplyOf<"GET /api/hall">>({ title: document.title, needsJoinCode: false });

export const roomIsGone = signal(false);

/** True on a signed-in player's screens. The desk and the big screen read their own room's contests. */
export const showsContests = computed(
  () => !!current.value && !["desk", "screen", "report"].includes(place.value.screen),
);
/** The present room's newest contests and older ones that are still due, while `showsContests`. Undefined until they have been read. */
export const roomContests = signal<ReplyOf<"GET /api/rooms/{id}/contests">["contests"] | undefined>(undefined);

function takeRoom(read: Room | undefined): void {
  if (!read) return;
  noteRoom(read);
  if (read.id === roomId.peek()) hall.value = { ...hall.peek(), title: read.title };
}

/** Reads a room's title, its house rules and whether it is open to new players. */
export async function loadHall(id = roomId.peek()): Promise<void> {
  try {
    const read = await call("GET /api/hall", { query: { room: id } });
    if (id === roomId.peek()) hall.value = read;
    takeRoom(read.room);
  } catch (error) {
    // Other errors are ignored: the title is built into the page, and registering reveals if a join code is needed.
    if (codeOf(error) !== "room_not_found") return;
    forgetRoom(id);
    if (id === roomId.peek()) roomIsGone.value = true;
  }
}

/** A player's page reads the room's list of contests, which brings the room's title and rules with it. */
function keepRoomWithContests(id: string): () => void {
  const live = new Live({
    read: (stamp) => readAsMember("GET /api/rooms/{id}/contests", { id, query: { stamp } }),
    topics: [
      { follow: "room", room: id },
      { follow: "contests", room: id },
    ],
    pollMs({ contests: [newest], room: { paused } }) {
      if (paused) return PAUSED_POLL_MS;
      const endedAt = newest?.status === "finished" ? Date.parse(newest.endsAt ?? "") : 0;
      return serverNow() - endedAt < NEXT_CONTEST_LIKELY_MS ? QUICK_POLL_MS : undefined;
    },
  });
  roomContests.value = undefined;
  const stopTaking = live.state.subscribe(({ value, error }) => {
    roomContests.value = isRefusal(error) ? [] : value?.contests.concat(value.stillDue);
    if (!error) takeRoom(value?.room);
  });
  const release = live.hold();
  return () => {
    stopTaking();
    release();
  };
}

function keepRoomWithoutContests(id: string): () => void {
  const canFollow = !room.peek().rules.membersOnly && place.peek().screen !== "screen";
  const source = {
    read: () => loadHall(id).then(() => id),
    topics: canFollow ? [{ follow: "room", room: id } as const] : [],
    pollMs: () => SLOW_POLL_MS,
  };
  return new Live(source, id).hold();
}

/** Keeps the present room up to date. */
export function followRoom(): void {
  const builtTitle = document.title;
  roomId.subscribe((id) => {
    const isMain = id === MAIN_ROOM;
    roomIsGone.value = false;
    hall.value = { ...hall.value, title: isMain ? builtTitle : roomWithId(id).title, needsJoinCode: !isMain };
    loadHall();
  });
  keepEach(() => (showsContests.value ? [roomId.value] : []), keepRoomWithContests);
  keepEach(() => (showsContests.value ? [] : [roomId.value]), keepRoomWithoutContests);
  // Losing access may mean that the room has been deleted, which `loadHall` finds out.
  accessChanges.subscribe((count) => count && loadHall());
}

/** After a failed request, asks until the server answers, and then calls `wake` so that every screen reads again. */
export function recoverFromOutages(): void {
  let probing = false;
  connected.subscribe(async (isConnected) => {
    if (isConnected || probing) return;
    probing = true;
    do {
      await new Promise((resume) => setTimeout(resume, PROBE_MS));
      if (!document.hidden) await loadHall();
    } while (!connected.peek());
    probing = false;
    wake();
  });
}
