import { type Contest, isTimeUp } from "../../shared/contests/contest.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import type { Hall } from "../hall.ts";
import { describeFailure } from "../log.ts";
import { ENDING_MS, finishContest } from "./ending.ts";
import { advanceParty, type Progress } from "./party.ts";

/** Applies whatever time has brought to a contest. Like a match's, it is applied by whoever looks. */
export async function advance(hall: Hall, contest: Contest): Promise<Progress> {
  if (contest.status !== "playing") return { contest, dueAt: null };
  if (contest.party) return advanceParty(hall, contest);
  if (!isTimeUp(contest, hall.now())) return { contest, dueAt: contest.endsAt };
  const leftAloneUntil = (contest.endingAt ?? -Infinity) + ENDING_MS;
  if (hall.now() < leftAloneUntil) return { contest, dueAt: leftAloneUntil };
  return { contest: await finishContest(hall, contest), dueAt: null };
}

export async function advanceById(hall: Hall, id: string): Promise<Contest | undefined> {
  const contest = await hall.store.contests.get(id);
  try {
    return contest && (await advance(hall, contest)).contest;
  } catch (error) {
    // A contest is as good as gone once its room's deletion has begun.
    if (!(error instanceof Refusal && error.code === "room_not_found")) throw error;
  }
}

/** The same along the way of another request, which must not fail for it: the next to look will go on. */
export async function nudge(hall: Hall, id: string): Promise<void> {
  await hall.store
    .retrying(() => advanceById(hall, id))
    .catch((error) => hall.log({ level: "ERROR", message: "contest held up", ...describeFailure(error) }));
}
