import type { Contest } from "../../shared/contests/contest.ts";
import { changeEntrant, type Entrant, WITHDRAWN } from "../../shared/contests/entrant.ts";
import { callTime } from "../../shared/matches/deadlines.ts";
import { isOpen } from "../../shared/matches/match.ts";
import { inBatches } from "../batches.ts";
import type { Hall } from "../hall.ts";
import { changeMatch, gameOf } from "../ledger.ts";
import { changeContest, contestWithId } from "./record.ts";

const AT_ONCE = 32;
/** A whole class looks when the clock runs out. For so long they leave the work to the first of them. */
export const ENDING_MS = 3000;

/** Once the row is closed, the match that its player is in can be followed by no other. */
async function closeEntrant(hall: Hall, listed: Entrant): Promise<void> {
  const { store } = hall;
  const { contestId, id } = listed;
  let attempts = 0;
  await store.retrying(async () => {
    const entrant = attempts++ ? await store.contests.entrant(contestId, id) : listed;
    if (!entrant || entrant.closed) return;
    // A removal in format 2 left the row in the ranking.
    const closed = changeEntrant(entrant, { closed: true, ...(entrant.removed && WITHDRAWN) });
    await store.contests.saveEntrant(entrant, closed);
  });
  await store.retrying(async () => {
    const matchId = (await store.player(id))?.matchId;
    const match = matchId ? await store.match(matchId) : undefined;
    if (match?.contest !== contestId || !isOpen(match)) return;
    await changeMatch(hall, match, (current) => callTime(gameOf(hall, current), current, hall.now()));
  });
}

/** Ends a contest for chips or wins whose time is up. Anyone may repeat it, or finish it after a crash. */
export async function finishContest(hall: Hall, contest: Contest): Promise<Contest> {
  await changeContest(hall, contest, {
    endingAt: hall.now(),
    endsAt: Math.min(contest.endsAt ?? Infinity, hall.now()),
  });
  const entrants = await hall.store.contests.entrants(contest.id);
  await inBatches(entrants, AT_ONCE, (entrant) => closeEntrant(hall, entrant));
  return hall.store.retrying(async () => {
    const current = await contestWithId(hall, contest.id);
    if (current.status === "finished") return current;
    return changeContest(hall, current, { status: "finished", endingAt: hall.now(), entered: entrants.length });
  });
}
