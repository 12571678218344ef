import { extendStreak } from "../daily/streak.ts";
import { GameFault } from "../engine/fault.ts";
import { type Game, variantOf } from "../engine/game.ts";
import { scoresOf, winningsOf } from "../engine/outcome.ts";
import { isDraw, winnersOf } from "../engine/play.ts";
import { bestBoardOf, WINS_BOARD, winsBoardOf } from "../players/boards.ts";
import type { MatchRow } from "../players/history.ts";
import { lastRowOf, type Player } from "../players/player.ts";
import { roomOf } from "../rooms/terms.ts";
import { type Match, type Seat, seatOf } from "./match.ts";

type Scoring = Pick<Game, "id" | "variants" | "boards" | "marks" | "scores">;
type Records = Player["records"];

function scoreOf(game: Scoring, { play }: Match, seat: number): number | undefined {
  return play && !play.controls[seat]?.left ? scoresOf(game, play)?.[seat] : undefined;
}

function withResult(game: Scoring, records: Records, match: Match, seat: number, { won, draw }: SeatOutcome): Records {
  // Alone, a score is neither a win nor a loss, whether or not the game was finished.
  if (match.seatCount === 1 && game.scores && (draw || match.play?.controls[seat]?.left)) return records;
  const after = { ...records };
  for (const board of [
    winsBoardOf(game.id, variantOf(game, match.options)),
    ...(match.noBetting ? [WINS_BOARD] : []),
  ]) {
    const { gamesPlayed = 0, gamesWon = 0 } = records[board] ?? {};
    after[board] = { gamesPlayed: gamesPlayed + 1, gamesWon: gamesWon + Number(won) };
  }
  return after;
}

function withBestScore(game: Scoring, records: Records, match: Match, seat: number): Records {
  const score = scoreOf(game, match, seat);
  // A game that the house finished is not the player's own.
  if (score === undefined || match.play?.controls[seat]?.house) return records;
  const board = bestBoardOf(game.id);
  return { ...records, [board]: { score: Math.max(score, records[board]?.score ?? 0) } };
}

function recordsAfter(game: Scoring, { id, records: before }: Player, match: Match, outcome: SeatOutcome): Records {
  const seat = seatOf(match, id);
  const records = { ...withBestScore(game, withResult(game, before, match, seat, outcome), match, seat) };
  if (!outcome.won || !match.play) return records;

  // Two Lambda functions' clocks can differ by more than a quick win takes, which would give a negative time.
  const milliseconds = Math.max(0, (match.endedAt ?? 0) - (match.startedAt ?? 0));
  const marks = game.marks?.(match.play.state, { seat, milliseconds, unaided: !match.play.aided }) ?? {};
  for (const { id, field } of game.boards ?? []) {
    const mark = marks[id];
    if (mark === undefined) continue;
    if (!Number.isSafeInteger(mark) || mark < 0)
      throw new GameFault(`The mark for ${id} is not a whole number from 0.`);
    const held = before[id]?.[field];
    records[id] = { [field]: field === "score" ? (held ?? 0) + mark : Math.min(held ?? mark, mark) };
  }
  return records;
}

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

/** Settles the seat of a player who has left a started match, or seen it finish. */
export function settle(game: Scoring, player: Player, match: Match, at: number): { player: Player; row: MatchRow } {
  const { contest } = match;
  const outcome = outcomeFor(match, player.id);
  const { won, draw, change: gain } = outcome;
  const score = scoreOf(game, match, seatOf(match, player.id));
  // A contest's bids come from its purses.
  const change = contest ? 0 : gain;
  const chips = player.chips + change;
  const gamesPlayed = player.gamesPlayed + 1;
  const staysOffBoards = match.private || (match.friendly && !match.noBetting);
  const records = staysOffBoards ? player.records : recordsAfter(game, player, match, outcome);
  const row = { playerId: player.id, number: lastRowOf(player) + 1, matchId: match.id, game: match.game };
  const gamesWon = player.gamesWon + Number(won);
  const before = player.inPrivate ?? { played: 0, won: 0 };
  const privately = match.private && { inPrivate: { played: before.played + 1, won: before.won + Number(won) } };
  // A daily is ranked only if its player made every move.
  const streak =
    match.daily && score !== undefined && !match.play?.aided && extendStreak(player.streak, match.daily, score);
  return {
    player: {
      ...player,
      chips,
      gamesPlayed,
      gamesWon,
      records,
      matchId: null,
      ...privately,
      ...(streak && { streak }),
    },
    row: {
      ...row,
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
