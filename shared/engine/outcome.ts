import { GameFault } from "./fault.ts";
import type { Game, Standing } from "./game.ts";
import { type Control, isDraw, type Outcome, type Play, type Setup, winnersOf } from "./play.ts";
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

/** Each seat's score, or undefined if the game keeps none. Throws `GameFault` if they could not go on a leaderboard. */
export function scoresOf(game: Pick<Game, "scores">, { state, controls }: Play): number[] | undefined {
  if (!game.scores) return undefined;
  const scores = game.scores(state);
  const isScore = (score: number): boolean => Number.isSafeInteger(score) && score >= 0;
  if (Array.isArray(scores) && scores.length === controls.length && scores.every(isScore)) return [...scores];
  throw new GameFault("scores() must give a whole number from 0 for each seat.");
}

export function describeOutcome(
  outcome: Outcome,
  setup: Setup,
  controls: readonly Control[],
  scores?: number[],
): string {
  const { seats } = setup;
  if (isDraw(outcome) && scores?.length === 1) return `${seats[0]?.name} scores ${scores[0]}.`;
  if (isDraw(outcome)) return "The match is a draw.";
  const winners = winnersOf(outcome);
  if (winners.length > 1) return `${listed(winners.map((seat) => seats[seat]?.name ?? ""))} share the win.`;

  const { winner } = outcome;
  const { name, bid } = seats[winner ?? 0] as Setup["seats"][number];
  if (winner !== null && controls[winner]?.left) return `The seat that ${name} left wins, so nobody is paid.`;
  const chips = winner === null ? bid : winningsOf(setup, outcome, winner);
  return `${name} ${winner === null ? "loses" : "wins"}${chips ? ` ${counted(chips, "chip")}` : ""}.`;
}
