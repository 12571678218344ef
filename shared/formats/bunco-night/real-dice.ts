// A Bunco night at real tables.

import { type Entry, realResultOf, refuseUnlessBySeat } from "../../contests/real-dice.ts";
import { type Guest, isPlaying, latestRound } from "../../contests/rounds.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Night, NightResult } from "./scores.ts";
import { addHouse } from "./seating.ts";

export function readEntry(entry: Entry, guests: Guest[]): NightResult {
  if (!["0,2", "1,3"].includes(entry.winners.join()))
    throw new Refusal("invalid_request", '"winners" is not a team. Give the seats [0, 2] or [1, 3].');
  refuseUnlessBySeat(entry, "points", guests);
  refuseUnlessBySeat(entry, "buncos", guests);
  return { ...entry, ...realResultOf(entry, guests) };
}

/** A ghost takes the seat of whoever leaves a table that has no result. A table of ghosts needs none entered. */
export function withoutLeavers(night: Night): Night {
  const guests = [...night.guests];
  const round = latestRound(night).map((table) => {
    if (table.result) return table;
    const seats = table.seats.map((index) => (guests[index]?.withdrawn ? addHouse(guests, { realDice: true }) : index));
    if (seats.some((index) => isPlaying(guests[index]))) return { seats };
    return { seats, result: { winners: [0, 2], points: [], buncos: [], threw: [] } };
  });
  return { ...night, guests, rounds: night.rounds.with(-1, round) };
}
