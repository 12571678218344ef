import { isDeepStrictEqual } from "node:util";
import type { Contest } from "../../shared/contests/contest.ts";
import { type Entrant, newEntrant, scoreMatch } from "../../shared/contests/entrant.ts";
import type { TableResult } from "../../shared/contests/rounds.ts";
import { isSettled, type Match, playersIn } from "../../shared/matches/match.ts";
import type { Player } from "../../shared/players/player.ts";

// Every contest's result is counted again from its matches.

export type Contests = ReadonlyMap<string, Contest>;

/** Those in which the player has a row, or must have one. */
export function contestIdsOf(entrants: ReadonlyMap<string, Entrant>, matches: Iterable<Match>): Set<string> {
  return new Set([...entrants.keys(), ...[...matches].flatMap(({ contest }) => contest ?? [])]);
}

export function* entrantFaults(
  contests: Contests,
  player: Player,
  entrants: ReadonlyMap<string, Entrant>,
  matches: readonly Match[],
): Generator<string> {
  for (const id of contestIdsOf(entrants, matches)) {
    const [contest, entrant] = [contests.get(id), entrants.get(id)];
    const own = matches.filter((match) => match.contest === id);
    if (!contest) yield `took part in contest ${id}, which is missing.`;
    else if (contest.status === "finished" && own.some((match) => playersIn(match).includes(player.id)))
      yield `has an open seat in contest ${id}, which has ended.`;
    if (!contest || contest.party) continue;

    const { score, played } = own
      .filter((match) => isSettled(match, player.id))
      .reduce(scoreMatch, newEntrant(contest, player));
    if (!entrant) yield `sat at a table of contest ${id} without having joined it.`;
    else if (entrant.score !== score || entrant.played !== played)
      yield `has ${entrant.score} from ${entrant.played} in contest ${id}, but its matches give ${score} from ${played}.`;
  }
}

/** The ids of a Bunco night's matches whose noted result is not the one in `results`. */
export function miscountedTables(contest: Contest, results: ReadonlyMap<string, TableResult>): string[] {
  return (contest.party?.rounds ?? []).flatMap((tables, round) =>
    tables.flatMap(({ result }, table) => {
      const id = tableMatchId(contest, { round: round + 1, table: table + 1 });
      // A table without winners was cancelled, and its match may have been deleted since.
      if (!result?.winners.length) return [];
      const recounted = results.get(id);
      // A result of format 2 does not say who threw.
      return isDeepStrictEqual({ threw: recounted?.threw, ...result }, recounted) ? [] : id;
    }),
  );
}
