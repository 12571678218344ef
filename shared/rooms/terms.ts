// The page reads these too, so they stand apart from the code that would bring the rules with it.

/** The hall itself, which is where whatever names no room belongs. */
export const MAIN_ROOM = "main";
export const STARTING_CHIPS = 100;
/** The most that a host can hand out at once, or set in a rule. */
export const MOST_CHIPS = 1_000_000;
export const MOST_ROSTER_NAMES = 500;

export interface HouseRules {
  /** Null for all that the hall offers. */
  games: string[] | null;
  startingChips: number;
  maxBid: number | null;
  payout: "even" | "fair";
  /** What a player who has less may come back up to, once a day. */
  topUp: number;
  strictNames: boolean;
  /** Nothing that names a member is shown without the key of a member, the host or the big screen. */
  membersOnly: boolean;
}

export function usualRules(roomId: string): HouseRules {
  const isOwnRoom = roomId !== MAIN_ROOM;
  const chips = { startingChips: STARTING_CHIPS, maxBid: null, payout: "even", topUp: 0 } as const;
  return { games: null, ...chips, strictNames: isOwnRoom, membersOnly: isOwnRoom };
}

export function roomOf(thing: { room?: string }): string {
  return thing.room ?? MAIN_ROOM;
}

/** The field that places a thing in a room. The main hall's things have none. */
export function placedIn(roomId: string): { room?: string } {
  return roomId === MAIN_ROOM ? {} : { room: roomId };
}
