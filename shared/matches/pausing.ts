// How a room's pause reaches a match. Like a deadline, it is applied when something reads the match.

import type { Room } from "../rooms/room.ts";
import { isOpen, type Match } from "./match.ts";

/** Whether nothing but its clock has changed since the match was at this version. */
export function isOnlyRetimedSince({ retimed, version }: Match, seenVersion: number): boolean {
  return retimed?.to === version && retimed.from <= seenVersion && seenVersion <= version;
}

/** It is a new version, so that followers and caches learn of it. */
function retime({ paused: _, ...match }: Match, clock: Partial<Pick<Match, "paused" | "waitingSince">>): Match {
  const from = match.retimed?.to === match.version ? match.retimed.from : match.version;
  const version = match.version + 1;
  return { ...match, ...clock, version, retimed: { from, to: version } };
}

/** Stops the match's clock while its room is paused. After that, the present wait runs afresh from the resume. */
export function withRoomPause({ paused, resumedAt = 0 }: Pick<Room, "paused" | "resumedAt">, match: Match): Match {
  if (!isOpen(match)) return match;
  if (paused) return match.paused ? match : retime(match, { paused });
  if (!match.paused && match.waitingSince >= resumedAt) return match;
  return retime(match, { waitingSince: Math.max(match.waitingSince, resumedAt) });
}
