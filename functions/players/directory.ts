// A room's directory is a tally of its members: their names, and the faces that they have rolled.
// Each name adds about 15 bytes to one of its parts.

import type { RollCounts } from "../../shared/dice-lab/roll-counts.ts";
import { withCountsReplaced } from "../../shared/dice-lab/roll-counts.ts";
import type { Player } from "../../shared/players/player.ts";
import { nameIdOf } from "../../shared/players/player.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { playerIdIn } from "../../shared/rooms/room.ts";
import { roomOf } from "../../shared/rooms/terms.ts";
import type { Job } from "../core/jobs.ts";
import { workOn } from "../core/jobs.ts";
import type { Services } from "../core/services.ts";
import type { Change } from "../push/announce.ts";
import { requireRoom, roomUnchanged } from "../rooms/store.ts";
import { Damaged } from "../store/item.ts";
import type { Store, Update } from "../store/store.ts";
import type { PartChange, TallyPlace } from "../store/tally.ts";
import { completeMark, isComplete, partsOf, readTally, tallyWrites, writesTo } from "../store/tally.ts";
import { countMembers, findPlayer, membersOf } from "./store.ts";

/** A directory is sure to hold about this many. Every settlement rewrites a part, so the parts must stay small. */
export const MOST_IN_DIRECTORY = 5000;
export const BACKFILL = "directory";
const MOST_IN_PART = 210;
const FILLED_IN_A_STEP = 100;

interface Part {
  names: string[];
  /** For each member whose id is not the hash of their name: that hash, and their id. */
  ids?: Record<string, string>;
  rolls: RollCounts;
  /** A member did not fit in this part. From then on it counts no rolls. */
  isFull?: true;
}

export interface Directory {
  names: string[];
  /** The id of the player who has one of those names. */
  idOf(name: string): string;
  /** Each part's counts. Undefined while the directory is being filled. */
  rolls?: RollCounts[];
  /** The room has more members than `names`, and `rolls` are not all of theirs. */
  isFull: boolean;
}

export const directoryPlace = (roomId: string): TallyPlace<Part> => ({
  partition: `directory#${roomId}`,
  empty: { names: [], rolls: {} },
});

type Listed = Pick<Player, "id" | "name" | "nameId" | "rolls" | "removing">;

const countsOf = (player: Listed | null): RollCounts => player?.rolls?.counts ?? {};

function withName(part: Part, { id, name, nameId }: Listed): Part {
  return { ...part, names: [...part.names, name], ...(nameId && { ids: { ...part.ids, [nameId]: id } }) };
}

function withoutName(part: Part, player: Listed): Part {
  const { [nameIdOf(player)]: _, ...ids } = part.ids ?? {};
  return { ...part, names: part.names.filter((name) => name !== player.name), ...(part.ids && { ids }) };
}

/** Lists a player who is not listed yet, with all of their rolls. For anyone else it adds only the new rolls. */
function addToDirectory({ before, after }: Update<Listed>): PartChange<Part> {
  function change(part: Part): Part {
    const { names, rolls, isFull } = part;
    if (isFull) return part;
    if (names.includes(after.name)) {
      const hasRolled = before?.rolls !== after.rolls;
      return hasRolled ? { ...part, rolls: withCountsReplaced(rolls, countsOf(before), countsOf(after)) } : part;
    }
    if (after.removing) return part;
    if (names.length === MOST_IN_PART) return { ...part, rolls: {}, isFull: true };
    return { ...withName(part, after), rolls: withCountsReplaced(rolls, {}, countsOf(after)) };
  }
  return [after.id, change];
}

/**
 * What must be written together with new players of one room, or with new rolls of theirs. So must a change of chips,
 * which can move someone past the cursor of the main hall's backfill.
 */
export async function directoryChange({ store }: Services, updates: readonly Update<Player>[]): Promise<Change> {
  const place = updates[0] && directoryPlace(roomOf(updates[0].after));
  return { writes: place ? await tallyWrites(store, place, updates.map(addToDirectory)) : [], topics: [] };
}

/** The part is written even if it lacks the name, so that a backfill which has just read the player fails. */
export async function removeFromDirectory(store: Store, player: Player): Promise<void> {
  const change = (part: Part): Part => ({
    ...withoutName(part, player),
    rolls: withCountsReplaced(part.rolls, part.names.includes(player.name) ? countsOf(player) : {}, {}),
  });
  const room = await requireRoom(store, roomOf(player));
  await store.write(await tallyWrites(store, directoryPlace(room.id), [[player.id, change]]), roomUnchanged(room));
}

/** What must be written together with a player's new name. As in `removeFromDirectory`, the part is written even if it lacks them. */
export async function directoryRenaming({ store }: Services, before: Player, after: Player): Promise<Change> {
  const change = (part: Part): Part =>
    part.names.includes(before.name) ? withName(withoutName(part, before), after) : { ...part };
  return { writes: await tallyWrites(store, directoryPlace(roomOf(after)), [[after.id, change]]), topics: [] };
}

/** A new room has no members, so its directory needs no filling. */
export function beginDirectory(store: Store, room: Room): Promise<void> {
  return store.write([{ item: completeMark(directoryPlace(room.id)) }], roomUnchanged(room));
}

/** Lists the members that an import or an earlier version stored. */
const backfillJob = (store: Store, roomId: string): Job<string> => ({
  kind: BACKFILL,
  id: roomId,
  size: () => countMembers(store, roomId, MOST_IN_DIRECTORY),
  async step({ store }, after) {
    // The tally is read before the players. Whatever changes one of them later changes their part, and fails this write.
    const tally = await readTally(store, directoryPlace(roomId));
    if (isComplete(tally)) return;
    const members = await membersOf(store, roomId, FILLED_IN_A_STEP, after);
    // Someone whose item is damaged is listed with no rolls, so that they do not hold up the whole room.
    const players = await Promise.all(
      members.map((member) =>
        findPlayer(store, member.id).catch((error) => (error instanceof Damaged ? member : Promise.reject(error))),
      ),
    );
    const changes = players.flatMap((player) => (player ? [addToDirectory({ before: player, after: player })] : []));
    const last = partsOf(tally).some(({ isFull }) => isFull) ? undefined : members[FILLED_IN_A_STEP - 1];
    const writes = [...writesTo(tally, changes), ...(last ? [] : [{ item: completeMark(tally) }])];
    if (writes.length) await store.write(writes, roomUnchanged(await requireRoom(store, roomId)));
    return last && { cursor: last.sortKey, did: members.length };
  },
});

/** A directory that is not complete is filled for a slice of time. Until it is, the names come from the members' own items. */
export async function readDirectory(services: Services, roomId: string): Promise<Directory> {
  const { store } = services;
  const tally = await readTally(store, directoryPlace(roomId));
  if (isComplete(tally)) {
    const parts = partsOf(tally);
    const names = parts.flatMap(({ names }) => names);
    const ids = new Map(parts.flatMap(({ ids = {} }) => Object.entries(ids)));
    function idOf(name: string): string {
      const nameId = playerIdIn(roomId, name);
      return ids.get(nameId) ?? nameId;
    }
    return { names, idOf, rolls: parts.map(({ rolls }) => rolls), isFull: parts.some(({ isFull }) => isFull) };
  }
  if (!(await workOn(services, backfillJob(store, roomId)))) return readDirectory(services, roomId);
  const ids = new Map((await membersOf(store, roomId, MOST_IN_DIRECTORY)).map(({ name, id }) => [name, id]));
  return { names: [...ids.keys()], idOf: (name) => ids.get(name) as string, isFull: ids.size === MOST_IN_DIRECTORY };
}
