// What a match adds to a player's figures on the boards.

import { GameFault } from "../engine/fault.ts";
import { type Game, variantOf } from "../engine/game.ts";
import { scoresOf } from "../engine/outcome.ts";
import { bestBoardOf, WINS_BOARD, winsBoardOf } from "../players/boards.ts";
import type { Player } from "../players/player.ts";
import { type Match, seatOf } from "./match.ts";

export type Scoring = Pick<Game, "id" | "variants" | "boards" | "marks" | "scores">;
type Records = Player["records"];
type Result = { won: boolean; draw: boolean };

export function scoreOf(game: Scoring, { play }: Match, seat: number): number | undefined {
  return play && !play.controls[seat]?.left ? scoresOf(game, play)?.[seat] : undefined;
}

function withResult(game: Scoring, records: Records, match: Match, seat: number, { won, draw }: Result): Records {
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

/** A private match counts on no board. Nor does a friendly one, unless its room had no betting. */
export function recordsAfter(game: Scoring, { id, records: before }: Player, match: Match, outcome: Result): Records {
  if (match.private || (match.friendly && !match.noBetting)) return before;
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
