import type { Catalogue } from "../engine/catalogue.ts";
import type { Game } from "../engine/game.ts";

export const CHIPS_BOARD = "chips";
export const EXACT_RANKS = 10_000;

/** A player's numbers on one board. Which of them it has says how the board is ordered. */
export interface Figures {
  chips?: number;
  gamesPlayed?: number;
  gamesWon?: number;
  score?: number;
  milliseconds?: number;
}

export type Entry = { name: string } & Figures;

export const winsBoardOf = (game: string, variant?: string): string =>
  variant ? `${game}-${variant}-wins` : `${game}-wins`;

export function boardsOf(game: Game): string[] {
  const { id, boards = [], variants = [] } = game;
  return [winsBoardOf(id), ...boards.map((board) => board.id), ...variants.map((variant) => winsBoardOf(id, variant))];
}

/** A game that is no longer offered keeps its boards. */
export function boardIdsOf(games: Catalogue): string[] {
  return [CHIPS_BOARD, ...games.known.flatMap(boardsOf)];
}

/** A number as text that sorts as the number does. */
export const ascending = (value: number): string => String(value).padStart(16, "0");
export const descending = (value: number): string => ascending(Number.MAX_SAFE_INTEGER - value);

/** Fifteen decimals tell any two shares apart up to thirty million games each. */
function shareOf(won: number, played: number): number {
  return played ? Number((BigInt(won) * 10n ** 15n) / BigInt(played)) : 0;
}

function merit({ chips, gamesPlayed = 0, gamesWon = 0, score, milliseconds }: Figures): string[] {
  if (chips !== undefined) return [descending(chips), descending(shareOf(gamesWon, gamesPlayed))];
  if (score !== undefined) return [descending(score)];
  if (milliseconds !== undefined) return [ascending(milliseconds)];
  return [descending(gamesWon), ascending(gamesPlayed)];
}

/** A string that sorts best first, and that no two players share. */
export function standingOf(player: { id: string; registeredAt: number }, figures: Figures): string {
  return [...merit(figures), ascending(player.registeredAt), player.id].join(".");
}
