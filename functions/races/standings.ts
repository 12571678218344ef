import { showStanding } from "../../shared/api/replies/contests.ts";
import type { Contest } from "../../shared/contests/contest.ts";
import type { Entrant } from "../../shared/contests/entrant.ts";
import type { Placed } from "../../shared/contests/places.ts";
import { placed } from "../../shared/contests/places.ts";
import type { Score } from "../contests/scoresheet.ts";
import { scoresIn } from "../contests/scoresheet.ts";
import { findEntrant, leadersOf, scoreSortKey } from "../contests/store.ts";
import type { Standings, StandingsQuery } from "../core/contest-format.ts";
import type { Services } from "../core/services.ts";
import { writeCursor } from "../http/cursor.ts";
import type { Store } from "../store/store.ts";

/** Ample time for the index to catch up with a contest's last settlements. */
const INDEX_LAG_MS = 60_000;

const isRanked = ({ played, exit }: Score): boolean => played > 0 && !exit;

export function placeEntrants(entrants: readonly Score[]): Placed[] {
  const ranked = entrants.filter(isRanked);
  return placed(
    ranked.map(({ id, removed, name, score, played }) => ({ playerId: removed ? null : id, name, score, played })),
  );
}

/** In the index's order. */
function bestFirst(scores: Score[]): Score[] {
  const sortKeyOf = (score: Score): string => `${scoreSortKey(score)}.${score.id}`;
  return scores.sort((one, other) => (sortKeyOf(one) < sortKeyOf(other) ? -1 : 1));
}

async function ownStanding(
  store: Store,
  contest: Contest,
  entrant: Entrant | undefined,
  shown: Placed[],
): Promise<Standings["own"]> {
  if (!entrant || entrant.exit) return null;
  const { id: playerId, score, played } = entrant;
  if (!played) return { place: null, score, played };
  const listed = shown.find((row) => row.playerId === playerId && row.score === score);
  if (listed) return { place: listed.place, score, played };
  const others = (await scoresIn(store, contest)).filter((other) => isRanked(other) && other.id !== playerId);
  return { place: others.filter((other) => other.score > score).length + 1, score, played };
}

/** Every page is read from the top, since its first row may share a place with those before it. */
export async function raceStandings(
  { store, now }: Services,
  contest: Contest,
  { from = 0, limit = 100, playerId }: StandingsQuery,
): Promise<Standings> {
  const { id, status, endingAt = 0, entered = 0 } = contest;
  const until = from + limit;
  // A client that is told "finished" will not ask again, so it must not get a result from a lagging index.
  // The index is trusted again once it has had time, and only where the page is less than the whole.
  const isExact = status === "finished" && (entered <= until || now() < endingAt + INDEX_LAG_MS);
  const listed = isExact ? bestFirst(await scoresIn(store, contest)) : await leadersOf(store, id, until + 1);
  // The player's own row is read consistently, so that neither their purse nor their exit is ever out of date.
  const entrant = playerId === undefined ? undefined : await findEntrant(store, id, playerId);
  const leaders = listed.filter((row) => !(row.id === entrant?.id ? entrant : row).exit);
  const rows = placeEntrants(leaders);
  const unranked = leaders.slice(from, until).filter(({ played, removed }) => !played && !removed);
  return {
    standings: rows.slice(from, until).map(showStanding),
    unranked: unranked.map(({ name }) => name),
    nextCursor: leaders.length > until ? writeCursor(id, until) : null,
    own: playerId === undefined ? undefined : await ownStanding(store, contest, entrant, rows),
    exit: entrant?.exit,
  };
}
