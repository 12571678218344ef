import * as z from "zod/mini";
import {
  counted,
  defineGame,
  fields,
  flag,
  rollHidden,
  showHidden,
  sum,
  type Table,
  upTo,
  wholeNumber,
} from "../engine/index.ts";
import { type Claim, claimsAbove, countsFor, inWords, WILD } from "./liars-dice-claims.ts";
import { chooseMove } from "./liars-dice-house.ts";
import { pickStarter, type StarterFact } from "./starter.ts";

const options = fields({ dice: z._default(wholeNumber(1, 5), 5) });
const move = fields({
  count: z.optional(wholeNumber(1)),
  face: z.optional(wholeNumber(1, 6)),
  challenge: z.optional(flag),
});
const madeClaim = z.object({ seat: z.int(), count: z.int(), face: z.int() });
const reveal = z.object({
  claim: madeClaim,
  challenger: z.int(),
  /** Every seat's dice. */
  cups: z.array(z.array(z.int())),
  /** How many of them count for the claim. */
  found: z.int(),
  loser: z.int(),
});
const view = z.object({
  round: z.int(),
  /** The seat whose turn it is, or at the end the winner. */
  seat: z.int(),
  /** How many dice each seat has. */
  diceLeft: z.array(z.int()),
  /** This round's claims, the earliest first. */
  claims: z.array(madeClaim),
  /** How the latest challenge ended. */
  reveal: z.nullable(reveal),
});

export type LiarsDiceOptions = z.infer<typeof options>;
/** A legal move has `count` and `face`, or else `challenge`. */
export type LiarsDiceMove = z.infer<typeof move>;
export type LiarsDiceView = z.infer<typeof view>;
export type LiarsDiceSeatView = { dice: number[] };
export type LiarsDiceFact =
  | StarterFact
  | { type: "round"; round: number; diceLeft: number[] }
  | ({ type: "claim" } & Claim)
  | ({ type: "reveal" } & z.infer<typeof reveal>);

type State = LiarsDiceView & { cups: number[][] };

/** The first seat that has dice, from `seat` onwards round the table. */
function firstWithDice(diceLeft: readonly number[], seat: number): number {
  const order = upTo(diceLeft.length).map((step) => (seat + step) % diceLeft.length);
  return order.find((each) => diceLeft[each]) as number;
}

const isOver = ({ diceLeft }: LiarsDiceView): boolean => diceLeft.filter(Boolean).length === 1;

function beginRound(state: LiarsDiceView, table: Table<LiarsDiceFact>): State {
  const { diceLeft } = state;
  const round = state.round + 1;
  const cups = diceLeft.map((count) => rollHidden(table, count));
  table.tell(`Round ${round}: ${sum(diceLeft)} dice are rolled under the cups.`, { type: "round", round, diceLeft });
  return { ...state, round, cups };
}

function makeClaim(state: State, claim: Claim, table: Table<LiarsDiceFact>): State {
  const { seat, diceLeft, claims } = state;
  table.tell(`${table.nameOf(seat)} claims ${inWords(claim)}.`, { type: "claim", ...claim });
  return { ...state, claims: [...claims, { seat, ...claim }], seat: firstWithDice(diceLeft, seat + 1) };
}

function challenge(state: State, table: Table<LiarsDiceFact>): State {
  const { seat: challenger, cups } = state;
  const claim = state.claims.at(-1) as z.infer<typeof madeClaim>;
  const found = cups.flat().filter((die) => countsFor(claim.face, die)).length;
  const loser = found >= claim.count ? challenger : claim.seat;
  const diceLeft = state.diceLeft.map((count, seat) => (seat === loser ? count - 1 : count));
  for (const [seat, cup] of cups.entries()) showHidden(table, cup, seat);

  const reveal = { claim, challenger, cups, found, loser };
  const shows = `The cups show ${inWords({ count: found, face: claim.face })}`;
  const loses = `${table.nameOf(loser)} loses ${diceLeft[loser] ? "a die" : "their last die"}`;
  table.tell(`${table.nameOf(challenger)} challenges. ${shows}, so ${loses}.`, { type: "reveal", ...reveal });
  const next = { ...state, diceLeft, claims: [], reveal, seat: firstWithDice(diceLeft, loser) };
  return isOver(next) ? next : beginRound(next, table);
}

export default defineGame<LiarsDiceOptions, State, LiarsDiceMove, LiarsDiceView, LiarsDiceFact, LiarsDiceSeatView>({
  id: "liars-dice",
  name: "Liar's Dice",
  minSeats: 2,
  maxSeats: 6,
  forChips: false,
  schemas: { options, move, view },

  start({ dice }, table) {
    const seats = upTo(table.seatCount);
    const starter = pickStarter(table, "to open");
    return beginRound({ round: 0, seat: starter, diceLeft: seats.map(() => dice), claims: [], reveal: null }, table);
  },

  standing: (state) => (isOver(state) ? { winner: state.seat } : { turn: state.seat }),

  legalMoves({ claims, diceLeft }) {
    const raises = claimsAbove(claims.at(-1), sum(diceLeft));
    return claims.length ? [...raises, { challenge: true }] : raises;
  },

  whyNot({ claims, diceLeft }, { count, face, challenge }) {
    const last = claims.at(-1);
    if (challenge && !count && !face) return "There is no claim to challenge yet. Make one.";
    if (challenge !== undefined || !count || !face) return 'Give either "count" and "face", or "challenge": true.';
    if (face === WILD) return "Ones are wild, and cannot be claimed.";
    if (!last || count > sum(diceLeft)) return `Only ${counted(sum(diceLeft), "die", "dice")} are in play.`;
    return `A claim must raise ${inWords(last)}: a greater count, or the same count and a higher face.`;
  },

  houseMove: ({ round, seat, diceLeft, claims, cups }) =>
    chooseMove({ round, seat, diceLeft, claims, next: firstWithDice(diceLeft, seat + 1), dice: cups[seat] ?? [] }),

  play: (state, { count, face }, table) =>
    count && face ? makeClaim(state, { count, face }, table) : challenge(state, table),

  view: ({ round, seat, diceLeft, claims, reveal }) => ({ round, seat, diceLeft, claims, reveal }),

  seatView: ({ cups }, seat) => ({ dice: cups[seat] ?? [] }),
});
