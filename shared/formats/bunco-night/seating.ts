import { Dice } from "../../engine/dice.ts";
import { upTo } from "../../engine/numbers.ts";
import { MOST_PARTY_GUESTS, PARTY_SEATS, REMOVED_NAME } from "../../contests/terms.ts";
import type { Player } from "../../players/player.ts";
import { Refusal } from "../../core/refusal.ts";
import type { RollCounts } from "../../dice-lab/roll-counts.ts";

// Who is at a Bunco night, and where they sit from round to round.

export interface Guest {
  /** Null for the house, and for a player who was removed. */
  playerId: string | null;
  name: string;
  house?: true;
  /** They ended their last round on autoplay, and so begin the next on it. */
  autoplay?: true;
  /** They were removed before the night ended, and so are not ranked. */
  withdrawn?: true;
}

/** All by seat. A table whose match was cancelled has no winners. */
export interface TableResult {
  winners: number[];
  points: number[];
  buncos: number[];
  /** Of all its people together. */
  rolls?: RollCounts;
  /** The seats that made a throw of their own. A result of format 2 lacks it, and ranks all four as it did then. */
  threw?: number[];
}

export interface PartyTable {
  /** By seat, each guest's place in the party's list. */
  seats: number[];
  result?: TableResult;
}

export interface Party {
  guests: Guest[];
  /** Each round so far, from the head table down. */
  rounds: PartyTable[][];
  /** Between rounds. */
  nextRoundAt: number | null;
  paused: boolean;
}

export const NEW_PARTY: Party = { guests: [], rounds: [], nextRoundAt: null, paused: false };

export const latestRound = ({ rounds }: Party): PartyTable[] => rounds.at(-1) ?? [];

export function guestsAt({ guests }: Party, { seats }: PartyTable): Guest[] {
  return seats.map((index) => guests[index] as Guest);
}

export function guestIndexOf({ guests }: Party, playerId: string): number {
  return guests.findIndex((guest) => guest.playerId === playerId);
}

function unseated(party: Party): number[] {
  const seated = latestRound(party).flatMap(({ seats }) => seats);
  return upTo(party.guests.length).filter((index) => party.guests[index]?.playerId && !seated.includes(index));
}

export function addGuest(party: Party, { id, name }: Pick<Player, "id" | "name">): Party {
  if (guestIndexOf(party, id) >= 0) return party;
  const houseSeats = latestRound(party).flatMap((table) => guestsAt(party, table).filter(({ playerId }) => !playerId));
  const places = party.rounds.length ? houseSeats.length : MOST_PARTY_GUESTS;
  if (unseated(party).length < places) return { ...party, guests: [...party.guests, { playerId: id, name }] };
  const cause = party.rounds.length ? "Every seat is taken" : `Party Bunco has room for ${MOST_PARTY_GUESTS}`;
  throw new Refusal("contest_full", `${cause}. You can watch.`);
}

export function removeGuest(party: Party, playerId: string, hasEnded: boolean): Party {
  const index = guestIndexOf(party, playerId);
  if (index < 0) return party;
  const removed: Guest = { playerId: null, name: REMOVED_NAME, ...(!hasEnded && { withdrawn: true }) };
  return {
    ...party,
    guests: party.rounds.length ? party.guests.with(index, removed) : party.guests.toSpliced(index, 1),
  };
}

/** A seat that has no person goes to whoever waits for one, or else to the house. */
function withRound(party: Party, order: (number | null)[], waiting: number[]): Party {
  const guests = [...party.guests];
  const queue = [...waiting];
  function newHouse(): number {
    const name = `House ${guests.filter(({ house }) => house).length + 1}`;
    return guests.push({ playerId: null, name, house: true }) - 1;
  }
  const seats = order.map((index) => {
    const guest = index === null ? undefined : guests[index];
    if (index !== null && guest?.playerId) return index;
    return queue.shift() ?? (index !== null && guest?.house ? index : newHouse());
  });
  const round = upTo(seats.length / PARTY_SEATS).map((table) => ({
    seats: seats.slice(table * PARTY_SEATS, (table + 1) * PARTY_SEATS),
  }));
  return { ...party, guests, rounds: [...party.rounds, round], nextRoundAt: null };
}

export function withFirstRound(party: Party, seed: string): Party {
  const left = upTo(party.guests.length);
  if (left.length < PARTY_SEATS) {
    throw new Refusal("too_few", `Party Bunco needs ${PARTY_SEATS} people, and has ${left.length}. Wait for more.`);
  }
  const dice = new Dice(seed, 0);
  const order: (number | null)[] = [];
  while (left.length) order.push(...left.splice(left.length > 1 ? dice.roll(left.length).value - 1 : 0, 1));
  while (order.length % PARTY_SEATS) order.push(null);
  return withRound(party, order, []);
}

function pairsOf({ seats, result }: PartyTable): { winners: number[]; losers: number[] } {
  const winningTeam = (result?.winners[0] ?? 0) % 2;
  return {
    winners: seats.filter((_, seat) => seat % 2 === winningTeam),
    losers: seats.filter((_, seat) => seat % 2 !== winningTeam),
  };
}

/** A pair that stays takes seats 0 and 1, and one that arrives 2 and 3, so everyone has a new partner. */
export function withNextRound(party: Party): Party {
  const tables = latestRound(party).map(pairsOf);
  const order = tables.flatMap(({ winners, losers }, index) => {
    const staying = index === 0 ? winners : losers;
    const arriving = tables[index + 1]?.winners ?? tables[0]?.losers ?? [];
    return [...staying, ...arriving];
  });
  return withRound(party, order, unseated(party));
}
