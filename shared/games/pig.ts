import * as z from "zod/mini";
import { counted, defineGame, fields, shown, upTo, wholeNumber, word } from "../engine/index.ts";
import { PIG_GOALS } from "./pig-goals.ts";
import { pickStarter, type StarterFact } from "./starter.ts";

const ACTIONS = ["roll", "hold"] as const;
const ROLL = { action: "roll" } as const;
const HOLD = { action: "hold" } as const;

const goal = wholeNumber(1).check(
  z.refine((points) => PIG_GOALS.includes(points), "is not one of the choices. Give 100 or 50."),
  z.meta({ type: "integer", enum: PIG_GOALS }),
);
const options = fields({ goal: z._default(goal, 100) });
const move = fields({ action: word(ACTIONS) });
const view = z.object({
  goal: z.int(),
  /** The seat that has the die, or at the end the winner. */
  seat: z.int(),
  banked: z.array(z.int()),
  /** What this turn has made so far, and a 1 would lose. */
  turnPoints: z.int(),
});

export type PigOptions = z.infer<typeof options>;
export type PigMove = z.infer<typeof move>;
export type PigView = z.infer<typeof view>;
/** After a 1, `turnPoints` is 0 and `lost` is what they were. */
export type PigFact =
  | StarterFact
  | { type: "roll"; face: number; turnPoints: number; lost: number }
  | { type: "hold"; points: number; banked: number };

const ownBank = ({ banked, seat }: PigView): number => banked[seat] ?? 0;
const hasWon = (state: PigView): boolean => ownBank(state) + state.turnPoints >= state.goal;

function passDie(state: PigView): PigView {
  return { ...state, seat: (state.seat + 1) % state.banked.length, turnPoints: 0 };
}

export default defineGame<PigOptions, PigView, PigMove, PigView, PigFact>({
  id: "pig",
  name: "Pig",
  minSeats: 2,
  maxSeats: 5,
  forChips: false,
  schemas: { options, move, view },

  start({ goal }, table) {
    const seats = upTo(table.seatCount);
    const starter = pickStarter(table, "to go first");
    return { goal, seat: starter, banked: seats.map(() => 0), turnPoints: 0 };
  },

  standing: (state) => (hasWon(state) ? { winner: state.seat } : { turn: state.seat }),

  legalMoves: ({ turnPoints }) => (turnPoints > 0 ? [ROLL, HOLD] : [ROLL]),

  whyNot: () => "There are no points to bank yet. Roll first.",

  /** The house follows Neller and Presser's strategy, "keep pace and end race". */
  houseMove(state) {
    const { goal, seat, banked, turnPoints } = state;
    if (Math.max(...banked) >= goal - 29) return ROLL;
    const bestOther = Math.max(...banked.toSpliced(seat, 1));
    const enough = 21 + Math.floor((bestOther - ownBank(state) + 4) / 8);
    return turnPoints >= enough ? HOLD : ROLL;
  },

  play(state, { action }, table) {
    const name = table.nameOf(state.seat);
    const atStake = counted(state.turnPoints, "point");
    if (action === "hold") {
      const banked = ownBank(state) + state.turnPoints;
      table.tell(`${name} banks ${atStake}, and has ${banked}.`, { type: "hold", points: state.turnPoints, banked });
      return passDie({ ...state, banked: state.banked.with(state.seat, banked) });
    }

    const face = table.roll(6);
    const rolls = `${name} rolls ${shown([face])}`;
    if (face === 1) {
      const text = state.turnPoints ? `${rolls} and loses ${atStake}.` : `${rolls}, and the turn is over.`;
      table.tell(text, { type: "roll", face, turnPoints: 0, lost: state.turnPoints });
      return passDie(state);
    }
    const next = { ...state, turnPoints: state.turnPoints + face };
    const { turnPoints } = next;
    const text = hasWon(next)
      ? `${rolls} and reaches ${ownBank(next) + turnPoints}.`
      : `${rolls}: ${turnPoints} points this turn.`;
    table.tell(text, { type: "roll", face, turnPoints, lost: 0 });
    return next;
  },

  view: ({ goal, seat, banked, turnPoints }) => ({ goal, seat, banked, turnPoints }),
});
