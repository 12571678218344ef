import * as z from "zod/mini";
import {
  counted,
  defineGame,
  fields,
  leaders,
  rollHidden,
  showHidden,
  shown,
  type Table,
  upTo,
  wholeNumber,
  word,
} from "../engine/index.ts";
import { bestMove, type Turn } from "./yacht-best-play.ts";
import { BOXES, type Box, type Card, DICE, emptyBoxes, nameOfBox, pointsIn, ROLLS, totalOf } from "./yacht-boxes.ts";

const PLACES = upTo(DICE);
/** Every choice of places to keep, but not all five. */
const KEEPS = upTo(2 ** DICE - 1).map((bits) => ({ keep: PLACES.filter((place) => bits & (1 << place)) }));

const places = z.pipe(
  z.array(wholeNumber(0, DICE - 1), "is not a list. Give the places to keep, such as [0, 3]."),
  z.transform((kept) => kept.toSorted()),
);
const move = fields({ keep: z.optional(places), box: z.optional(word(BOXES)) });
const view = z.object({
  /** The seat whose turn it is. */
  seat: z.int(),
  /** How many rolls this turn has had. */
  rolls: z.int(),
  /** Empty until the turn's first roll. */
  dice: z.array(z.int()),
  /** The places that the latest roll kept. */
  kept: z.array(z.int()),
  cards: z.array(z.partialRecord(z.enum(BOXES), z.int())),
});

/** A legal move has one of the two fields. */
export type YachtMove = z.infer<typeof move>;
export type YachtView = z.infer<typeof view>;
export type YachtFact =
  | { type: "roll"; roll: number; dice: number[]; kept: number[] }
  | { type: "score"; box: Box; points: number; dice: number[]; total: number };

/** `rows` are the turn's dice, drawn ahead so that one seed gives everyone the same luck, whatever they keep. */
type State = YachtView & { rows: number[][] };

const NEW_TURN = { rolls: 0, dice: [], kept: [], rows: [] };

const ownCard = ({ cards, seat }: YachtView): Card => cards[seat] ?? {};

export const turnOf = (view: YachtView): Turn => ({
  card: ownCard(view),
  dice: view.dice,
  rollsLeft: ROLLS - view.rolls,
});

export function legalMoves(view: YachtView): YachtMove[] {
  if (view.rolls === 0) return [{ keep: [] }];
  const entries = emptyBoxes(ownCard(view)).map((box) => ({ box }));
  return view.rolls < ROLLS ? [...KEEPS, ...entries] : entries;
}

function roll(state: State, kept: number[], table: Table<YachtFact>): State {
  const rows = state.rolls === 0 ? upTo(ROLLS).map(() => rollHidden(table, DICE)) : state.rows;
  const free = PLACES.filter((place) => !kept.includes(place));
  const dealt = rows[state.rolls]?.slice(0, free.length) ?? [];
  const dice = PLACES.map((place) => (kept.includes(place) ? state.dice[place] : dealt[free.indexOf(place)]) as number);
  showHidden(table, dealt, state.seat);

  const keeps = kept.length ? `keeps ${shown(kept.map((place) => dice[place] as number))} and ` : "";
  const rolls = state.rolls + 1;
  table.tell(`${table.nameOf(state.seat)} ${keeps}rolls ${shown(dealt)}.`, { type: "roll", roll: rolls, dice, kept });
  return { ...state, rolls, dice, kept, rows };
}

function score(state: State, box: Box, table: Table<YachtFact>): State {
  const { seat, dice, cards } = state;
  const points = pointsIn(box, dice);
  const card = { ...ownCard(state), [box]: points };
  const total = totalOf(card);
  const text = `${table.nameOf(seat)} enters ${counted(points, "point")} in ${nameOfBox(box)}, and has ${total}.`;
  table.tell(text, { type: "score", box, points, dice, total });
  return { ...NEW_TURN, seat: (seat + 1) % cards.length, cards: cards.with(seat, card) };
}

export default defineGame<Record<string, never>, State, YachtMove, YachtView, YachtFact>({
  id: "yacht",
  name: "Yacht",
  minSeats: 1,
  maxSeats: 5,
  forChips: false,
  schemas: { move, view },

  start: (_, table) => ({ ...NEW_TURN, seat: 0, cards: upTo(table.seatCount).map(() => ({})) }),

  standing(state) {
    const { seat, cards } = state;
    if (emptyBoxes(ownCard(state)).length > 0) return { turn: seat };
    // Alone, the result is the score.
    if (cards.length === 1) return { winners: [] };
    return { winners: leaders(upTo(cards.length), (each) => totalOf(cards[each] ?? {})) };
  },

  legalMoves,

  whyNot({ rolls }, { keep, box }) {
    if (!keep === !box) return 'Give either "keep", to roll, or "box", to score.';
    if (rolls === 0) return "A turn begins with a roll of all five dice.";
    if (box) return `The box for ${nameOfBox(box)} is filled. Choose an empty one.`;
    if (rolls === ROLLS) return "That was the third roll. Choose a box.";
    return "Keep at most four dice, and name each place once. To keep all five, choose a box.";
  },

  houseMove: (state) => bestMove(turnOf(state), legalMoves(state)),

  play: (state, { keep = [], box }, table) => (box ? score(state, box, table) : roll(state, keep, table)),

  view: ({ seat, rolls, dice, kept, cards }) => ({ seat, rolls, dice, kept, cards }),

  scores: ({ cards }) => cards.map(totalOf),
});
