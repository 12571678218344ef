import { Refusal } from "../../shared/core/refusal.ts";
import { readName } from "../../shared/names/rules.ts";
import { newPlayer, type Player } from "../../shared/players/player.ts";
import { codeFrom, SIGN_IN_CODE_LENGTH } from "../../shared/rooms/codes.ts";
import { playerIdIn, type Room } from "../../shared/rooms/room.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { allOf } from "../batches.ts";
import { type Hall, randomHex } from "../hall.ts";
import { makeKey } from "../keys.ts";
import { changePlayer } from "../ledger.ts";
import { saveAndAnnounce } from "../push/announce.ts";
import { roomWithId } from "../rooms.ts";
import type { PlayerUpdate } from "../store/store.ts";
import { removeMember } from "./removal.ts";

/** A new player is three items, and a transaction takes 100. */
const NAMES_IN_A_WRITE = 32;

export interface Card {
  name: string;
  code: string;
}

export const newSignInCode = (hall: Hall): string => codeFrom(randomHex(hall, 16), SIGN_IN_CODE_LENGTH);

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

async function unlessHalfRemoved(hall: Hall, player: Player | undefined): Promise<Player | undefined> {
  if (!player?.removing) return player;
  await removeMember(hall, player);
}

/** Someone who has registered already keeps their key and their chips, and gains a card, unless the name is a newcomer's. */
async function cardFor(
  hall: Hall,
  room: Room,
  name: string,
  newIds: ReadonlySet<string>,
): Promise<{ card: Card; update?: PlayerUpdate }> {
  const id = playerIdIn(room.id, name);
  const known = await unlessHalfRemoved(hall, await hall.store.player(id));
  if (known?.code) return { card: { name: known.name, code: known.code } };
  if (known && newIds.has(id)) throw new Refusal("name_taken", `Someone has joined as ${known.name}.`);

  const code = newSignInCode(hall);
  const newcomer = (): Player => ({ ...newPlayer(name, makeKey(id, code).hash, hall.now(), room), code });
  const update = known ? changePlayer(known, { code }) : { before: null, after: newcomer() };
  return { card: { name: update.after.name, code }, update };
}

async function addBatch(
  hall: Hall,
  roomId: string,
  names: readonly string[],
  newIds: ReadonlySet<string>,
): Promise<Card[]> {
  const room = await roomWithId(hall, roomId);
  const prepared = await allOf(names.map((name) => cardFor(hall, room, name, newIds)));
  const updates = prepared.flatMap(({ update }) => update ?? []);
  if (updates.length) await saveAndAnnounce(hall, updates, [], room);
  return prepared.map(({ card }) => card);
}

/** Gives each name's card, in order and once each. A repeat adds nobody, and gives the same cards. */
export async function addRoster(
  hall: Hall,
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
  if (barred.length < room.barred.length) await hall.store.rooms.change(room, { barred });

  const newIds = new Set(newcomers.map((name) => playerIdIn(room.id, name)));
  // One batch after another, since transactions that check the same room at the same time would conflict.
  const cards: Card[] = [];
  for (const waiting = [...names.values()]; waiting.length; ) {
    const batch = waiting.splice(0, NAMES_IN_A_WRITE);
    cards.push(...(await hall.store.retrying(() => addBatch(hall, room.id, batch, newIds))));
  }
  return cards;
}
