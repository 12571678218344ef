import { LISTINGS } from "../games/index.ts";

/** "treasure-hunt-time-easy" becomes "Treasure Hunt: time, easy". */
export function boardName(board: string): string {
  const game = LISTINGS.find(({ id }) => board.startsWith(`${id}-`));
  return game ? `${game.name}: ${board.slice(game.id.length + 1).replace("-", ", ")}` : "Most chips";
}
