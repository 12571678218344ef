import { isDeepStrictEqual } from "node:util";
import type { Contest } from "../../shared/contests/contest.ts";
import type { Entrant } from "../../shared/contests/entrant.ts";
import { newEntrant, scoreMatch } from "../../shared/contests/entrant.ts";
import { wasPlayed } from "../../shared/contests/rounds.ts";
import type { Catalogue } from "../../shared/engine/catalogue.ts";
import type { Match } from "../../shared/matches/match.ts";
import { gameOf, isOpen, isSettled, playersIn } from "../../shared/matches/match.ts";
import type { Player } from "../../shared/players/player.ts";
import type { ContestFormat } from "../core/services.ts";
import { FORMATS } from "../formats/index.ts";
import { replaysCorrectly } from "../matches/inspect.ts";
import { isWellFormed } from "./documents.ts";

// Every contest's result is counted again from its matches.

export type Contests = ReadonlyMap<string, Contest>;

const formatFor = (contest: Contest): ContestFormat | undefined => FORMATS.find(({ id }) => id === contest.format);

/** Undefined if the contest's players open their own tables, or if its format is unknown. */
function schedulingOf(contest: Contest): ContestFormat["scheduling"] {
  return formatFor(contest)?.scheduling;
}

/** The contests in which a player has a row, or must have one. */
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
    if (!contest || schedulingOf(contest)) continue;

    const { score, played } = own
      .filter((match) => isSettled(match, player.id))
      .reduce(scoreMatch, newEntrant(contest, player));
    if (!entrant) yield `sat at a table of contest ${id} without having joined it.`;
    else if (entrant.score !== score || entrant.played !== played)
      yield `has ${entrant.score} from ${entrant.played} in contest ${id}, but its matches give ${score} from ${played}.`;
  }
}

/** The ids of the scheduled matches whose result in the contest is not the one that the match gives. */
export function miscountedTables(
  games: Catalogue,
  contest: Contest,
  matchWithId: (id: string) => Match | undefined,
): string[] {
  const scheduling = isWellFormed({ kind: "contest", data: contest }) ? schedulingOf(contest) : undefined;
  return (scheduling?.tablesOf(contest) ?? []).flatMap(({ matchId, result }) => {
    // A cancelled match may have been deleted since.
    if (!wasPlayed(result)) return [];
    const match = matchWithId(matchId);
    // A result that was stored before its match was voided stands.
    if (match?.cancelReason === "voided") return [];
    // Without its rules, a match cannot be counted again.
    if (match && !gameOf(games, match)) return [];
    const game = match && !isOpen(match) && replaysCorrectly(games, match) ? gameOf(games, match) : undefined;
    const recounted = match && game && scheduling?.resultOf(game, match);
    // A result of format 2 does not say who threw.
    return isDeepStrictEqual({ threw: recounted?.threw, ...result }, recounted) ? [] : matchId;
  });
}

/** A result that people entered has no match to be counted from, so only its form can be checked. */
export function enteredResultFaults(contest: Contest): string[] {
  if (!contest.realDice || !isWellFormed({ kind: "contest", data: contest })) return [];
  return (formatFor(contest)?.realTables?.unsoundTables(contest) ?? []).map(
    ({ round, table }) => `Contest ${contest.id} has no possible result for table ${table} of round ${round}.`,
  );
}
