import { signal } from "@preact/signals";
import type { ReplyOf } from "../../shared/api/routes/index.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { call, codeOf, connected } from "../client/api.ts";
import { accessChanges } from "../client/reading.ts";
import { onWake, wake } from "../client/wake.ts";
import { forgetRoom, noteRoom, roomId, roomWithId } from "./room.ts";

const PROBE_MS = 3000;

export const hall = signal<ReplyOf<"GET /api/hall">>({ title: document.title, needsJoinCode: false });

export const roomIsGone = signal(false);

/** Reads a room's title, door and house rules. */
export async function loadHall(room = roomId.peek()): Promise<void> {
  try {
    const read = await call("GET /api/hall", { query: { room } });
    if (read.room) noteRoom(read.room);
    if (room === roomId.peek()) hall.value = read;
  } catch (error) {
    // The page can do without: it has the title, and a refusal to register also tells of the join code.
    if (codeOf(error) !== "room_not_found") return;
    forgetRoom(room);
    if (room === roomId.peek()) roomIsGone.value = true;
  }
}

export function followRoom(): void {
  const builtTitle = document.title;
  roomId.subscribe((id) => {
    const isMain = id === MAIN_ROOM;
    roomIsGone.value = false;
    hall.value = { ...hall.value, title: isMain ? builtTitle : roomWithId(id).title, needsJoinCode: !isMain };
    loadHall();
  });
  onWake(loadHall);
  // A screen that has lost its right to read may have lost its room.
  accessChanges.subscribe((count) => count && loadHall());
}

/** After a failed request, knocks until the hall answers, and then wakes the page. */
export function recoverFromOutages(): void {
  let knocking = false;
  connected.subscribe(async (answers) => {
    if (answers || knocking) return;
    knocking = true;
    do {
      await new Promise((resume) => setTimeout(resume, PROBE_MS));
      if (!connected.peek() && !document.hidden) await loadHall();
    } while (!connected.peek());
    knocking = false;
    wake();
  });
}

const THIS_MACHINE = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

export const opensOnlyHere = (link: string): boolean => THIS_MACHINE.test(new URL(link).hostname);

/** A link to a screen for another device, where the address in this browser may mean nothing. */
export function linkTo(hash: string): string {
  const { origin } = location;
  return new URL(`/${hash}`, (opensOnlyHere(origin) && hall.value.address) || origin).href;
}
