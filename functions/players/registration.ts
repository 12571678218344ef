import { joinCodeOf } from "../../shared/api/replies/rooms.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import { tidy } from "../../shared/names/name.ts";
import { faultOf } from "../../shared/names/rules.ts";
import type { Player } from "../../shared/players/player.ts";
import { newPlayer } from "../../shared/players/player.ts";
import { readCode } from "../../shared/rooms/codes.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { playerIdIn } from "../../shared/rooms/room.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { makeKey } from "../core/keys.ts";
import type { Services } from "../core/services.ts";
import { randomHex } from "../core/services.ts";
import { commit } from "../push/announce.ts";
import { roomUnchanged } from "../rooms/store.ts";
import { directoryChange, readDirectory } from "./directory.ts";
import { findNamed, idForNewcomer, lookUpName } from "./names.ts";
import { playerChange } from "./store.ts";

interface Application {
  name: string;
  secret?: string;
  joinCode?: string;
}

interface Registered {
  player: Player;
  token: string;
  isNew: boolean;
}

function checkDoor(services: Services, room: Room, typed = ""): void {
  if (!room.open) throw new Refusal("room_closed", "The door is closed to new players. Ask the host to open it.");
  const isMain = room.id === MAIN_ROOM;
  // The main hall's code is any text that its owner chose, so its dashes and spaces count.
  const plain = isMain ? (code: string): string => code.trim().normalize("NFKC").toLowerCase() : readCode;
  const joinCode = joinCodeOf(services, room);
  if (joinCode === null || plain(typed) === plain(joinCode)) return;
  const [place, keeper] = isMain ? ["hall", "owner"] : ["room", "host"];
  const fault = typed ? `That is not this ${place}'s join code.` : `This ${place} needs a join code.`;
  throw new Refusal("wrong_join_code", `${fault} Ask its ${keeper} for it.`);
}

type NameCheck = (name: string) => string | undefined;

async function strictNameCheck(services: Services, { id, rules }: Room): Promise<NameCheck> {
  if (!rules.strictNames) return () => undefined;
  // Imported on demand, since its word lists would slow every cold start.
  const { strictCheck } = await import("../../shared/names/strict.ts");
  return strictCheck((await readDirectory(services, id)).names);
}

/** The first of `names` that could register now. */
async function firstFree(
  services: Services,
  room: Room,
  names: string[],
  check: NameCheck,
): Promise<string | undefined> {
  for (const name of names) {
    const isAllowed = !check(name) && !room.barred.includes(playerIdIn(room.id, name));
    if (isAllowed && !(await findNamed(services.store, room.id, name))) return name;
  }
}

/** The same name and secret again give the same player and key. */
export async function register(services: Services, room: Room, application: Application): Promise<Registered> {
  checkDoor(services, room, application.joinCode);
  const name = tidy(application.name);
  const check = await strictNameCheck(services, room);

  async function refusal(code: "invalid_name" | "name_taken", fault: string): Promise<Refusal> {
    // Imported on demand, since its table of look-alike letters is large, and most names are not refused.
    const { namesLike } = await import("../../shared/names/suggestions.ts");
    const others = namesLike(name, services.now()).filter((other) => other !== name);
    const suggestion = await firstFree(services, room, others, check);
    return suggestion
      ? new Refusal(code, `${fault} "${suggestion}" would do.`, { suggestion })
      : new Refusal(code, fault);
  }

  const fault = faultOf(name);
  if (fault) throw await refusal("invalid_name", fault);
  if (room.barred.includes(playerIdIn(room.id, name)))
    throw new Refusal("name_barred", "The host has removed that name. Ask them about it.");
  const secret = application.secret ?? randomHex(services, 32);

  function asRepeat(player: Player | undefined): Registered | undefined {
    const key = player && makeKey(player.id, secret);
    return key && key.hash === player.keyHash ? { player, token: key.token, isNew: false } : undefined;
  }

  const found = await lookUpName(services.store, room.id, name);
  // The host may have corrected the name since the first request.
  const earlier = asRepeat(found.holder) ?? asRepeat(found.firstHolder);
  if (earlier) return earlier;
  if (found.holder) throw await refusal("name_taken", `The name ${found.holder.name} is taken.`);
  const objection = check(name);
  if (objection) throw await refusal("invalid_name", objection);

  const id = idForNewcomer(services, room.id, name, found);
  const { token, hash } = makeKey(id, secret);
  const player = newPlayer(name, hash, services.now(), room, id);
  const update = { before: null, after: player };
  // If someone has taken the name meanwhile, this fails, and the request is run again.
  await commit(services, [playerChange(update), await directoryChange(services, [update])], roomUnchanged(room));
  return { player, token, isNew: true };
}
