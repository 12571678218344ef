import { isId } from "../../shared/core/stored-fields.ts";
import { playersIn } from "../../shared/matches/match.ts";
import { leave } from "../../shared/matches/seating.ts";
import { isMatchRow } from "../../shared/players/history.ts";
import { lastRowOf, type Player } from "../../shared/players/player.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { roomOf } from "../../shared/rooms/terms.ts";
import { inBatches } from "../batches.ts";
import { forgetInContest, partyMatchesOf } from "../contests/forgetting.ts";
import { contestWithId } from "../contests/record.ts";
import type { Hall } from "../hall.ts";
import { currentMatch, gameOf, saveMatch } from "../ledger.ts";
import { announceChange, saveAndAnnounce } from "../push/announce.ts";
import { replaceKey, reseat } from "./keys.ts";

const AT_ONCE = 16;
const MOST_BARRED = 1000;

/** The ids of the matches that may seat a player. */
export type MatchFinder = (player: Player) => Promise<Iterable<string>>;

/** Those that the player's own items name. A cancelled one has no row in their history. */
export async function matchesNamedBy({ store }: Hall, player: Player): Promise<string[]> {
  const rows = await store.history(player.id, lastRowOf(player));
  const settled = rows.filter(isMatchRow).map(({ matchId }) => matchId);
  return [player.matchId, player.leftMatchId, ...settled].filter((id) => id !== null);
}

/** The index has what format 2 stored, and the list of contents has the rest, however new. */
export async function contestIdsIn({ store }: Hall, roomId: string): Promise<Set<string>> {
  const indexed = await store.contests.inRoom(roomId);
  return new Set([...indexed.map(({ id }) => id), ...(await store.rooms.contents(roomId, "contest"))]);
}

function withoutScan(hall: Hall): MatchFinder {
  return async (player) => {
    const indexed = (await hall.store.shelf(roomOf(player), "cancelled")).map(({ id }) => id).filter(isId);
    const listed = await hall.store.rooms.contents(roomOf(player), "cancelled");
    return [...(await matchesNamedBy(hall, player)), ...indexed, ...listed];
  };
}

async function leaveOpenMatch(hall: Hall, playerId: string): Promise<void> {
  const player = await hall.store.player(playerId);
  const match = player?.matchId ? await currentMatch(hall, player.matchId) : undefined;
  if (player && match && playersIn(match).includes(player.id))
    await saveMatch(hall, match, leave(gameOf(hall, match), match, player, hall.now()).match);
}

/** Gives whether the match seated the player. */
async function anonymizeSeat(hall: Hall, matchId: string, playerId: string): Promise<boolean> {
  const match = await hall.store.match(matchId);
  const seat = match?.seats.findIndex(({ player, keptFor }) => (player?.id ?? keptFor) === playerId) ?? -1;
  if (!match || seat < 0) return false;
  const after = reseat(match, playerId, { name: `Player ${seat + 1}`, player: null, keptFor: undefined });
  await saveAndAnnounce(hall, [], [{ before: match, after }]);
  return true;
}

/** Takes a player off every board and out of every replay, and frees the name. Safe to run again if interrupted. */
export async function removeMember(
  hall: Hall,
  { id }: Player,
  findMatches = withoutScan(hall),
): Promise<{ matches: number; damagedMatchId?: string }> {
  // Lock them out first, so that they start nothing new meanwhile.
  const { damagedMatchId } = await replaceKey(hall, id, { removing: true });
  if (!damagedMatchId) await hall.store.retrying(() => leaveOpenMatch(hall, id));
  const player = await hall.store.player(id);
  if (!player) return { matches: 0 };

  const contestIds = await contestIdsIn(hall, roomOf(player));
  const matchIds = new Set(await findMatches(player));
  await inBatches(contestIds, AT_ONCE, async (contestId) => {
    for (const matchId of partyMatchesOf(await contestWithId(hall, contestId), id)) matchIds.add(matchId);
  });

  let matches = 0;
  await inBatches(matchIds, AT_ONCE, async (matchId) => {
    if (matchId === damagedMatchId && !(await hall.store.match(matchId).catch(() => {}))) return;
    if (await hall.store.retrying(() => anonymizeSeat(hall, matchId, id))) matches++;
  });
  await inBatches(contestIds, AT_ONCE, (contestId) =>
    hall.store.retrying(async () => forgetInContest(hall, await contestWithId(hall, contestId), id)),
  );
  await hall.store.erasePlayer(player);
  await announceChange(hall, { follow: "board", room: roomOf(player) });
  return { matches, damagedMatchId };
}

/** Keeps a name out of a room until its host adds it again. */
export async function bar({ store }: Hall, room: Room, playerId: string): Promise<void> {
  if (room.barred.includes(playerId)) return;
  await store.rooms.change(room, { barred: [...room.barred, playerId].slice(-MOST_BARRED) });
}
