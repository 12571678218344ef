import * as z from "zod/mini";
import { parse, Refusal } from "../core/refusal.ts";
import { legalMovesOf } from "../engine/dealer.ts";
import type { Game } from "../engine/game.ts";
import { indexOfMove, isSameMove } from "../engine/moves.ts";
import type { Play } from "../engine/play.ts";
import { type Match, type Report, reportOf, reportWithoutEvents, type Seat, seatOf, takeStep } from "./match.ts";
import { notSeated, refuseIfChanged, refuseIfOver } from "./seating.ts";

const ANY_MOVE = z.unknown();

function ownSeat(match: Match, playerId: string): number {
  const seat = seatOf(match, playerId);
  if (seat < 0 || match.play?.controls[seat]?.left) throw notSeated();
  return seat;
}

function started({ play }: Match): Play {
  if (!play) throw new Refusal("not_your_turn", "The match has not started. Wait until every seat is taken.");
  return play;
}

export function makeMove(
  game: Game,
  match: Match,
  playerId: string,
  sent: { version: number; move: unknown },
  now: number,
): Report {
  const moveSchema = game.schemas?.move ?? ANY_MOVE;
  const seat = ownSeat(match, playerId);
  const { latest } = match.seats[seat] as Seat;
  if (latest?.version === sent.version && isSameMove(latest.move, z.safeParse(moveSchema, sent.move).data)) {
    return reportOf(game, match, latest.afterSeq, latest.untilSeq);
  }
  refuseIfOver(match);
  refuseIfChanged(match, sent.version);
  const { turn, state, seq, controls } = started(match);
  if (turn !== seat) {
    const detail = controls[seat]?.house
      ? "The house plays your seat now. Take it back to move."
      : `It is ${match.seats[turn ?? 0]?.name}'s turn.`;
    throw new Refusal("not_your_turn", detail);
  }
  const move = parse(moveSchema, sent.move, "invalid_move", '"move"');
  const index = indexOfMove(legalMovesOf(game, state), move);
  if (index < 0)
    throw new Refusal("invalid_move", game.whyNot?.(state, move) ?? "That move is not among the legal moves.");

  const report = takeStep(game, match, { kind: "move", index }, now);
  const made = { version: sent.version, move, afterSeq: seq, untilSeq: seq + report.events.length };
  report.match.seats = match.seats.with(seat, { ...(match.seats[seat] as Seat), latest: made });
  return report;
}

export function autoplay(game: Game, match: Match, playerId: string, now: number, seenVersion?: number): Report {
  const seat = ownSeat(match, playerId);
  if (match.seatCount === 1) {
    throw new Refusal("invalid_request", `${game.name} has no autoplay. Make a move, or leave.`);
  }
  if (match.play?.controls[seat]?.house) return reportWithoutEvents(match);
  refuseIfOver(match);
  refuseIfChanged(match, seenVersion ?? match.version);
  started(match);
  return takeStep(game, match, { kind: "autoplay", seat }, now);
}

export function resume(game: Game, match: Match, playerId: string, now: number): Report {
  const seat = ownSeat(match, playerId);
  refuseIfOver(match);
  if (!started(match).controls[seat]?.house) return reportWithoutEvents(match);
  return takeStep(game, match, { kind: "resume", seat }, now);
}
