import { computed, signal } from "@preact/signals";
import type { Game } from "../../shared/engine/game.ts";
import type { Cover, GameView } from "../kit/types.ts";
import { room } from "./room.ts";

/** What the page knows of a game before its view and rules are loaded. The build generates one for each game. */
export interface Listing extends Pick<Game, "id" | "name" | "minSeats" | "maxSeats" | "forChips"> {
  /** Whether new matches can be started. A game that is not offered is listed so that its old matches can be shown. */
  offered: boolean;
  cover?: Cover;
  loadView?: () => Promise<{ default: GameView }>;
  loadRules?: () => Promise<{ default: Game }>;
}

export const listings = signal<readonly Listing[]>([]);
/** The games that the hall offers, from which a host chooses those of a room. */
export const hallGames = computed(() => listings.value.filter(({ offered }) => offered));
const inRoom = computed(() => {
  const { games } = room.value.rules;
  return listings.value.map((game) => (games?.includes(game.id) === false ? { ...game, offered: false } : game));
});
export const offeredGames = computed(() => inRoom.value.filter(({ offered }) => offered));

/** For a game that the hall no longer has, returns a placeholder named after its id. */
export function listingOf(id: string): Listing {
  const listed = inRoom.value.find((each) => each.id === id);
  return listed ?? { id, name: id, minSeats: 1, maxSeats: 1, forChips: false, offered: false };
}

export function seatRangeOf({ minSeats, maxSeats }: Listing, joiner: string): string {
  return minSeats === maxSeats ? String(minSeats) : `${minSeats}${joiner}${maxSeats}`;
}
