// Who is at a Bunco night, and where they sit from round to round.

import type { Contest } from "../../contests/contest.ts";
import { type Guest, guestsAt, isPlaying, latestRound, type RoundTable, shuffled } from "../../contests/rounds.ts";
import { Refusal } from "../../core/refusal.ts";
import { upTo } from "../../engine/numbers.ts";
import type { Player } from "../../players/player.ts";
import type { Night } from "./scores.ts";
import { MOST_PARTY_GUESTS, PARTY_SEATS } from "./terms.ts";

type DiceChoice = Pick<Contest, "realDice">;

function unseated(night: Night): number[] {
  const seated = latestRound(night).flatMap(({ seats }) => seats);
  return upTo(night.guests.length).filter((index) => isPlaying(night.guests[index]) && !seated.includes(index));
}

export function addGuest(night: Night, { id, name }: Pick<Player, "id" | "name">): Night {
  if (night.guests.some(({ playerId }) => playerId === id)) return night;
  const houseSeats = latestRound(night).flatMap((table) => guestsAt(night, table).filter((guest) => !isPlaying(guest)));
  const places = night.rounds.length ? houseSeats.length : MOST_PARTY_GUESTS;
  if (unseated(night).length < places) return { ...night, guests: [...night.guests, { playerId: id, name }] };
  const cause = night.rounds.length ? "Every seat is taken" : `A Bunco night has room for ${MOST_PARTY_GUESTS}`;
  throw new Refusal("contest_full", `${cause}.`);
}

/** Adds a stand-in for a missing person to `guests`, and gives its index. */
export function addHouse(guests: Guest[], { realDice }: DiceChoice): number {
  const name = `${realDice ? "Ghost" : "House"} ${guests.filter(({ house }) => house).length + 1}`;
  return guests.push({ playerId: null, name, house: true }) - 1;
}

/** Adds a round, whose seats `order` fills table by table. A seat with no person goes to a waiting guest, or the house. */
function withRound(night: Night, order: (number | null)[], waiting: number[], dice: DiceChoice): Night {
  const guests = [...night.guests];
  const queue = [...waiting];
  const seats = order.map((index) => {
    const guest = index === null ? undefined : guests[index];
    if (index !== null && isPlaying(guest)) return index;
    return queue.shift() ?? (index !== null && guest?.house ? index : addHouse(guests, dice));
  });
  const round = upTo(seats.length / PARTY_SEATS).map((table) => ({
    seats: seats.slice(table * PARTY_SEATS, (table + 1) * PARTY_SEATS),
  }));
  return { ...night, guests, rounds: [...night.rounds, round], nextRoundAt: null };
}

export function withFirstRound(night: Night, seed: string, dice: DiceChoice = {}): Night {
  const people = upTo(night.guests.length);
  if (people.length < PARTY_SEATS) {
    throw new Refusal("too_few", `A Bunco night needs ${PARTY_SEATS} people, and has ${people.length}. Wait for more.`);
  }
  const order: (number | null)[] = shuffled(people, seed);
  while (order.length % PARTY_SEATS) order.push(null);
  return withRound(night, order, [], dice);
}

function pairsOf({ seats, result }: RoundTable): { winners: number[]; losers: number[] } {
  const winningTeam = (result?.winners[0] ?? 0) % 2;
  return {
    winners: seats.filter((_, seat) => seat % 2 === winningTeam),
    losers: seats.filter((_, seat) => seat % 2 !== winningTeam),
  };
}

/** A pair that stays takes seats 0 and 1, and one that arrives 2 and 3, so everyone has a new partner. */
export function withNextRound(night: Night, dice: DiceChoice = {}): Night {
  const tables = latestRound(night).map(pairsOf);
  const order = tables.flatMap(({ winners, losers }, index) => {
    const staying = index === 0 ? winners : losers;
    const arriving = tables[index + 1]?.winners ?? tables[0]?.losers ?? [];
    return [...staying, ...arriving];
  });
  return withRound(night, order, unseated(night), dice);
}
