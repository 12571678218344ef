import { isDeepStrictEqual } from "node:util";
import type { Entrant } from "../../shared/contests/entrant.ts";
import { withRolls } from "../../shared/dice-lab/roll-counts.ts";
import type { Catalogue } from "../../shared/engine/catalogue.ts";
import type { Match } from "../../shared/matches/match.ts";
import { seatOf } from "../../shared/matches/match.ts";
import type { MatchRoll } from "../../shared/matches/rolls.ts";
import { rollsOfSeat } from "../../shared/matches/rolls.ts";
import type { HistoryRow } from "../../shared/players/history.ts";
import { isMatchRow } from "../../shared/players/history.ts";
import type { Player } from "../../shared/players/player.ts";
import { gameOf } from "../matches/save-match.ts";

interface Sources {
  rows: readonly HistoryRow[];
  matches: ReadonlyMap<string, Match>;
  entrants: ReadonlyMap<string, Entrant>;
}

/** Counts the dice lab's rolls again, unless one of their matches can no longer be replayed. */
export function* rollFaults(games: Catalogue, player: Player, { rows, matches, entrants }: Sources): Generator<string> {
  if (!player.rolls) return;
  const { from, counts } = player.rolls;
  const counted = rows.filter(isMatchRow).filter(({ number }) => number >= from);
  const played: { contest?: string; rolls: MatchRoll[] }[] = [];
  for (const { matchId, contest } of counted.sort((one, other) => one.number - other.number)) {
    const match = matches.get(matchId);
    const rolls = match && rollsOfSeat(gameOf(games, match), match, seatOf(match, player.id));
    if (!rolls) return;
    played.push({ contest, rolls });
  }
  const all = played.flatMap(({ rolls }) => rolls);
  if (!isDeepStrictEqual(counts, withRolls({}, all, { snapshots: true })))
    yield "the counts of rolls disagree with the history.";
  for (const [id, entrant] of entrants) {
    const own = played.flatMap(({ contest, rolls }) => (contest === id ? rolls : []));
    if (!isDeepStrictEqual(entrant.rolls ?? {}, withRolls({}, own)))
      yield `the counts of rolls in contest ${id} disagree with its matches.`;
  }
}
