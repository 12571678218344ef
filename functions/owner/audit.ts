import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { boardIdsOf, type Entry, sortKeyOf } from "../../shared/players/boards.ts";
import { entryOn, type Player } from "../../shared/players/player.ts";
import { inRoom } from "../../shared/rooms/room.ts";
import { roomOf } from "../../shared/rooms/terms.ts";
import { inBatches } from "../batches.ts";
import type { Hall } from "../hall.ts";
import { Damaged } from "../store/item.ts";
import type { Store } from "../store/store.ts";
import { Groups } from "./groups.ts";
import { adviceOn } from "./inventory.ts";
import { readHall } from "./snapshot.ts";

export interface Audit {
  players: number;
  matches: number;
  faults: string[];
}

/** One place on one board: what belongs there by the player's item of that version, and what the board shows. */
interface Place {
  board: string;
  standing: string;
  due?: Entry;
  version?: number;
  shown?: Entry;
}

const READS_AT_ONCE = 32;

/** `pauseMs` is the time that a board is given to catch up with its players. */
export async function audit(
  hall: Pick<Hall, "store" | "games">,
  { onProgress, pauseMs = 1000 }: { onProgress?: () => void; pauseMs?: number } = {},
): Promise<Audit> {
  const { store } = hall;
  const boards = boardIdsOf(hall.games);
  const places = new Groups<Place>();
  const addPlace = (place: Place): void => places.add(`${place.board} ${place.standing}`, place);
  try {
    const { counts, roomIds, roomsWithLeftovers, faults, unchecked, unreadable } = await readHall(hall, {
      onDocument: onProgress,
      onAccount: ({ player }) => placesOf(player, boards).forEach(addPlace),
    });
    faults.push(...unchecked);
    for (const id of roomsWithLeftovers) {
      // The scan may have seen the room's last moments, so this looks again.
      const left = [...(await store.contests.inRoom(id, 1)), ...(await store.rooms.matchIds(id))];
      if (left.length) faults.push(`The room ${id} has contests or matches, but is missing. ${adviceOn(id)}`);
    }
    const audited = { players: counts.player, matches: counts.match, faults };
    // An unreadable player would make their boards unreadable too.
    if (unreadable) return audited;

    const damaged: string[] = [];
    for (const board of roomIds.flatMap((roomId) => boards.map((each) => inRoom(roomId, each)))) {
      try {
        for await (const { standing, entry } of store.wholeBoard(board)) addPlace({ board, standing, shown: entry });
      } catch (error) {
        if (!(error instanceof Damaged)) throw error;
        damaged.push(`The board ${board} cannot be read. ${error.message}`);
      }
    }
    faults.push(...damaged);
    if (damaged.length) return audited;

    const doubtful: Place[] = [];
    for await (const [, sides] of places.entries()) {
      const place: Place = Object.assign({}, ...sides);
      if (!isDeepStrictEqual(place.due, place.shown)) doubtful.push(place);
    }
    if (doubtful.length) await sleep(pauseMs);
    await inBatches(doubtful, READS_AT_ONCE, async (place) =>
      faults.push(...(await lastingFaults(store, boards, place))),
    );
    return audited;
  } finally {
    places.close();
  }
}

function placesOf(player: Player | undefined, boards: string[]): Place[] {
  if (!player?.records) return [];
  return boards.flatMap((board) => {
    const due = entryOn(board, player);
    return due
      ? [{ board: inRoom(roomOf(player), board), standing: sortKeyOf(player, due), due, version: player.version }]
      : [];
  });
}

/** A place that seemed wrong is a fault only if it is still as it was, and its player's figures have not moved on. */
async function lastingFaults(
  store: Store,
  boards: string[],
  { board, standing, due, version, shown }: Place,
): Promise<string[]> {
  const player = await store.player(standing.slice(standing.lastIndexOf(".") + 1));
  const [next] = await store.board(board, 1, { is: ">", key: standing.slice(0, -1) });
  const shownNow = next?.standing === standing ? next.entry : undefined;
  const placesNow = placesOf(player, boards);
  const dueNow = placesNow.find((place) => place.board === board && place.standing === standing)?.due;
  if (player?.removing) return [];
  const hasMovedOn = due ? player?.version !== version : dueNow !== undefined;
  if (hasMovedOn || !isDeepStrictEqual(shownNow, shown)) return [];
  return [
    ...(due ? [`The board ${board} lacks ${JSON.stringify(due)}.`] : []),
    ...(shown ? [`The board ${board} wrongly shows ${JSON.stringify(shown)}.`] : []),
  ];
}
