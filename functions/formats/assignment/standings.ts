import { showStanding } from "../../../shared/api/replies/contests.ts";
import type { Contest } from "../../../shared/contests/contest.ts";
import type { AssignmentFields } from "../../../shared/formats/assignment/reply.ts";
import { scoresIn } from "../../contests/scoresheet.ts";
import { findEntrant } from "../../contests/store.ts";
import type { Standings, StandingsQuery } from "../../core/contest-format.ts";
import type { Services } from "../../core/services.ts";
import { writeCursor } from "../../http/cursor.ts";
import { readDirectory } from "../../players/directory.ts";
import { placeEntrants } from "../../races/standings.ts";

type Lists = Omit<Standings, "own" | "exit"> & AssignmentFields;

const WITHHELD: Lists = { standings: [], unranked: [], notBegun: [], nextCursor: null };

/** Every member: those with a result, then those in their first match, then those who have not begun. */
async function listsOf(
  services: Services,
  contest: Contest,
  { from = 0, limit = 100 }: StandingsQuery,
): Promise<Lists> {
  const [scores, { names, idOf }] = await Promise.all([
    scoresIn(services.store, contest),
    readDirectory(services, contest.room),
  ]);
  // A fixed order, so that pages do not overlap.
  scores.sort((one, other) => one.name.localeCompare(other.name, "en"));
  const ranked = placeEntrants(scores);
  // By id, since a corrected name reaches the directory before it reaches the row.
  const withRow = new Set(scores.map(({ id }) => id));
  const notBegun = new Set(names.filter((name) => !withRow.has(idOf(name))));
  const unranked = [
    ...scores.filter(({ played, exit, removed }) => !played && !exit && !removed).map(({ name }) => name),
    ...[...notBegun].sort(),
  ];
  const until = from + limit;
  const shown = unranked.slice(Math.max(0, from - ranked.length), Math.max(0, until - ranked.length));
  return {
    standings: ranked.slice(from, until).map(showStanding),
    unranked: shown,
    notBegun: shown.filter((name) => notBegun.has(name)),
    nextCursor: ranked.length + unranked.length > until ? writeCursor(contest.id, until) : null,
  };
}

/** The host sees everyone. A player sees their own figures, with no place, since that would tell of the others. */
export async function assignmentStandings(
  services: Services,
  contest: Contest,
  query: StandingsQuery,
): Promise<Standings & AssignmentFields> {
  const { askedBy } = query;
  const isHost = askedBy === "host";
  const playerId = query.playerId ?? (isHost ? undefined : askedBy);
  const lists = isHost ? await listsOf(services, contest, query) : WITHHELD;
  if (playerId === undefined || !(isHost || playerId === askedBy)) return lists;
  const { score = 0, played = 0, exit } = (await findEntrant(services.store, contest.id, playerId)) ?? {};
  return { ...lists, own: exit ? null : { place: null, score, played }, exit };
}
