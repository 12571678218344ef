// A knockout's bracket is never stored. It follows from the order of the guests, which is the draw, and the tables' results.

import type { RoundTable } from "../../contests/rounds.ts";
import { upTo } from "../../engine/numbers.ts";
import type { Knockout, KnockoutResult } from "./result.ts";
import { MOST_MATCHES_IN_A_PAIRING } from "./terms.ts";

/** An index into the guests, null for nobody, or undefined until an earlier pairing is decided. */
export type Side = number | null | undefined;

/** Two places in the bracket, one of which goes through. */
export interface Pairing {
  sides: [Side, Side];
  /** Its matches, in order. There are several after a draw. */
  tables: RoundTable<KnockoutResult>[];
  through: Side;
}

export const roundsFor = (guests: number): number => Math.max(1, Math.ceil(Math.log2(guests)));

/** The first round's places, in pairs. The highest numbers, which are the byes, are spread as widely as can be. */
function placesFor(rounds: number): number[] {
  return rounds ? placesFor(rounds - 1).flatMap((place) => [place, 2 ** rounds - 1 - place]) : [0];
}

function throughAfter(tables: RoundTable<KnockoutResult>[]): Side {
  const { seats, result } = tables.at(-1) as RoundTable<KnockoutResult>;
  if (result?.winners.length === 1) return seats[result.winners[0] as number];
  return result && !result.because && tables.length >= MOST_MATCHES_IN_A_PAIRING ? seats[0] : undefined;
}

function pairingOf({ guests, rounds }: Knockout, round: number, sides: [Side, Side]): Pairing {
  const tables = rounds[round]?.filter(({ seats }) => seats[0] === sides[0]);
  if (!tables) return { sides, tables: [], through: undefined };
  // Someone who has since left was still in at this round, if they have a table in a later one.
  const wasIn = (side: Side): boolean =>
    typeof side === "number" &&
    (!guests[side]?.withdrawn ||
      rounds.slice(round + 1).some((later) => later.some(({ seats }) => seats.includes(side))));
  const stayed = sides.filter(wasIn);
  if (!tables.length) return { sides, tables, through: stayed[0] ?? null };
  const through = throughAfter(tables);
  const isDrawn = through === undefined && tables.at(-1)?.result && !tables.at(-1)?.result?.because;
  return { sides, tables, through: isDrawn && stayed.length < sides.length ? (stayed[0] ?? null) : through };
}

function deriveBracket(knockout: Knockout): Pairing[][] {
  const { guests, rounds } = knockout;
  if (!rounds.length) return [];
  let sides: Side[] = placesFor(roundsFor(guests.length)).map((place) => (place < guests.length ? place : null));
  return upTo(roundsFor(guests.length)).map((round) => {
    const pairings = upTo(sides.length / 2).map((pair) =>
      pairingOf(knockout, round, [sides[2 * pair], sides[2 * pair + 1]]),
    );
    sides = pairings.map(({ through }) => through);
    return pairings;
  });
}

/** One reply needs the bracket for its places, its pairings and who is still in. A schedule is never changed in place. */
const brackets = new WeakMap<Knockout, Pairing[][]>();

/** Every round's pairings, up to the final. Before the draw there are none. */
export function bracketOf(knockout: Knockout): Pairing[][] {
  const bracket = brackets.get(knockout) ?? deriveBracket(knockout);
  brackets.set(knockout, bracket);
  return bracket;
}

/** The guests who have neither lost nor left, as indexes. */
export function stillIn(knockout: Knockout): number[] {
  const beaten = bracketOf(knockout)
    .flat()
    .flatMap(({ sides, through }) => (through === undefined ? [] : sides.filter((side) => side !== through)));
  return upTo(knockout.guests.length).filter((guest) => !knockout.guests[guest]?.withdrawn && !beaten.includes(guest));
}
