import { waitingFor } from "../../functions/core/jobs.ts";
import { matchTagOf } from "../../functions/core/log.ts";
import { deleteRoom } from "../../functions/desk/deletion.ts";
import { replaceOwnerKey } from "../../functions/desk/rooms.ts";
import { allMatchIds } from "../../functions/matches/store.ts";
import { removePlayer, resetKey } from "../../functions/owner/accounts.ts";
import { audit } from "../../functions/owner/audit.ts";
import { resetTotals } from "../../functions/owner/totals.ts";
import { voidMatch } from "../../functions/owner/void.ts";
import { playerNamed } from "../../functions/players/names.ts";
import { findRoom, requireRoom, storedRooms } from "../../functions/rooms/store.ts";
import { retryConflicts } from "../../functions/store/retry.ts";
import { counted, listed } from "../../shared/engine/words.ts";
import { isRoomId } from "../../shared/rooms/room.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { gamesFrom } from "../games/load.ts";
import { deskLink } from "./address.ts";
import type { Call } from "./call.ts";
import { withServices, withStore } from "./connect.ts";
import { roomFrom } from "./rooms.ts";
import { ask, say, type Terminal, UsageError, withProgress } from "./terminal.ts";

/** Asks before a change that cannot be undone, unless `--yes` was given. `verb` completes "Nothing was …". */
async function confirmed({ flags, terminal }: Call, question: string, verb: string): Promise<boolean> {
  if (flags.yes || /^y(es)?$/i.test(await ask(terminal, `${question} [y/N] `))) return true;
  say(terminal.stderr, `Nothing was ${verb}. To go ahead, answer y or add --yes.`);
  return false;
}

function suggestVoiding({ stderr }: Terminal, name: string, matchId: string | undefined): void {
  if (matchId) say(stderr, `${name}'s match is damaged. To free its players, run: npx dice-hall void-match ${matchId}`);
}

export async function makeOwnerKey({ flags, terminal }: Call): Promise<boolean> {
  const { key, deskCode } = await withServices(flags, (services) =>
    retryConflicts(services.store, async () => replaceOwnerKey(services, await requireRoom(services.store, MAIN_ROOM))),
  );
  say(
    terminal.stderr,
    `This link opens the desk once. Put the hall's address in place of ADDRESS: ${deskLink("ADDRESS", deskCode)}`,
  );
  say(terminal.stderr, "The owner's key opens it at any time, and hosts every room, so keep it secret.");
  say(terminal.stderr, "Any earlier key has stopped. The new one is:");
  say(terminal.stdout, key);
  return true;
}

export async function auditHall({ flags, terminal }: Call): Promise<boolean> {
  const games = gamesFrom(flags).catalogue;
  const { players, matches, faults } = await withStore(
    flags,
    (store) => withProgress(terminal, "Documents read", (onProgress) => audit({ store, games }, { onProgress })),
    { snapshot: true },
  );
  for (const fault of faults) say(terminal.stdout, fault);
  const outcome = faults.length ? counted(faults.length, "fault") : "no faults";
  say(
    terminal.stdout,
    `Audited ${counted(players, "player")} and ${counted(matches, "match", "matches")}: ${outcome}.`,
  );
  return faults.length === 0;
}

export async function recount({ flags, terminal }: Call): Promise<boolean> {
  await withStore(flags, async (store) => {
    const rooms = await storedRooms(store);
    for (const id of new Set([MAIN_ROOM, ...rooms.map((room) => room.id)])) await resetTotals(store, id);
  });
  say(terminal.stdout, "Each season, dice lab and list of people will be counted afresh when it is next read.");
  return true;
}

export async function resetPlayerKey({ argument, flags, terminal }: Call): Promise<boolean> {
  const { name, token, damagedMatchId } = await withServices(flags, async (services) =>
    resetKey(services, argument, (await roomFrom(services.store, flags)).id),
  );
  suggestVoiding(terminal, name, damagedMatchId);
  say(terminal.stderr, `The old key has stopped. Give ${name} this one, for "Sign in with a key":`);
  say(terminal.stdout, token);
  return true;
}

export function removeNamedPlayer(call: Call): Promise<boolean> {
  const { argument, flags, terminal } = call;
  return withServices(flags, async ({ store, games }) => {
    const roomId = (await roomFrom(store, flags)).id;
    const { name, chips, gamesPlayed } = await playerNamed(store, argument, roomId);
    const question = `Remove ${name} (${counted(chips, "chip")}, ${counted(gamesPlayed, "game")}) for good?`;
    if (!(await confirmed(call, question, "removed"))) return false;
    const { matches, damagedMatchId } = await withProgress(terminal, "Documents read", (tick) =>
      removePlayer({ store, games, log: ({ message }) => say(terminal.stderr, message) }, name, {
        roomId,
        onProgress: tick,
      }),
    );
    say(terminal.stdout, `Removed ${name}, and took the name out of ${counted(matches, "match", "matches")}.`);
    suggestVoiding(terminal, name, damagedMatchId);
    return true;
  });
}

export async function deleteNamedRoom(call: Call): Promise<boolean> {
  const { argument, flags, terminal } = call;
  const id = argument.trim().toLowerCase();
  if (!isRoomId(id)) throw new UsageError("A room's id has 32 of the characters 0-9 and a-f.");
  return withServices(flags, async (services) => {
    const title = (await findRoom(services.store, id))?.title;
    const what = title ? `the room "${title}"` : `whatever is left of the room ${id}`;
    if (!(await confirmed(call, `Erase ${what} for good?`, "erased"))) return false;
    await deleteRoom(waitingFor(services, Infinity), id);
    say(terminal.stdout, `Erased ${what}.`);
    return true;
  });
}

export async function voidDamagedMatch(call: Call): Promise<boolean> {
  const { argument, flags, terminal } = call;
  const games = gamesFrom(flags).catalogue;
  const id = argument.trim().toLowerCase();
  if (!(await confirmed(call, `Void match ${id} for good?`, "changed"))) return false;
  const freed = await withStore(flags, (store) =>
    withProgress(terminal, "Documents read", (tick) => voidMatch({ store, games }, id, tick)),
  );
  say(terminal.stdout, `Match ${id} is void. ${freed.length ? `Freed ${listed(freed)}.` : "It holds nobody."}`);
  return true;
}

export async function findMatch({ argument: tag, flags, terminal }: Call): Promise<boolean> {
  if (!/^[0-9a-f]{12}$/.test(tag)) throw new UsageError("A matchTag is 12 characters of 0-9 and a-f.");
  const matchId = await withStore(flags, async (store) => {
    for await (const id of allMatchIds(store)) if (matchTagOf(id) === tag) return id;
  });
  if (!matchId) throw new Error(`No match in this hall has the tag ${tag}.`);
  say(terminal.stdout, matchId);
  return true;
}
