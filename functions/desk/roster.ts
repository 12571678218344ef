import type { JobProgress } from "../../shared/api/replies/fields.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import { readName } from "../../shared/names/rules.ts";
import type { Player } from "../../shared/players/player.ts";
import { newPlayer } from "../../shared/players/player.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { playerIdIn } from "../../shared/rooms/room.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { allOf } from "../core/batches.ts";
import { workOn } from "../core/jobs.ts";
import { digest, makeKey } from "../core/keys.ts";
import type { Services } from "../core/services.ts";
import { directoryChange } from "../players/directory.ts";
import { findNamed, idForNewcomer, lookUpName } from "../players/names.ts";
import type { PlayerUpdate } from "../players/store.ts";
import { playerChange, updateOf } from "../players/store.ts";
import { commit } from "../push/announce.ts";
import { newSignInCode } from "../rooms/codes.ts";
import { requireRoom, roomUnchanged, saveRoom } from "../rooms/store.ts";
import { Conflict } from "../store/retry.ts";
import { removeMember } from "./removal.ts";

/** A new player is four items and a part of the directory, and a transaction takes 100. */
const NAMES_IN_A_WRITE = 19;

export interface Card {
  name: string;
  code: string;
}

function readNames(typed: readonly string[]): string[] {
  return typed.map((name, index) => {
    try {
      return readName(name);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const which = `Name ${index + 1}, ${JSON.stringify(name.slice(0, 40))}`;
      throw new Refusal(error.code, `${which}: ${error.message} Nobody was added.`);
    }
  });
}

/** Finishes a removal that was interrupted, which frees the name. */
async function unlessHalfRemoved(services: Services, player: Player | undefined): Promise<Player | undefined> {
  if (!player?.removing) return player;
  await removeMember(services, player);
}

/** Someone who has registered already keeps their key and chips, and gains a card. A name in `newIds` must be free. */
async function giveCard(
  services: Services,
  room: Room,
  name: string,
  newIds: ReadonlySet<string>,
): Promise<PlayerUpdate | undefined> {
  const found = await lookUpName(services.store, room.id, name);
  const known = await unlessHalfRemoved(services, found.holder);
  if (known?.code) return;
  if (known && newIds.has(playerIdIn(room.id, name)))
    throw new Refusal("name_taken", `Someone has joined as ${known.name}.`);

  const code = newSignInCode(services);
  if (known) return updateOf(known, { code });
  const id = idForNewcomer(services, room.id, name, found);
  return { before: null, after: { ...newPlayer(name, makeKey(id, code).hash, services.now(), room, id), code } };
}

async function addBatch(
  services: Services,
  roomId: string,
  names: readonly string[],
  newIds: ReadonlySet<string>,
): Promise<void> {
  const room = await requireRoom(services.store, roomId);
  const prepared = await allOf(names.map((name) => giveCard(services, room, name, newIds)));
  const updates = prepared.filter((update) => update !== undefined);
  const added = updates.filter(({ before }) => !before);
  const listing = await directoryChange(services, added);
  if (updates.length) await commit(services, [...updates.map(playerChange), listing], roomUnchanged(room));
}

async function cardOf({ store }: Services, roomId: string, name: string): Promise<Card> {
  const player = await findNamed(store, roomId, name);
  if (!player?.code) throw new Conflict("Someone was removed after their step of the job, so the job is run again.");
  return { name: player.name, code: player.code };
}

/**
 * Gives each name's card, in order and once each, or else the job's progress. A repeat goes on with the job, adds nobody
 * twice, and gives the same cards. The job holds no names, so only a repeat can finish it.
 */
export async function addRoster(
  services: Services,
  room: Room,
  typed: readonly string[],
  newcomers: readonly string[] = [],
): Promise<{ players: Card[]; progress?: JobProgress }> {
  if (room.id === MAIN_ROOM && !room.rules.membersOnly) {
    const detail = "Anyone can read the names in the main hall, so it takes no class list. Make a room for the class.";
    throw new Refusal("invalid_request", detail);
  }
  const names = new Map<string, string>();
  for (const name of readNames(typed)) {
    const id = playerIdIn(room.id, name);
    if (!names.has(id)) names.set(id, name);
  }
  const barred = room.barred.filter((id) => !names.has(id));
  if (barred.length < room.barred.length) await saveRoom(services.store, room, { barred });

  const newIds = new Set(newcomers.map((name) => playerIdIn(room.id, name)));
  const unfinished = await workOn<number>(services, {
    kind: "roster",
    id: digest([...names.keys(), "", ...newIds].join()),
    size: async () => names.size,
    async step(timed, from = 0) {
      const until = from + NAMES_IN_A_WRITE;
      await addBatch(timed, room.id, [...names.values()].slice(from, until), newIds);
      return until < names.size ? { cursor: until, did: NAMES_IN_A_WRITE } : undefined;
    },
  });
  if (unfinished) return { players: [], progress: unfinished.progress };
  return { players: await allOf([...names.values()].map((name) => cardOf(services, room.id, name))) };
}
