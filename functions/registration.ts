import { joinCodeOf } from "../shared/api/replies/rooms.ts";
import { Refusal } from "../shared/core/refusal.ts";
import { tidy } from "../shared/names/name.ts";
import { faultOf } from "../shared/names/rules.ts";
import { newPlayer, type Player } from "../shared/players/player.ts";
import { readCode } from "../shared/rooms/codes.ts";
import { playerIdIn, type Room } from "../shared/rooms/room.ts";
import { MAIN_ROOM } from "../shared/rooms/terms.ts";
import { type Hall, randomHex } from "./hall.ts";
import { makeKey } from "./keys.ts";
import { saveAndAnnounce } from "./push/announce.ts";
import { Conflict } from "./store/retry.ts";

/** Strict names are compared with this many of a room's members. */
const MEMBERS_COMPARED = 2000;

interface Application {
  name: string;
  secret?: string;
  joinCode?: string;
}

function checkDoor(hall: Hall, room: Room, typed = ""): void {
  if (!room.open) throw new Refusal("room_closed", "The door is closed to new players. Ask the host to open it.");
  const isMain = room.id === MAIN_ROOM;
  // The main hall's code is any text that its owner chose, so its dashes and spaces count.
  const plain = isMain ? (code: string): string => code.trim().normalize("NFKC").toLowerCase() : readCode;
  const joinCode = joinCodeOf(hall, room);
  if (joinCode === null || plain(typed) === plain(joinCode)) return;
  const [place, keeper] = isMain ? ["hall", "owner"] : ["room", "host"];
  const fault = typed ? `That is not this ${place}'s join code.` : `This ${place} needs a join code.`;
  throw new Refusal("wrong_join_code", `${fault} Ask its ${keeper} for it.`);
}

type NameCheck = (name: string) => string | undefined;

async function houseCheck({ store }: Hall, { id, rules }: Room): Promise<NameCheck> {
  if (!rules.strictNames) return () => undefined;
  // Its word lists are large, so a cold start leaves them until a room needs them.
  const { strictCheck } = await import("../shared/names/strict.ts");
  return strictCheck((await store.rooms.members(id, MEMBERS_COMPARED)).map(({ name }) => name));
}

/** The first of `names` that could register now. */
async function firstFree(hall: Hall, room: Room, names: string[], check: NameCheck): Promise<string | undefined> {
  for (const name of names) {
    const id = playerIdIn(room.id, name);
    if (!check(name) && !room.barred.includes(id) && !(await hall.store.player(id))) return name;
  }
}

/** The same name and secret again give the same player and key. */
export async function register(
  hall: Hall,
  room: Room,
  application: Application,
): Promise<{ player: Player; token: string; isNew: boolean }> {
  checkDoor(hall, room, application.joinCode);
  const name = tidy(application.name);
  const check = await houseCheck(hall, room);

  async function refusal(code: "invalid_name" | "name_taken", fault: string): Promise<Refusal> {
    // Its table of look-alike letters is large, and most names are not refused.
    const { namesLike } = await import("../shared/names/suggestions.ts");
    const others = namesLike(name, hall.now()).filter((other) => other !== name);
    const suggestion = await firstFree(hall, room, others, check);
    return suggestion
      ? new Refusal(code, `${fault} "${suggestion}" would do.`, { suggestion })
      : new Refusal(code, fault);
  }

  const fault = faultOf(name);
  if (fault) throw await refusal("invalid_name", fault);
  const id = playerIdIn(room.id, name);
  if (room.barred.includes(id)) throw new Refusal("name_barred", "The host has removed that name. Ask them about it.");
  // A name that is in the room already is a repeat or is taken, whatever the house rules say of it.
  const objection = check(name);
  if (objection && !(await hall.store.player(id))) throw await refusal("invalid_name", objection);

  const { token, hash } = makeKey(id, application.secret ?? randomHex(hall, 32));
  const player = newPlayer(name, hash, hall.now(), room);
  try {
    await saveAndAnnounce(hall, [{ before: null, after: player }], [], room);
    return { player, token, isNew: true };
  } catch (error) {
    const holder = error instanceof Conflict && (await hall.store.player(id));
    if (!holder) throw error;
    if (holder.keyHash !== hash) throw await refusal("name_taken", `The name ${holder.name} is taken.`);
    return { player: holder, token, isNew: false };
  }
}
