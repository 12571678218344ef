import type { Match } from "../../shared/matches/match.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { usualRules } from "../../shared/rooms/terms.ts";

/** Format 2 had no rule `membersOnly`. Such a room takes the default, and so is private. */
export function upgradeRoom(room: Room): Room {
  // A malformed room is left as it is, for whoever checks it to name.
  if (!room?.rules || room.rules.membersOnly !== undefined) return room;
  return { ...room, rules: { ...room.rules, membersOnly: usualRules(room.id).membersOnly } };
}

/** Format 1 did not say who holds a seat. The house sat only at tables for several, where it alone bid nothing. */
export function upgradeMatch(match: Match, format: number): Match {
  // A malformed match is left as it is, for whoever checks it to name.
  if (format > 1 || !Array.isArray(match?.seats)) return match;
  const seats = match.seats.map((seat): Match["seats"][number] => {
    const isHouse = match.seatCount > 1 && seat?.bid === 0;
    return { ...seat, holder: isHouse ? "house" : "person" };
  });
  return { ...match, seats };
}
