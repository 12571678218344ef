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

/** Reads a room's title, its house rules and whether it is open to new players. */
export async function loadHall(room = roomId.peek()): Promise<void> {
  try {
    const read = await call("GET /api/hall", { query: { room } });
    if (read.room) noteRoom(read.room);
    if (room === roomId.peek()) hall.value = read;
  } catch (error) {
    // Other errors are ignored: the title is built into the page, and registering reveals if a join code is needed.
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
  // Losing access may mean that the room has been deleted, which `loadHall` finds out.
  accessChanges.subscribe((count) => count && loadHall());
}

/** After a failed request, polls until the server answers, and then calls `wake` so that every screen reloads. */
export function recoverFromOutages(): void {
  let probing = false;
  connected.subscribe(async (isConnected) => {
    if (isConnected || probing) return;
    probing = true;
    do {
      await new Promise((resume) => setTimeout(resume, PROBE_MS));
      if (!connected.peek() && !document.hidden) await loadHall();
    } while (!connected.peek());
    probing = false;
    wake();
  });
}

const THIS_MACHINE = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

export const opensOnlyHere = (link: string): boolean => THIS_MACHINE.test(new URL(link).hostname);

/** A full URL for another device to open. If this page is on localhost, it uses the server's network address. */
export function linkTo(hash: string): string {
  const { origin } = location;
  return new URL(`/${hash}`, (opensOnlyHere(origin) && hall.value.address) || origin).href;
}
