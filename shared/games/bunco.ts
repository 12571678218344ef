import * as z from "zod/mini";
import {
  defineGame,
  fields,
  leaders,
  listed,
  pick,
  shown,
  sum,
  type Table,
  THROWS,
  type Throw,
  throwDice,
  throwSchema,
  upTo,
} from "../engine/index.ts";
import { BUNCO, describeScore, pointsFor } from "./bunco-score.ts";
import { pickStarter, type StarterFact } from "./starter.ts";

const ROUNDS = 6;

interface State {
  turn: number;
  /** A row for each round begun, a column for each seat. The number of rows is the target. */
  points: number[][];
  roundWinners: number[];
  buncos: number[];
  faces: number[];
  winner: number | null;
}

const numbers = z.array(z.int());
const view = z.object({
  round: z.int(),
  points: z.array(numbers),
  roundWinners: numbers,
  roundsWon: numbers,
  totals: numbers,
  buncos: numbers,
  /** The latest throw. */
  faces: numbers,
});

export type BuncoView = z.infer<typeof view>;
export type BuncoFact =
  | StarterFact
  | { type: "throw"; strength: number; faces: number[]; round: number; points: number; roundPoints: number }
  | { type: "round"; round: number; winner: number }
  | { type: "tiebreak"; among: number[]; winner: number };

const roundsWon = (state: State, seat: number): number => state.roundWinners.filter((each) => each === seat).length;
const total = (state: State, seat: number): number => sum(state.points.map((row) => row[seat] ?? 0));
const buncos = (state: State, seat: number): number => state.buncos[seat] ?? 0;

function overallWinner(state: State, table: Table<BuncoFact>): number {
  const among = [roundsWon, total, buncos].reduce(
    (seats, measure) => leaders(seats, (seat) => measure(state, seat)),
    upTo(table.seatCount),
  );
  if (among.length === 1) return among[0] as number;
  const winner = pick(table, among);
  const names = listed(among.map((seat) => table.nameOf(seat)));
  const text = `${names} are level on rounds, points and Buncos. A die picks ${table.nameOf(winner)}.`;
  table.tell(text, { type: "tiebreak", among, winner });
  return winner;
}

export default defineGame<object, State, Throw, BuncoView, BuncoFact>({
  id: "bunco",
  name: "Bunco",
  minSeats: 2,
  maxSeats: 4,
  forChips: true,
  schemas: { options: fields({}), move: throwSchema, view },

  start(_options, table) {
    const starter = pickStarter(table, "to throw first");
    const zeros = upTo(table.seatCount).map(() => 0);
    return { turn: starter, points: [zeros], roundWinners: [], buncos: zeros, faces: [], winner: null };
  },

  standing: ({ turn, winner }) => (winner === null ? { turn } : { winner }),

  legalMoves: () => THROWS,

  play(state, move, table) {
    const seat = state.turn;
    const name = table.nameOf(seat);
    const round = state.points.length;
    const row = state.points[round - 1] as number[];
    const faces = throwDice(table, 3, move);
    const points = pointsFor(faces, round);
    const roundPoints = (row[seat] ?? 0) + points;
    const fact = { type: "throw", strength: move.strength, faces, round, points, roundPoints } as const;
    table.tell(`${name} throws ${shown(faces)}: ${describeScore(points)}.`, fact);

    const thrown: State = {
      faces,
      roundWinners: state.roundWinners,
      winner: null,
      turn: points > 0 && roundPoints < BUNCO ? seat : (seat + 1) % table.seatCount,
      points: state.points.with(round - 1, row.with(seat, roundPoints)),
      buncos: points === BUNCO ? state.buncos.with(seat, buncos(state, seat) + 1) : state.buncos,
    };
    if (roundPoints < BUNCO) return thrown;

    table.tell(`${name} wins round ${round} with ${roundPoints} points.`, { type: "round", round, winner: seat });
    const won = { ...thrown, roundWinners: [...state.roundWinners, seat] };
    return round < ROUNDS
      ? { ...won, points: [...won.points, row.map(() => 0)] }
      : { ...won, winner: overallWinner(won, table) };
  },

  view: (state) => ({
    round: state.points.length,
    points: state.points,
    roundWinners: state.roundWinners,
    roundsWon: state.buncos.map((_, seat) => roundsWon(state, seat)),
    totals: state.buncos.map((_, seat) => total(state, seat)),
    buncos: state.buncos,
    faces: state.faces,
  }),
});
