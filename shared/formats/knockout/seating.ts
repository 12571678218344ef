// Who is in a knockout, and which tables each round needs.

import { isPlaying, latestRound, type RoundTable, shuffled } from "../../contests/rounds.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Player } from "../../players/player.ts";
import { bracketOf, type Pairing } from "./bracket.ts";
import type { Knockout, KnockoutResult } from "./result.ts";
import { KNOCKOUT_SEATS, MOST_KNOCKOUT_GUESTS } from "./terms.ts";

export function addGuest(knockout: Knockout, { id, name }: Pick<Player, "id" | "name">): Knockout {
  const { guests, rounds } = knockout;
  if (guests.some(({ playerId }) => playerId === id)) return knockout;
  if (rounds.length)
    throw new Refusal("contest_full", "The draw has been made, so nobody else can join this knockout.");
  if (guests.length === MOST_KNOCKOUT_GUESTS)
    throw new Refusal("contest_full", `A knockout has room for ${MOST_KNOCKOUT_GUESTS}.`);
  return { ...knockout, guests: [...guests, { playerId: id, name }] };
}

/** A table for each pairing that has two people. */
function tablesFor({ guests }: Knockout, pairings: Pairing[]): RoundTable<KnockoutResult>[] {
  return pairings
    .filter(({ sides }) => sides.every((side) => isPlaying(guests[side ?? -1])))
    .map(({ sides }) => ({ seats: sides as number[] }));
}

/** Passes over any round in which nobody has an opponent. */
export function withNextRound(knockout: Knockout): Knockout {
  const { rounds } = knockout;
  const pairings = bracketOf({ ...knockout, rounds: [...rounds, []] })[rounds.length];
  if (!pairings) return knockout;
  const tables = tablesFor(knockout, pairings);
  const next = { ...knockout, rounds: [...rounds, tables], nextRoundAt: null };
  return tables.length ? next : withNextRound(next);
}

export function withFirstRound(knockout: Knockout, seed: string): Knockout {
  const { guests } = knockout;
  if (guests.length < KNOCKOUT_SEATS)
    throw new Refusal("too_few", `A knockout needs ${KNOCKOUT_SEATS} people, and has ${guests.length}. Wait for more.`);
  return withNextRound({ ...knockout, guests: shuffled(guests, seed) });
}

/** Gives each drawn pairing a further table in the same round. */
export function withReplays(knockout: Knockout): Knockout {
  const { rounds } = knockout;
  const drawn = (bracketOf(knockout)[rounds.length - 1] ?? []).filter(
    ({ tables, through }) => through === undefined && tables.every(({ result }) => result),
  );
  return { ...knockout, rounds: rounds.with(-1, [...latestRound(knockout), ...tablesFor(knockout, drawn)]) };
}
