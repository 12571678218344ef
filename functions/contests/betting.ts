// A room without betting holds no contest for chips. Its earlier ones are kept, and show again once it allows betting.

import type { ContestSummary } from "../../shared/contests/contest.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import type { Room } from "../../shared/rooms/room.ts";
import type { Services } from "../core/services.ts";
import { withEndsApplied } from "./progress.ts";
import { contestsIn } from "./store.ts";

/** Only this many of the newest contests are checked. An older one is still safe: without betting it cannot be played. */
const CONTESTS_CHECKED = 100;

const isForChips = ({ chips }: ContestSummary): boolean => chips !== null;

export const isAllowedIn = (room: Room, contest: ContestSummary): boolean => room.rules.betting || !isForChips(contest);

export function refuseIfNeedsBetting(room: Room, contest: ContestSummary): void {
  if (isAllowedIn(room, contest)) return;
  throw new Refusal("invalid_request", "A contest for chips needs betting, which this room's house rules turn off.");
}

/** A contest for chips could not go on without bids, so its host must end it before betting is turned off. */
export async function refuseIfChipsContestIsOpen(services: Services, room: Room): Promise<void> {
  const newest = await contestsIn(services.store, room.id, CONTESTS_CHECKED);
  const open = (await withEndsApplied(services, newest.filter(isForChips))).find(({ status }) => status !== "finished");
  if (open) throw new Refusal("invalid_request", `“${open.title}” is played for chips. End it or call it off first.`);
}
