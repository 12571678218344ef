// What a host does with contests.

import type { BodyOf } from "../../shared/api/routes/index.ts";
import type { Contest } from "../../shared/contests/contest.ts";
import { contestOver, NO_SEASON } from "../../shared/contests/contest.ts";
import { readSettings } from "../../shared/contests/proposal.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import { DAY, MINUTE } from "../../shared/core/times.ts";
import { listed } from "../../shared/engine/words.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { gamesIn, seasonIn } from "../../shared/rooms/room.ts";
import type { Services } from "../core/services.ts";
import { randomHex } from "../core/services.ts";
import { commit } from "../push/announce.ts";
import { roomUnchanged } from "../rooms/store.ts";
import { completeMark } from "../store/tally.ts";
import { refuseIfNeedsBetting } from "./betting.ts";
import { changeContest, formatOf } from "./progress.ts";
import { scoresheetPlace } from "./scoresheet.ts";
import { contestWrites } from "./store.ts";

export async function createContest(
  services: Services,
  room: Room,
  proposal: BodyOf<"POST /api/rooms/{id}/contests">,
  id: string,
): Promise<Contest> {
  const format = formatOf(services, proposal);
  const now = services.now();
  const occasion = { offered: gamesIn(room, services.games), timeZone: room.rules.timeZone ?? "UTC", now };
  const settings = readSettings(format, proposal, occasion);
  const contest: Contest = {
    title: proposal.title,
    ...settings,
    id,
    version: 1,
    room: room.id,
    status: "waiting",
    season: seasonIn(room),
    practice: proposal.practice ?? false,
    createdAt: now,
    startedAt: null,
    endsAt: null,
    secret: randomHex(services, 16),
    screenKey: randomHex(services, 16),
    ...(settings.due && { status: "playing", startedAt: now, endsAt: settings.due }),
    ...(settings.private && { season: NO_SEASON, practice: true }),
    ...format.initialFields,
  };
  refuseIfNeedsBetting(room, contest);
  const writes = contestWrites({ before: null, after: contest });
  // It has no entrants, so its scoresheet needs no filling.
  if (!format.scheduling) writes.push({ item: completeMark(scoresheetPlace(id)) });
  await commit(services, [{ writes, topics: [{ follow: "contests", room: room.id }] }], roomUnchanged(room));
  return contest;
}

export async function startContest(services: Services, contest: Contest, room: Room): Promise<Contest> {
  if (contest.status === "finished") throw contestOver();
  if (contest.status === "playing") return contest;
  refuseIfNeedsBetting(room, contest);
  // Its time would run, or its tables open, while nobody can play.
  if (room.paused) throw new Refusal("room_paused", "The room is paused. Resume it, and then start the contest.");
  const startedAt = services.now();
  // Without a limit, a contest that is left paused would hold its players for ever.
  const endsAt = startedAt + (contest.minutes === null ? DAY : contest.minutes * MINUTE);
  const own = await formatOf(services, contest).start?.(services, contest);
  return changeContest(services, contest, { status: "playing", season: seasonIn(room), startedAt, endsAt, ...own });
}

export async function endContest(services: Services, contest: Contest): Promise<Contest> {
  if (contest.status === "finished") return contest;
  if (contest.status === "playing") return formatOf(services, contest).end(services, contest);
  return changeContest(services, contest, { status: "finished", endsAt: services.now() });
}

export function pauseFields(services: Services, contest: Contest, paused: boolean): Partial<Contest> {
  const format = formatOf(services, contest);
  if (format.pause) return format.pause(services, contest, paused);
  const pausable = services.formats.filter(({ pause }) => pause).map(({ name }) => name);
  throw new Refusal("invalid_request", `Only ${listed(pausable)} can be paused.`);
}
