import { codeFrom, SIGN_IN_CODE_LENGTH } from "../../shared/hall/codes.ts";
import { readName } from "../../shared/hall/name-rules.ts";
import { newPlayer, type Player } from "../../shared/hall/player.ts";
import { Refusal } from "../../shared/hall/refusal.ts";
import { playerIdIn, type Room } from "../../shared/hall/room.ts";
import { inBatches } from "../batches.ts";
import { type Hall, randomHex } from "../hall.ts";
import { makeKey } from "../keys.ts";
import { changePlayer } from "../ledger.ts";
import { saveAndAnnounce } from "../push/announce.ts";
import { removeMember } from "./removal.ts";

const WRITES_AT_ONCE = 16;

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

/** Someone who has registered already keeps their key and their chips, and gains a card. */
async function cardFor(hall: Hall, room: Room, name: string): Promise<Card> {
  const id = playerIdIn(room.id, name);
  const known = await unlessHalfRemoved(hall, await hall.store.player(id));
  if (known?.code) return { name: known.name, code: known.code };

  const code = newSignInCode(hall);
  const newcomer = (): Player => ({ ...newPlayer(name, makeKey(id, code).hash, hall.now(), room), code });
  const update = known ? changePlayer(known, { code }) : { before: null, after: newcomer() };
  await saveAndAnnounce(hall, [update]);
  return { name: update.after.name, code };
}

/** Gives each name's card, in order and once each. A repeat adds nobody, and gives the same cards. */
export async function addRoster(hall: Hall, room: Room, typed: readonly string[]): Promise<Card[]> {
  const names = new Map<string, string>();
  for (const name of readNames(typed)) {
    const id = playerIdIn(room.id, name);
    if (!names.has(id)) names.set(id, name);
  }
  const barred = room.barred.filter((id) => !names.has(id));
  if (barred.length < room.barred.length) await hall.store.rooms.change(room, { barred });

  const cards: Card[] = [];
  await inBatches([...names.values()].entries(), WRITES_AT_ONCE, async ([index, name]) => {
    cards[index] = await hall.store.retrying(() => cardFor(hall, room, name));
  });
  return cards;
}
