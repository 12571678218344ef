import { Refusal } from "../../shared/core/refusal.ts";
import { belongsTo, changeSeat, gameOf, playersIn } from "../../shared/matches/match.ts";
import { leave } from "../../shared/matches/seating.ts";
import { isMatchRow } from "../../shared/players/history.ts";
import type { Player } from "../../shared/players/player.ts";
import { lastRowOf, nameIdOf } from "../../shared/players/player.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { roomOf } from "../../shared/rooms/terms.ts";
import { formatOf } from "../contests/progress.ts";
import { forgetInSeasons } from "../contests/season-totals.ts";
import { contestIdsIn, requireContest } from "../contests/store.ts";
import { scheduledMatchIdsOf } from "../contests/taking-part.ts";
import { inBatches } from "../core/batches.ts";
import type { Services } from "../core/services.ts";
import { currentMatch } from "../matches/deadlines.ts";
import { matchChange, saveMatch } from "../matches/save-match.ts";
import { findMatch, matchesByStatus } from "../matches/store.ts";
import { removeFromDirectory } from "../players/directory.ts";
import { erasePlayer, findPlayer, readHistory } from "../players/store.ts";
import { announceChange, commit } from "../push/announce.ts";
import { idsInContents } from "../rooms/contents.ts";
import { saveRoom } from "../rooms/store.ts";
import { retryConflicts } from "../store/retry.ts";
import { replaceKey } from "./keys.ts";

const AT_ONCE = 16;
const MOST_BARRED = 1000;

/** Gives the ids of the matches that may seat a player. */
export type MatchFinder = (player: Player) => Promise<Iterable<string>>;

/** The matches that the player's own items refer to. That misses cancelled ones, which have no row in their history. */
async function matchesNamedBy({ store }: Services, player: Player): Promise<string[]> {
  const rows = await readHistory(store, player.id, lastRowOf(player));
  const settled = rows.filter(isMatchRow).map(({ matchId }) => matchId);
  return [player.matchId, player.leftMatchId, ...settled].filter((id) => id !== null);
}

/** Finds a player's matches through their history and the room's lists, without scanning the table. */
function listedMatches(services: Services): MatchFinder {
  return async (player) => {
    const indexed = (await matchesByStatus(services.store, roomOf(player), "cancelled")).map(({ id }) => id);
    const listed = await idsInContents(services.store, roomOf(player), "cancelled");
    return [...(await matchesNamedBy(services, player)), ...indexed, ...listed];
  };
}

async function leaveOpenMatch(services: Services, playerId: string): Promise<void> {
  const player = await findPlayer(services.store, playerId);
  const match = player?.matchId ? await currentMatch(services, player.matchId) : undefined;
  if (player && match && playersIn(match).includes(player.id))
    await saveMatch(services, match, leave(gameOf(services.games, match), match, player, services.now()).match);
}

/** Gives whether the match seated the player. */
async function anonymizeSeat(services: Services, matchId: string, playerId: string): Promise<boolean> {
  const match = await findMatch(services.store, matchId);
  const seat = match?.seats.findIndex((each) => belongsTo(each, playerId)) ?? -1;
  if (!match || seat < 0) return false;
  const after = changeSeat(match, playerId, { name: `Player ${seat + 1}`, player: null, keptFor: undefined });
  await commit(services, [matchChange(services, { before: match, after })]);
  return true;
}

/** Takes a player off every board and out of every replay, and frees the name. Safe to run again if interrupted. */
export async function removeMember(
  services: Services,
  { id }: Player,
  findMatches = listedMatches(services),
): Promise<{ matches: number; damagedMatchId?: string }> {
  const { store } = services;
  // Lock them out first, so that they start nothing new meanwhile.
  const { damagedMatchId } = await replaceKey(services, id, { removing: true });
  if (!damagedMatchId) await retryConflicts(store, () => leaveOpenMatch(services, id));
  const player = await findPlayer(store, id);
  if (!player) return { matches: 0 };

  const contestIds = await contestIdsIn(store, roomOf(player));
  const matchIds = new Set(await findMatches(player));
  await inBatches(contestIds, AT_ONCE, async (contestId) => {
    const contest = await requireContest(store, contestId);
    for (const matchId of scheduledMatchIdsOf(services, contest, id)) matchIds.add(matchId);
  });

  let matches = 0;
  await inBatches(matchIds, AT_ONCE, async (matchId) => {
    if (matchId === damagedMatchId && !(await findMatch(store, matchId).catch(() => {}))) return;
    if (await retryConflicts(store, () => anonymizeSeat(services, matchId, id))) matches++;
  });
  await inBatches(contestIds, AT_ONCE, (contestId) =>
    retryConflicts(store, async () => {
      const contest = await requireContest(store, contestId);
      await formatOf(services, contest).forget(services, contest, id);
    }),
  );
  const room = roomOf(player);
  await forgetInSeasons(store, room, id);
  await retryConflicts(store, () => removeFromDirectory(store, player));
  await erasePlayer(store, player);
  await announceChange(services, { follow: "board", room }, { follow: "contests", room });
  return { matches, damagedMatchId };
}

export function refuseIfHalfRemoved({ name, removing }: Player): void {
  if (removing) throw new Refusal("player_not_found", `${name} is half removed. Remove them again.`);
}

/** Keeps a name out of a room until its host adds it again. */
export async function barName({ store }: Services, room: Room, player: Player): Promise<void> {
  const nameId = nameIdOf(player);
  if (room.barred.includes(nameId)) return;
  await saveRoom(store, room, { barred: [...room.barred, nameId].slice(-MOST_BARRED) });
}
