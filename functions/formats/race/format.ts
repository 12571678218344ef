// A race: players open their own tables until the time is up, and each has an `Entrant` row with their score.

import type { Contest } from "../../../shared/contests/contest.ts";
import { isTimeUp } from "../../../shared/contests/contest.ts";
import type { Entrant } from "../../../shared/contests/entrant.ts";
import { changeEntrant, newEntrant, WITHDRAWN } from "../../../shared/contests/entrant.ts";
import type { FormatTerms } from "../../../shared/contests/terms.ts";
import { REMOVED_NAME } from "../../../shared/contests/terms.ts";
import { endWithContest } from "../../../shared/matches/deadlines.ts";
import { isOpen } from "../../../shared/matches/match.ts";
import { changeContest } from "../../contests/progress.ts";
import { entrantsOf, entrantWrite, findEntrant, requireContest, saveEntrant } from "../../contests/store.ts";
import { inBatches } from "../../core/batches.ts";
import type { Progress } from "../../core/contest-format.ts";
import type { ContestFormat, Services } from "../../core/services.ts";
import { randomHex } from "../../core/services.ts";
import { changeMatch } from "../../matches/deadlines.ts";
import { gameOf } from "../../matches/save-match.ts";
import { findMatch } from "../../matches/store.ts";
import { findActivePlayer, findPlayer, playerWrites } from "../../players/store.ts";
import { announceChange } from "../../push/announce.ts";
import { retryConflicts } from "../../store/retry.ts";
import type { Store } from "../../store/store.ts";
import { placeEntrants, raceStandings } from "./standings.ts";

const ENTERED_AT_ONCE = 16;
const CLOSED_AT_ONCE = 32;
/** A whole class reads the contest when the time is up. The first request has this long to end it, while the others wait. */
export const ENDING_MS = 3000;

async function addEntrant(store: Store, contest: Contest, id: string): Promise<void> {
  const [player, known] = await Promise.all([findActivePlayer(store, id), findEntrant(store, contest.id, id)]);
  if (!player || known) return;
  // The player is written back unchanged, so that this fails if their removal has begun, and leaves no name behind.
  const unchanged = playerWrites({ before: player, after: player });
  await store.write([...unchanged, entrantWrite({ before: null, after: newEntrant(contest, player) })]);
}

async function enter(services: Services, contest: Contest, playerIds: string[]): Promise<Contest> {
  const { store } = services;
  await inBatches(playerIds, ENTERED_AT_ONCE, (id) => retryConflicts(store, () => addEntrant(store, contest, id)));
  await announceChange(services, { follow: "contest", id: contest.id });
  return contest;
}

/** Closes the row first, so that its player can sit at no new table, and then ends the match that they are in. */
async function closeEntrant(services: Services, listed: Entrant): Promise<void> {
  const { store, games } = services;
  const { contestId, id } = listed;
  let attempts = 0;
  await retryConflicts(store, async () => {
    const entrant = attempts++ ? await findEntrant(store, contestId, id) : listed;
    if (!entrant || entrant.closed) return;
    // A removal in format 2 left the row in the ranking.
    await saveEntrant(store, entrant, changeEntrant(entrant, { closed: true, ...(entrant.removed && WITHDRAWN) }));
  });
  await retryConflicts(store, async () => {
    const matchId = (await findPlayer(store, id))?.matchId;
    const match = matchId ? await findMatch(store, matchId) : undefined;
    if (match?.contest !== contestId || !isOpen(match)) return;
    await changeMatch(services, match, (current) => endWithContest(gameOf(games, current), current, services.now()));
  });
}

/** Any request may repeat this, or finish it after a crash. */
async function end(services: Services, contest: Contest): Promise<Contest> {
  const { store, now } = services;
  await changeContest(services, contest, { endingAt: now(), endsAt: Math.min(contest.endsAt ?? Infinity, now()) });
  const entrants = await entrantsOf(store, contest.id);
  await inBatches(entrants, CLOSED_AT_ONCE, (entrant) => closeEntrant(services, entrant));
  return retryConflicts(store, async () => {
    const current = await requireContest(store, contest.id);
    if (current.status === "finished") return current;
    return changeContest(services, current, { status: "finished", endingAt: now(), entered: entrants.length });
  });
}

async function advance(services: Services, contest: Contest): Promise<Progress> {
  if (!isTimeUp(contest, services.now())) return { contest, dueAt: contest.endsAt };
  const othersWaitUntil = (contest.endingAt ?? -Infinity) + ENDING_MS;
  if (services.now() < othersWaitUntil) return { contest, dueAt: othersWaitUntil };
  return { contest: await end(services, contest), dueAt: null };
}

/** The row gets a random id, so that a later player of the same name inherits nothing. */
async function forget(services: Services, contest: Contest, playerId: string): Promise<void> {
  const hasEnded = isTimeUp(contest, services.now());
  const entrant = await findEntrant(services.store, contest.id, playerId);
  if (!entrant) return;
  const result = hasEnded || entrant.closed ? { closed: true as const } : WITHDRAWN;
  const nameless = { id: randomHex(services, 16), name: REMOVED_NAME, removed: true as const, ...result };
  await saveEntrant(services.store, entrant, changeEntrant(entrant, nameless));
  await announceChange(services, { follow: "contest", id: contest.id });
}

export function raceFormat(terms: FormatTerms): ContestFormat {
  return {
    ...terms,
    enter,
    advance,
    end,
    forget,
    standings: raceStandings,
    finalPlaces: async ({ store }, contestId) => placeEntrants(await entrantsOf(store, contestId)),
  };
}
