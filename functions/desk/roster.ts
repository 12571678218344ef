import { Refusal } from "../../shared/core/refusal.ts";
import { readName } from "../../shared/names/rules.ts";
import type { Player } from "../../shared/players/player.ts";
import { newPlayer } from "../../shared/players/player.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { playerIdIn } from "../../shared/rooms/room.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { allOf } from "../core/batches.ts";
import { makeKey } from "../core/keys.ts";
import type { Services } from "../core/services.ts";
import type { PlayerUpdate } from "../players/store.ts";
import { findPlayer, playerChange, updateOf } from "../players/store.ts";
import { commit } from "../push/announce.ts";
import { newSignInCode } from "../rooms/codes.ts";
import { requireRoom, roomUnchanged, saveRoom } from "../rooms/store.ts";
import { retryConflicts } from "../store/retry.ts";
import { removeMember } from "./removal.ts";

/** A new player is three items, and a transaction takes 100. */
const NAMES_IN_A_WRITE = 32;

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
async function cardFor(
  services: Services,
  room: Room,
  name: string,
  newIds: ReadonlySet<string>,
): Promise<{ card: Card; update?: PlayerUpdate }> {
  const id = playerIdIn(room.id, name);
  const known = await unlessHalfRemoved(services, await findPlayer(services.store, id));
  if (known?.code) return { card: { name: known.name, code: known.code } };
  if (known && newIds.has(id)) throw new Refusal("name_taken", `Someone has joined as ${known.name}.`);

  const code = newSignInCode(services);
  const newcomer = (): Player => ({ ...newPlayer(name, makeKey(id, code).hash, services.now(), room), code });
  const update = known ? updateOf(known, { code }) : { before: null, after: newcomer() };
  return { card: { name: update.after.name, code }, update };
}

async function addBatch(
  services: Services,
  roomId: string,
  names: readonly string[],
  newIds: ReadonlySet<string>,
): Promise<Card[]> {
  const room = await requireRoom(services.store, roomId);
  const prepared = await allOf(names.map((name) => cardFor(services, room, name, newIds)));
  const updates = prepared.flatMap(({ update }) => update ?? []);
  if (updates.length) await commit(services, updates.map(playerChange), roomUnchanged(room));
  return prepared.map(({ card }) => card);
}

/** Gives each name's card, in order and once each. A repeat adds nobody, and gives the same cards. */
export async function addRoster(
  services: Services,
  room: Room,
  typed: readonly string[],
  newcomers: readonly string[] = [],
): Promise<Card[]> {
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
  // One batch after another, since transactions that check the same room at the same time would conflict.
  const cards: Card[] = [];
  for (const waiting = [...names.values()]; waiting.length; ) {
    const batch = waiting.splice(0, NAMES_IN_A_WRITE);
    cards.push(...(await retryConflicts(services.store, () => addBatch(services, room.id, batch, newIds))));
  }
  return cards;
}
