import * as z from "zod/mini";
import { ascending, descending } from "../core/stored-fields.ts";
import type { Catalogue } from "../engine/catalogue.ts";
import type { Game } from "../engine/game.ts";

export const CHIPS_BOARD = "chips";
/** Every game's wins together, in the matches that a room played without betting. */
export const WINS_BOARD = "wins";
/** A rank is counted row by row, so counting stops here. */
export const EXACT_RANKS = 10_000;

/** A player's numbers on one board. Which of them are present decides how the board is ordered. */
export const figuresSchema = z.partial(
  z.object({ chips: z.int(), gamesPlayed: z.int(), gamesWon: z.int(), score: z.int(), milliseconds: z.int() }),
);

export type Figures = z.infer<typeof figuresSchema>;
export type Entry = { name: string } & Figures;

export const winsBoardOf = (game: string, variant?: string): string =>
  variant ? `${game}-${variant}-wins` : `${game}-wins`;

export const bestBoardOf = (game: string): string => `${game}-best`;

export function boardsOf(game: Game): string[] {
  const { id, boards = [], variants = [], scores } = game;
  return [
    winsBoardOf(id),
    ...(scores ? [bestBoardOf(id)] : []),
    ...boards.map((board) => board.id),
    ...variants.map((variant) => winsBoardOf(id, variant)),
  ];
}

/** A game that is no longer offered keeps its boards. */
export function boardIdsOf(games: Catalogue): string[] {
  return [CHIPS_BOARD, WINS_BOARD, ...games.known.flatMap(boardsOf)];
}

/** The share of games won, to fifteen decimals. That tells any two apart, up to thirty million games each. */
function shareOf(won: number, played: number): number {
  return played ? Number((BigInt(won) * 10n ** 15n) / BigInt(played)) : 0;
}

function merit({ chips, gamesPlayed = 0, gamesWon = 0, score, milliseconds }: Figures): string[] {
  if (chips !== undefined) return [descending(chips), descending(shareOf(gamesWon, gamesPlayed))];
  if (score !== undefined) return [descending(score)];
  if (milliseconds !== undefined) return [ascending(milliseconds)];
  return [descending(gamesWon), ascending(gamesPlayed)];
}

/** A player's sort key on a board: the best sorts first, and no two players share one. */
export function sortKeyOf(player: { id: string; registeredAt: number }, figures: Figures): string {
  return [...merit(figures), ascending(player.registeredAt), player.id].join(".");
}
