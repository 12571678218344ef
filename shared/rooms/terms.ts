// Kept apart from the schemas, so that the page can import these without loading them.
import type { HouseRules } from "./house-rules.ts";

/** The id of the main hall. A player or a match with no `room` belongs to it. */
export const MAIN_ROOM = "main";
export const STARTING_CHIPS = 100;
/** The most that a host can hand out at once, or set in a rule. */
export const MOST_CHIPS = 1_000_000;
export const MOST_ROSTER_NAMES = 500;

export function usualRules(roomId: string): HouseRules {
  const isOwnRoom = roomId !== MAIN_ROOM;
  const chips = { betting: true, startingChips: STARTING_CHIPS, maxBid: null, payout: "even", topUp: 0 } as const;
  return { games: null, ...chips, strictNames: isOwnRoom, membersOnly: isOwnRoom, showBoards: true };
}

/** The board that a room shows unless another is asked for. */
export const firstBoardOf = ({ betting }: Pick<HouseRules, "betting">): string => (betting ? "chips" : "wins");

export function roomOf(thing: { room?: string }): string {
  return thing.room ?? MAIN_ROOM;
}

/** The `room` field to store with a player or a match. In the main hall it is left out. */
export function placedIn(roomId: string): { room?: string } {
  return roomId === MAIN_ROOM ? {} : { room: roomId };
}
