import * as z from "zod/mini";
import {
  defineGame,
  fields,
  leaders,
  listed,
  shown,
  sum,
  THROWS,
  type Throw,
  throwDice,
  throwSchema,
  upTo,
} from "../engine/index.ts";

const view = z.object({
  round: z.int(),
  /** The seats still in. */
  remaining: z.array(z.int()),
  /** Each seat's faces: this round's for those still in, the last ones for those who are out. */
  throws: z.array(z.nullable(z.array(z.int()))),
});

export type MaxiView = z.infer<typeof view>;
export type MaxiFact =
  | { type: "throw"; strength: number; faces: number[]; total: number }
  | { type: "tie"; remaining: number[]; total: number };

const yetToThrow = ({ remaining, throws }: MaxiView): number | undefined => remaining.find((seat) => !throws[seat]);

export default defineGame<object, MaxiView, Throw, MaxiView, MaxiFact>({
  id: "maxi",
  name: "Maxi",
  minSeats: 3,
  maxSeats: 5,
  forChips: true,
  schemas: { options: fields({}), move: throwSchema, view },

  start(_options, table) {
    const seats = upTo(table.seatCount);
    return { round: 1, remaining: seats, throws: seats.map(() => null) };
  },

  standing(state) {
    const turn = yetToThrow(state);
    return turn === undefined ? { winner: state.remaining[0] as number } : { turn };
  },

  legalMoves: () => THROWS,

  play(state, move, table) {
    const seat = yetToThrow(state) as number;
    const faces = throwDice(table, 2, move);
    const total = sum(faces);
    table.tell(`${table.nameOf(seat)} throws ${shown(faces)} for ${total}.`, { type: "throw", ...move, faces, total });

    const thrown = { ...state, throws: state.throws.with(seat, faces) };
    if (yetToThrow(thrown) !== undefined) return thrown;

    const totalOf = (each: number): number => sum(thrown.throws[each] ?? []);
    const remaining = leaders(state.remaining, totalOf);
    if (remaining.length === 1) return { ...thrown, remaining };

    const best = Math.max(...remaining.map(totalOf));
    const names = listed(remaining.map((each) => table.nameOf(each)));
    table.tell(`${names} share the top with ${best}, and throw again.`, { type: "tie", remaining, total: best });
    const throws = thrown.throws.map((last, each) => (remaining.includes(each) ? null : last));
    return { round: state.round + 1, remaining, throws };
  },

  view: ({ round, remaining, throws }) => ({ round, remaining, throws }),
});
