import { GameFault } from "./fault.ts";
import type { Standing } from "./game.ts";
import { type Control, isDraw, type Outcome, type Setup, winnersOf } from "./play.ts";
import { winningsAt } from "./winnings.ts";
import { counted, listed } from "./words.ts";

export const SOLO_LOSS: Outcome = { winner: null };

function outcomeOf(seats: readonly number[]): Outcome {
  const winners = [...new Set(seats)].sort((one, other) => one - other);
  const winner = winners[0] ?? null;
  return winners.length === 1 ? { winner } : { winner, winners };
}

const isSeat = (seat: number, seatCount: number): boolean => Number.isInteger(seat) && seat >= 0 && seat < seatCount;

/** Validates what a game's `standing()` returned, and gives either the seat on turn or the outcome. */
export function readStanding(standing: Standing, seatCount: number): { turn: number } | Outcome {
  const { turn, winner, winners } = (standing ?? {}) as { turn?: number; winner?: number | null; winners?: number[] };
  if (Array.isArray(winners) && winners.every((seat) => isSeat(seat, seatCount))) return outcomeOf(winners);
  if (winner === null) return seatCount === 1 ? SOLO_LOSS : outcomeOf([]);
  if (winner !== undefined && isSeat(winner, seatCount)) return { winner };
  if (turn !== undefined && isSeat(turn, seatCount)) return { turn };
  throw new GameFault(`standing() must give {turn}, {winner} or {winners}, with seats from 0 to ${seatCount - 1}.`);
}

export function winningsOf(setup: Setup, outcome: Outcome, seat: number): number {
  return winningsAt({ ...setup, winners: winnersOf(outcome) }, seat);
}

export function describeOutcome(outcome: Outcome, setup: Setup, controls: readonly Control[]): string {
  const { seats } = setup;
  if (isDraw(outcome)) return "The match is a draw.";
  const winners = winnersOf(outcome);
  if (winners.length > 1) return `${listed(winners.map((seat) => seats[seat]?.name ?? ""))} share the win.`;

  const { winner } = outcome;
  const { name, bid } = seats[winner ?? 0] as Setup["seats"][number];
  if (winner !== null && controls[winner]?.left) return `The seat that ${name} left wins, so nobody is paid.`;
  const chips = winner === null ? bid : winningsOf(setup, outcome, winner);
  return `${name} ${winner === null ? "loses" : "wins"}${chips ? ` ${counted(chips, "chip")}` : ""}.`;
}
