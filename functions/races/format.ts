// A race: players open their own tables until the time is up, and each has an `Entrant` row with their score.

import type { Contest } from "../../shared/contests/contest.ts";
import { isTimeUp } from "../../shared/contests/contest.ts";
import { changeEntrant, newEntrant, WITHDRAWN } from "../../shared/contests/entrant.ts";
import type { FormatTerms } from "../../shared/contests/terms.ts";
import { REMOVED_NAME } from "../../shared/contests/terms.ts";
import type { Player } from "../../shared/players/player.ts";
import { changeContest } from "../contests/progress.ts";
import { moveEntrant, scoresheetWrites, scoresIn } from "../contests/scoresheet.ts";
import { entrantWrite, findEntrant, requireContest } from "../contests/store.ts";
import { allOf } from "../core/batches.ts";
import type { Progress } from "../core/contest-format.ts";
import { workOn } from "../core/jobs.ts";
import type { ContestFormat, Services } from "../core/services.ts";
import { randomHex } from "../core/services.ts";
import { findActivePlayer, playerWrites } from "../players/store.ts";
import { announceChange } from "../push/announce.ts";
import { endingJob } from "./ending.ts";
import { leave, readmit } from "./leaving.ts";
import { saveEntrant } from "./save-entrant.ts";
import { placeEntrants, raceStandings } from "./standings.ts";

const ENTERED_AT_ONCE = 16;
/** A whole class reads the contest when the time is up. While one request ends it, the others come back after this long. */
const ENDING_MS = 3000;

async function enter(services: Services, contest: Contest, playerIds: string[]): Promise<Contest> {
  const { store } = services;
  const found = await allOf(
    playerIds.map(async (id) => ((await findEntrant(store, contest.id, id)) ? undefined : findActivePlayer(store, id))),
  );
  const players = found.filter((player) => player !== undefined);
  if (!players.length) return contest;
  const rows = players.map((player) => ({ before: null, after: newEntrant(contest, player) }));
  // The players are written back unchanged, so that this fails if a removal has begun, and leaves no name behind.
  const unchanged = players.flatMap((player) => playerWrites({ before: player, after: player }));
  await store.write([...unchanged, ...rows.map(entrantWrite), ...(await scoresheetWrites(store, rows))]);
  await announceChange(services, { follow: "contest", id: contest.id });
  return contest;
}

/** Marks the contest as ending, so that no request can take a seat in it, whatever its own clock says. */
async function end(services: Services, contest: Contest): Promise<Contest> {
  if (contest.endingAt !== undefined) return contest;
  const now = services.now();
  return changeContest(services, contest, { endingAt: now, endsAt: Math.min(contest.endsAt ?? now, now) });
}

async function advance(services: Services, read: Contest): Promise<Progress> {
  const { store, now } = services;
  if (!isTimeUp(read, now())) return { contest: read, dueAt: read.endsAt };
  const contest = await end(services, read);
  const unfinished = await workOn(services, endingJob(store, contest));
  if (!unfinished) return { contest: await requireContest(store, contest.id), dueAt: null };
  return { contest, dueAt: now() + (unfinished.isBusy ? ENDING_MS : 0), progress: unfinished.progress };
}

/** A removed player's row gets a random id, so that a later player of the same name inherits nothing. */
async function forget(services: Services, contest: Contest, playerId: string): Promise<void> {
  const hasEnded = isTimeUp(contest, services.now());
  const entrant = await findEntrant(services.store, contest.id, playerId);
  if (!entrant) return;
  const result = hasEnded || entrant.closed ? { closed: true as const } : WITHDRAWN;
  const nameless = { id: randomHex(services, 16), name: REMOVED_NAME, removed: true as const, ...result };
  await moveEntrant(services.store, entrant, changeEntrant(entrant, nameless));
  await announceChange(services, { follow: "contest", id: contest.id });
}

async function rename(services: Services, contest: Contest, { id, name }: Player): Promise<void> {
  const before = await findEntrant(services.store, contest.id, id);
  if (before && before.name !== name) await saveEntrant(services, before, { name });
}

export function raceFormat(terms: FormatTerms): ContestFormat {
  return {
    ...terms,
    enter,
    mostEnteredAtOnce: ENTERED_AT_ONCE,
    leave,
    readmit,
    advance,
    end,
    forget,
    rename,
    standings: raceStandings,
    finalPlaces: async ({ store }, contest) => placeEntrants(await scoresIn(store, contest)),
  };
}
