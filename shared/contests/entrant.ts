import { counted } from "../engine/words.ts";
import { type Contest, contestOver, isTimeUp } from "./contest.ts";
import type { Match } from "../matches/match.ts";
import type { Player } from "../players/player.ts";
import { Refusal } from "../core/refusal.ts";
import type { RollCounts } from "../dice-lab/roll-counts.ts";
import { outcomeFor } from "../matches/settlement.ts";

/** A player's own row in a contest for chips or wins, so that no two players' settlements write the same item. */
export interface Entrant {
  contestId: string;
  /** The player's. Once they are removed, one that is nobody's. */
  id: string;
  /** Goes up with every change; a write names the one that it saw. */
  version: number;
  name: string;
  /** The purse, or the matches won. */
  score: number;
  played: number;
  rolls?: RollCounts;
  /** The contest is ending. Taking a seat holds only if this row is as it was read, so none can be taken now. */
  closed?: true;
  removed?: true;
}

export function newEntrant(contest: Contest, { id, name }: Pick<Player, "id" | "name">): Entrant {
  return { contestId: contest.id, id, version: 1, name, score: contest.chips ?? 0, played: 0 };
}

export function changeEntrant(entrant: Entrant, change: Partial<Entrant>): Entrant {
  return { ...entrant, ...change, version: entrant.version + 1 };
}

/** Takes a row out of the ranking, as if its player had never played. */
export const WITHDRAWN = { score: 0, played: 0 };

export function scoreMatch(entrant: Entrant, match: Match): Entrant {
  const { bid, won, change } = outcomeFor(match, entrant.id);
  return changeEntrant(entrant, { score: entrant.score + (bid ? change : Number(won)), played: entrant.played + 1 });
}

/** The row with which a player may sit at one of the contest's tables, or the reason why they may not. */
export function admitToContest(contest: Contest, entrant: Entrant | undefined, player: Player, now: number): Entrant {
  const { name } = player;
  if (isTimeUp(contest, now) || entrant?.closed) throw contestOver();
  if (contest.party) throw new Refusal("invalid_request", "In Party Bunco the contest opens the tables.");
  if (!entrant) throw new Refusal("not_entered", `${name} has not joined this contest. Join it first.`);
  if (contest.status === "waiting") throw new Refusal("contest_not_started", "The host has not started this contest.");
  if (contest.maxMatches !== null && entrant.played >= contest.maxMatches) {
    const limit = counted(contest.maxMatches, "match", "matches");
    throw new Refusal("no_matches_left", `${name} has played the ${limit} that this contest allows.`);
  }
  if (contest.format === "chips" && entrant.score === 0) {
    throw new Refusal("no_chips", `The purse is empty, but ${name} can still play outside the contest.`);
  }
  return entrant;
}
