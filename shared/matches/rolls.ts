import { type Dealer, replay } from "../engine/dealer.ts";
import type { Game } from "../engine/game.ts";
import type { Play } from "../engine/play.ts";
import type { RecordedRoll } from "../engine/story.ts";
import type { Match } from "./match.ts";

/** A roll, and the seat whose player it counts for. */
export type MatchRoll = RecordedRoll & { owner: number | null };

/**
 * A roll counts for the person on whose move it fell, even if the house made that move for them. Set-up rolls, the
 * house's own seats and a seat that was left count for nobody.
 */
function ownerOf({ seats, play }: Match, { thrower, secret }: RecordedRoll): number | null {
  if (!thrower || thrower.left || seats[thrower.seat]?.holder !== "person") return null;
  // Someone who leaves is settled while the others play on, so counting their secret rolls would reveal them.
  return secret && play?.controls[thrower.seat]?.left ? null : thrower.seat;
}

interface Replayed {
  dealer: Dealer;
  rolls: MatchRoll[];
}

function replayOf(game: Game, match: Match): Replayed | undefined {
  try {
    const dealer = replay(game, match);
    return { dealer, rolls: dealer.recordedRolls.map((roll) => ({ ...roll, owner: ownerOf(match, roll) })) };
  } catch {
    // The audit reports a match that does not replay. Its players must still be settled.
    return undefined;
  }
}

/** Caches the last replay, since a settlement asks for it once for each seat. */
let latest: { play: Play; replayed: Replayed | undefined } | undefined;

function replayed(game: Game | undefined, match: Match): Replayed | undefined {
  const { play } = match;
  if (!game || !play) return undefined;
  if (latest?.play !== play) latest = { play, replayed: replayOf(game, match) };
  return latest.replayed;
}

/** The seats for which the player, or the house, has made a move. */
export function seatsMovedBy(mover: "player" | "house", game: Game, match: Match): number[] {
  const events = replayed(game, match)?.dealer.wholeEvents ?? [];
  return [...match.seats.keys()].filter((seat) => events.some((event) => event.by === mover && event.seat === seat));
}

/** Every roll so far that the dice lab counts, secret ones too. Undefined if the match cannot be replayed. */
export function rollsOf(game: Game | undefined, match: Match): MatchRoll[] | undefined {
  // A room's dailies repeat the same dice. Counting them would make fair dice look loaded, and give the day's away.
  if (match.daily) return [];
  return replayed(game, match)?.rolls;
}

export function rollsOfSeat(game: Game | undefined, match: Match, seat: number): MatchRoll[] | undefined {
  return rollsOf(game, match)?.filter(({ owner }) => owner === seat);
}
