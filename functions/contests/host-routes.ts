import type { ContestReply } from "../../shared/api/replies/contests.ts";
import type { Contest } from "../../shared/contests/contest.ts";
import { NO_SEASON, screenKeyOf } from "../../shared/contests/contest.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { waitingFor } from "../core/jobs.ts";
import { idFor } from "../core/keys.ts";
import type { Services } from "../core/services.ts";
import { randomHex } from "../core/services.ts";
import type { Handlers } from "../http/serve.ts";
import { playerNamed } from "../players/names.ts";
import { enterEveryone } from "./entering.ts";
import { createContest, endContest, pauseFields, startContest } from "./hosting.ts";
import { changeContest, formatOf, showContest } from "./progress.ts";
import { directRounds } from "./real-dice.ts";
import { beginSeason } from "./season.ts";
import { findContest, requireContest } from "./store.ts";
import { enterOne } from "./taking-part.ts";

async function replyToHost(
  services: Services,
  contest: Contest,
  room: Room,
  status = 200,
): Promise<{ status: number; body: ContestReply }> {
  return {
    status,
    body: { ...(await showContest(services, contest, { askedBy: "host" })), screenKey: screenKeyOf(contest, room) },
  };
}

export const contestHostRoutes = {
  async "POST /api/rooms/{id}/contests"({ room, hostKey, body }, services) {
    const id = idFor(hostKey, `${room.id}.${body.requestId ?? randomHex(services, 16)}`);
    const earlier = await findContest(services.store, id);
    return replyToHost(services, earlier ?? (await createContest(services, room, body, id)), room, earlier ? 200 : 201);
  },

  async "POST /api/contests/{id}"({ contest: read, room, body }, services) {
    const [contest, directed] = await directRounds(services, read, room, body);
    const { practice = contest.practice, paused } = body;
    if (contest.season === NO_SEASON && !practice)
      throw new Refusal("invalid_request", `The season cannot count ${formatOf(services, contest).name}.`);
    const pausing = paused !== undefined && pauseFields(services, { ...contest, ...directed }, paused);
    const change = { practice, ...directed, ...pausing };
    return replyToHost(services, await changeContest(services, contest, change), room);
  },

  async "POST /api/contests/{id}/everyone"({ contest, room, query }, services) {
    const unfinished = await enterEveryone(waitingFor(services, query.wait), contest.id);
    const { body } = await replyToHost(services, await requireContest(services.store, contest.id), room);
    return unfinished ? { status: 202, body: { ...body, progress: unfinished.progress } } : { body };
  },

  async "POST /api/contests/{id}/enter"({ contest, room, body }, services) {
    const shown = await enterOne(services, contest, await playerNamed(services.store, body.name, room.id), "host");
    return { body: { ...shown, screenKey: screenKeyOf(contest, room) } };
  },

  async "POST /api/contests/{id}/start"({ contest, room }, services) {
    return replyToHost(services, await startContest(services, contest, room), room);
  },

  async "POST /api/contests/{id}/end"({ contest, room, query }, services) {
    const { body } = await replyToHost(waitingFor(services, query.wait), await endContest(services, contest), room);
    return { status: body.progress ? 202 : 200, body };
  },

  async "POST /api/rooms/{id}/season"({ room }, services) {
    return { body: await beginSeason(services, room) };
  },
} satisfies Partial<Handlers>;
