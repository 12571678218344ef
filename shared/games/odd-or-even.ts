import * as z from "zod/mini";
import { defineGame, fields, shown, soloStanding, strength, THROWS, throwDice, word } from "../engine/index.ts";

const GUESSES = ["odd", "even"] as const;

const move = fields({ guess: word(GUESSES), strength });
const view = z.object({ guess: z.nullable(z.enum(GUESSES)), face: z.nullable(z.int()) });

export type OddOrEvenMove = z.infer<typeof move>;
export type OddOrEvenView = z.infer<typeof view>;
export type OddOrEvenFact = { type: "throw"; strength: number; faces: number[]; right: boolean };

const MOVES = GUESSES.flatMap((guess) => THROWS.map((each) => ({ guess, ...each })));

const parityOf = (face: number): string => (face % 2 ? "odd" : "even");

export default defineGame<object, OddOrEvenView, OddOrEvenMove, OddOrEvenView, OddOrEvenFact>({
  id: "odd-or-even",
  name: "Odd-or-Even",
  minSeats: 1,
  maxSeats: 1,
  forChips: true,
  schemas: { options: fields({}), move, view },

  start: () => ({ guess: null, face: null }),

  standing: ({ guess, face }) => soloStanding(face !== null && parityOf(face) === guess, face !== null),

  legalMoves: () => MOVES,

  play(_state, { guess, strength }, table) {
    const faces = throwDice(table, 1, { strength });
    const face = faces[0] as number;
    const right = parityOf(face) === guess;
    const text = `${table.nameOf(0)} calls ${guess} and throws ${shown(faces)}: ${face} is ${parityOf(face)}.`;
    table.tell(text, { type: "throw", strength, faces, right });
    return { guess, face };
  },

  view: ({ guess, face }) => ({ guess, face }),
});
