// What a backup's document must keep within, beyond its schema, before it is audited or stored. `--force` lifts none of it.

import * as z from "zod/mini";
import { type Document, itemsOf } from "../../functions/owner/documents.ts";
import { counted } from "../../shared/engine/words.ts";
import { gameOf, type Match } from "../../shared/matches/match.ts";
import { NO_OPTIONS } from "../../shared/matches/opening.ts";
import { hasOwnGames, type LoadedGames } from "../games/load.ts";
import { checkLimits } from "../local/sqlite/limits.ts";
import { rowOf } from "../local/sqlite/rows.ts";

/** Far deeper than a game's state, and well short of what would overflow the stack when it is compared or written. */
const DEEPEST_NESTING = 500;

export function refuseIfUnsafe(games: LoadedGames, document: Document): void {
  if (isDeeperThan(DEEPEST_NESTING, document))
    throw new Error(`This document is nested more than ${DEEPEST_NESTING} levels deep.`);
  if (document.kind === "match") refuseImpossibleSetup(games, document.data);
  refuseIfTooLarge(document);
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner));
}

/**
 * A replay trusts a match's options and seats, and would roll a billion dice if they said so. An owner's game is not
 * checked, since its schema may not take back the options that it gave. Nor is a cancelled match, which is never replayed.
 */
function refuseImpossibleSetup({ catalogue, sources }: LoadedGames, match: Match): void {
  const game = gameOf(catalogue, match);
  const isOwners = hasOwnGames({ catalogue, sources: sources.filter((source) => source.game.id === match.game) });
  if (!game || isOwners || match.status === "cancelled") return;
  if (!z.safeParse(game.schemas?.options ?? NO_OPTIONS, match.options).success)
    throw new Error(
      `"data.options" is wrong: ${game.name} has no such options. If it is your own game, name it with --games.`,
    );
  if (Math.max(match.seatCount, match.seats.length) > game.maxSeats)
    throw new Error(`"data.seats" is wrong: ${game.name} has at most ${counted(game.maxSeats, "seat")}.`);
}

/** The store would refuse it too, but only after the hall had been half filled. */
function refuseIfTooLarge(document: Document): void {
  try {
    for (const item of itemsOf(document)) checkLimits([{ key: item, row: rowOf(item) }]);
  } catch (error) {
    throw new Error(`This document cannot be stored. ${(error as Error).message}`);
  }
}
