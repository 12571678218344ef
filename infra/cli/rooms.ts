import { type OwnerKey, replaceOwnerKey } from "../../functions/desk/rooms.ts";
import { addRoster, type Card } from "../../functions/desk/roster.ts";
import { createServices } from "../../functions/hall/services.ts";
import { membersOf } from "../../functions/players/store.ts";
import { requireRoom, storedRooms } from "../../functions/rooms/store.ts";
import { retryConflicts } from "../../functions/store/retry.ts";
import type { Store } from "../../functions/store/store.ts";
import type { Roster } from "../../shared/class-list/plan.ts";
import { readCode } from "../../shared/rooms/codes.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { gamesFrom } from "../games/load.ts";
import { deskLink } from "./address.ts";
import type { Call, Flags } from "./call.ts";
import { withStore } from "./connect.ts";
import { say } from "./terminal.ts";

/** The room that `--room` names, by its id or its join code. Without the flag, the main hall. */
export async function roomFrom(store: Store, { room: typed = MAIN_ROOM }: Flags): Promise<Room> {
  const id = typed.trim().toLowerCase();
  if (id === MAIN_ROOM) return requireRoom(store, id);
  const rooms = (await storedRooms(store)).filter((room) => room.id !== MAIN_ROOM && !room.deleting);
  const found = rooms.find((room) => room.id === id || room.code === readCode(typed));
  if (found) return found;
  const known = [`${MAIN_ROOM}  the main hall`, ...rooms.map((room) => `${room.id}  ${room.title}`)];
  throw new Error(`No room has the id or join code "${typed}". This hall has:\n  ${known.join("\n  ")}`);
}

export async function makeOwnerKey({ flags, terminal }: Call): Promise<boolean> {
  const games = gamesFrom(flags).catalogue;
  const replace = async (store: Store): Promise<OwnerKey> =>
    replaceOwnerKey(createServices({ store, games }), await requireRoom(store, MAIN_ROOM));
  const { key, deskCode } = await withStore(flags, (store) => retryConflicts(store, () => replace(store)));
  say(terminal.stderr, `This link opens the desk once. Put the hall's address first: ${deskLink("ADDRESS", deskCode)}`);
  say(terminal.stderr, "The owner's key opens it at any time, and hosts every room, so keep it secret.");
  say(terminal.stderr, "Any earlier key has stopped. The new one is:");
  say(terminal.stdout, key);
  return true;
}

export interface Enrolment {
  /** The names of those in the room now. */
  members(): Promise<string[]>;
  add(roster: Roster): Promise<Card[]>;
}

/** Runs `work` on the room that the flags name. */
export function withEnrolment<Result>(flags: Flags, work: (room: Enrolment) => Promise<Result>): Promise<Result> {
  const games = gamesFrom(flags).catalogue;
  return withStore(flags, (store) => {
    const services = createServices({ store, games });
    return work({
      members: async () => (await membersOf(store, (await roomFrom(store, flags)).id)).map(({ name }) => name),
      add: ({ names, newcomers }) =>
        retryConflicts(store, async () => addRoster(services, await roomFrom(store, flags), names, newcomers)),
    });
  });
}
