// The scheduler of every format with rounds. Each step follows from what is stored, so a crash loses none.

import { isTimeUp } from "../../shared/contests/contest.ts";
import type { TableResult } from "../../shared/contests/rounds.ts";
import { latestRound } from "../../shared/contests/rounds.ts";
import { SECONDS_BETWEEN_ROUNDS } from "../../shared/contests/terms.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { changeContest } from "../contests/progress.ts";
import type { Progress } from "../core/contest-format.ts";
import type { Services } from "../core/services.ts";
import { findRoom } from "../rooms/store.ts";
import type { RoundRules, RoundsContest } from "./rules.ts";
import type { Venue } from "./venue.ts";

const BREAK_MS = SECONDS_BETWEEN_ROUNDS * 1000;

function finished<Result>({ party, endsAt }: RoundsContest<Result>, now: number): Partial<RoundsContest<Result>> {
  return {
    status: "finished",
    endsAt: Math.min(endsAt ?? now, now),
    party: { ...party, nextRoundAt: null, paused: false, roomPaused: undefined },
  };
}

/** The change that follows a finished round: the end, a break, or the next round. Undefined during the break. */
function afterRound<Result extends TableResult>(
  rules: RoundRules<Result>,
  venue: Venue<Result>,
  contest: RoundsContest<Result>,
  { paused: roomPaused, resumedAt = 0 }: Partial<Room>,
  now: number,
): Partial<RoundsContest<Result>> | undefined {
  const { party } = contest;
  if (isTimeUp(contest, now)) return finished(contest, now);
  if (rules.isLastRound(contest, party)) {
    if (!(party.paused && venue.canPauseAtEnd)) return finished(contest, now);
    // A break may be running, if this round became the last because someone left. No round follows, so it is stopped.
    return party.nextRoundAt === null ? undefined : { party: { ...party, nextRoundAt: null } };
  }
  // After the room's pause, the break runs afresh.
  const nextRoundAt = Math.max(party.nextRoundAt ?? now + BREAK_MS, resumedAt + BREAK_MS);
  if (nextRoundAt !== party.nextRoundAt || roomPaused !== party.roomPaused)
    return { party: { ...party, nextRoundAt, roomPaused } };
  if (!party.paused && !roomPaused && nextRoundAt <= now) return { party: rules.withNextRound(party, contest) };
}

/** Takes the contest as far as it can go now. */
export async function advanceRounds<Result extends TableResult>(
  services: Services,
  rules: RoundRules<Result>,
  venue: Venue<Result>,
  contest: RoundsContest<Result>,
): Promise<Progress> {
  const { party, status } = contest;
  if (status !== "playing") return { contest, dueAt: null };
  const saveAndGoOn = async (change: Partial<RoundsContest<Result>>): Promise<Progress> =>
    advanceRounds(services, rules, venue, await changeContest(services, contest, change));

  if (latestRound(party).every(({ result }) => result)) {
    const room = await findRoom(services.store, contest.room);
    const change = afterRound(rules, venue, contest, room ?? {}, services.now());
    return change
      ? saveAndGoOn(change)
      : { contest, dueAt: party.paused || party.roomPaused ? null : party.nextRoundAt };
  }
  const update = await venue.updateRound(services, contest);
  if ("dueAt" in update) return { contest, dueAt: update.dueAt };
  return saveAndGoOn("schedule" in update ? { party: update.schedule } : finished(contest, services.now()));
}
