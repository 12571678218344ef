import type { ContestReply } from "../../shared/api/replies/contests.ts";
import { type Contest, screenKeyOf } from "../../shared/contests/contest.ts";
import { type Room, seasonIn } from "../../shared/rooms/room.ts";
import { advance } from "../contests/progress.ts";
import { contestsOfSeason, showContest } from "../contests/standings.ts";
import { type Hall, randomHex } from "../hall.ts";
import { adjustContest, createContest, endContest, enterEveryone, startContest } from "../host/contests.ts";
import type { Answer, Handlers } from "../http/serve.ts";
import { idFor } from "../keys.ts";
import { showSeason } from "./contests.ts";

async function showToHost(hall: Hall, contest: Contest, room: Room): Promise<ContestReply> {
  return { ...(await showContest(hall, await advance(hall, contest))), screenKey: screenKeyOf(contest, room) };
}

async function actOnContest(
  hall: Hall,
  { contest, room }: { contest: Contest; room: Room },
  act: (hall: Hall, contest: Contest, room: Room) => Promise<Contest>,
): Promise<Answer<ContestReply>> {
  return { body: await showToHost(hall, await act(hall, contest, room), room) };
}

export const contestHostRoutes = {
  async "POST /api/rooms/{id}/contests"({ room, hostKey, body }, hall) {
    const id = idFor(hostKey, `${room.id}.${body.requestId ?? randomHex(hall, 16)}`);
    const earlier = await hall.store.contests.get(id);
    const contest = earlier ?? (await createContest(hall, room, body, id));
    return { status: earlier ? 200 : 201, body: await showToHost(hall, contest, room) };
  },

  "POST /api/contests/{id}": (request, hall) =>
    actOnContest(hall, request, (_hall, contest) => adjustContest(hall, contest, request.body)),
  "POST /api/contests/{id}/everyone": (request, hall) => actOnContest(hall, request, enterEveryone),
  "POST /api/contests/{id}/start": (request, hall) => actOnContest(hall, request, startContest),
  "POST /api/contests/{id}/end": (request, hall) => actOnContest(hall, request, endContest),

  async "POST /api/rooms/{id}/season"({ room }, hall) {
    const isUnused = (await contestsOfSeason(hall, room.id, seasonIn(room))).length === 0;
    const changed = isUnused ? room : await hall.store.rooms.change(room, { season: seasonIn(room) + 1 });
    return { body: await showSeason(hall, changed) };
  },
} satisfies Partial<Handlers<"host">>;
