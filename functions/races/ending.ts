// The end of a race, as a job: it closes each entrant's row, and has the house play out their open match.

import type { Contest } from "../../shared/contests/contest.ts";
import type { Entrant } from "../../shared/contests/entrant.ts";
import { changeEntrant, WITHDRAWN } from "../../shared/contests/entrant.ts";
import { endAtTimeLimit } from "../../shared/matches/deadlines.ts";
import { gameOf, isOpen } from "../../shared/matches/match.ts";
import { changeContest } from "../contests/progress.ts";
import { scoresheetWrites, scoresIn } from "../contests/scoresheet.ts";
import { entrantsOf, entrantWrite, requireContest } from "../contests/store.ts";
import { allOf } from "../core/batches.ts";
import type { Job } from "../core/jobs.ts";
import type { Services } from "../core/services.ts";
import { changeMatch } from "../matches/deadlines.ts";
import { unlessDamaged } from "../matches/inspect.ts";
import { findMatch } from "../matches/store.ts";
import { findPlayer } from "../players/store.ts";
import { retryConflicts } from "../store/retry.ts";
import type { Store } from "../store/store.ts";

const CLOSED_IN_A_STEP = 16;

/** From then on, their players can sit at no new table. */
async function closeRows(store: Store, entrants: Entrant[]): Promise<void> {
  // A removal in format 2 left the row in the ranking.
  const updates = entrants
    .filter(({ closed }) => !closed)
    .map((before) => ({ before, after: changeEntrant(before, { closed: true, ...(before.removed && WITHDRAWN) }) }));
  const withdrawn = updates.filter(({ before }) => before.removed);
  if (updates.length) await store.write([...updates.map(entrantWrite), ...(await scoresheetWrites(store, withdrawn))]);
}

async function endMatch(services: Services, contestId: string, matchId: string): Promise<void> {
  const match = await findMatch(services.store, matchId);
  if (match?.contest !== contestId || !isOpen(match)) return;
  await changeMatch(services, match, (open) => endAtTimeLimit(gameOf(services.games, open), open, services.now()));
}

/** A damaged match is left for the owner to void, and scores nothing. */
async function endOpenMatches(services: Services, contestId: string, entrants: Entrant[]): Promise<void> {
  const players = await allOf(entrants.map(({ id }) => findPlayer(services.store, id)));
  const matchIds = new Set(players.flatMap((player) => player?.matchId ?? []));
  await allOf(
    [...matchIds].map((id) =>
      retryConflicts(services.store, () => unlessDamaged(services, id, () => endMatch(services, contestId, id))),
    ),
  );
}

export const endingJob = (store: Store, contest: Contest): Job<string> => ({
  kind: "ending",
  id: contest.id,
  size: async () => (await scoresIn(store, contest)).length,
  async step(services, after) {
    const { store, now } = services;
    const current = await requireContest(store, contest.id);
    if (current.status === "finished") return;
    const entrants = await entrantsOf(store, contest.id, CLOSED_IN_A_STEP, after);
    await closeRows(store, entrants);
    await endOpenMatches(services, contest.id, entrants);
    const last = entrants[CLOSED_IN_A_STEP - 1];
    if (last) return { cursor: last.id, did: entrants.length };
    const entered = (await scoresIn(store, contest)).length;
    await changeContest(services, current, { status: "finished", endingAt: now(), entered });
  },
});
