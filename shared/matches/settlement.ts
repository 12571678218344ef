import { extendStreak, type Streak } from "../daily/streak.ts";
import { winningsOf } from "../engine/outcome.ts";
import { isDraw, winnersOf } from "../engine/play.ts";
import type { MatchRow } from "../players/history.ts";
import { lastRowOf, type Player } from "../players/player.ts";
import { roomOf } from "../rooms/terms.ts";
import { type Match, type Seat, seatOf } from "./match.ts";
import { recordsAfter, type Scoring, scoreOf } from "./records.ts";

interface SeatOutcome {
  bid: number;
  won: boolean;
  draw: boolean;
  /** The chips gained or lost: the player's own, or their purse's in a contest. */
  change: number;
}

export function outcomeFor(match: Match, playerId: string): SeatOutcome {
  const seat = seatOf(match, playerId);
  const { play } = match;
  const { bid } = match.seats[seat] as Seat;
  // A match that was cancelled in play settles only those who had left it.
  const stayed = play !== null && !play.controls[seat]?.left;
  const won = stayed && winnersOf(play).includes(seat);
  const draw = stayed && isDraw(play);
  const lost = !won && !draw;
  return { bid, won, draw, change: (won ? winningsOf(match, play, seat) : 0) - (lost ? bid : 0) };
}

/** Undefined unless the match is a daily that is ranked, which takes a player who made every move of it. */
function streakAfter({ streak }: Player, { daily, play }: Match, score: number | undefined): Streak | undefined {
  return daily && score !== undefined && !play?.aided ? extendStreak(streak, daily, score) : undefined;
}

/** Settles the seat of a player who has left a started match, or seen it finish. */
export function settle(game: Scoring, player: Player, match: Match, at: number): { player: Player; row: MatchRow } {
  const { contest } = match;
  const outcome = outcomeFor(match, player.id);
  const { won, draw } = outcome;
  const score = scoreOf(game, match, seatOf(match, player.id));
  // A contest's bids come from its purses.
  const change = contest ? 0 : outcome.change;
  const chips = player.chips + change;
  const inPrivate = player.inPrivate ?? { played: 0, won: 0 };
  const streak = streakAfter(player, match, score);
  return {
    player: {
      ...player,
      chips,
      gamesPlayed: player.gamesPlayed + 1,
      gamesWon: player.gamesWon + Number(won),
      records: recordsAfter(game, player, match, outcome),
      matchId: null,
      ...(match.private && { inPrivate: { played: inPrivate.played + 1, won: inPrivate.won + Number(won) } }),
      ...(streak && { streak }),
    },
    row: {
      playerId: player.id,
      number: lastRowOf(player) + 1,
      matchId: match.id,
      game: match.game,
      won,
      change,
      chips,
      at,
      ...(draw && { draw }),
      ...(score !== undefined && { score }),
      ...(contest && { contest }),
      ...(streak && { daily: { room: roomOf(match), day: streak.day } }),
    },
  };
}
