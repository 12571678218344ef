import { showStanding } from "../../shared/api/replies/contests.ts";
import type { ReplyOf } from "../../shared/api/routes/index.ts";
import { isTimeUp } from "../../shared/contests/contest.ts";
import { placed } from "../../shared/contests/places.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { seasonIn } from "../../shared/rooms/room.ts";
import type { Services } from "../core/services.ts";
import { announceChange } from "../push/announce.ts";
import { saveRoom } from "../rooms/store.ts";
import { currentContest, formatOf } from "./progress.ts";
import type { Season } from "./season-totals.ts";
import { countInSeason, readSeason, seasonWrite } from "./season-totals.ts";
import { findContest } from "./store.ts";

type SeasonReply = ReplyOf<"GET /api/rooms/{id}/season">;

/** A request stops counting old contests when it has less than this left. */
const LEAST_MS_TO_COUNT = 2000;

/** Deals with one of a season's uncounted contests, and gives whether the season may have changed. */
async function countContest(services: Services, season: Season, id: string): Promise<boolean> {
  const { store } = services;
  const contest = await findContest(store, id);
  if (!contest || contest.startedAt === null || contest.season !== season.number) {
    await store.write([seasonWrite(season, { uncounted: season.uncounted.filter((other) => other !== id) })]);
  } else if (contest.status === "finished") {
    const unchanged = { before: contest, after: contest };
    await store.write([await countInSeason(services, formatOf(services, contest), season, unchanged)]);
  } else if (isTimeUp(contest, services.now())) await currentContest(services, id);
  else return false;
  return true;
}

/** Reads a season, after ending any of its contests whose time is up, and counting any that it lacks. */
async function currentSeason(services: Services, roomId: string, number: number): Promise<[Season, complete: boolean]> {
  const { store } = services;
  let season = await readSeason(store, roomId, number);
  for (const id of season.uncounted) {
    if ((store.deadline?.msLeft ?? Infinity) < LEAST_MS_TO_COUNT) return [season, false];
    if (await countContest(services, season, id)) season = await readSeason(store, roomId, number);
  }
  return [season, true];
}

export async function showSeason(services: Services, room: Room, number = seasonIn(room)): Promise<SeasonReply> {
  const latest = seasonIn(room);
  if (number > latest) return { number, latest, standings: [], complete: true };
  const [{ totals }, complete] = await currentSeason(services, room.id, number);
  const standings = placed(totals).map((total) => ({ ...showStanding(total), realDice: total.realDice }));
  return { number, latest, standings, complete };
}

/** A season in which no contest has started goes on, so a repeat of the request begins no second one. */
export async function beginSeason(services: Services, room: Room): Promise<SeasonReply> {
  const [{ isUsed, uncounted }] = await currentSeason(services, room.id, seasonIn(room));
  if (!isUsed && !uncounted.length) return showSeason(services, room);
  const changed = await saveRoom(services.store, room, { season: seasonIn(room) + 1 });
  await announceChange(services, { follow: "contests", room: room.id });
  return showSeason(services, changed);
}
