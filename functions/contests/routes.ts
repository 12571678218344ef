import { showSummary } from "../../shared/api/replies/contests.ts";
import { joinCodeOf, showRoom } from "../../shared/api/replies/rooms.ts";
import { screenKeyOf } from "../../shared/contests/contest.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import { readCursor, writeCursor } from "../http/cursor.ts";
import { playerOf } from "../http/request.ts";
import type { Handlers } from "../http/serve.ts";
import { authenticate } from "../players/auth.ts";
import { idNamed, playerNamed } from "../players/names.ts";
import { refuseStoppedScreenLink } from "../rooms/auth.ts";
import { isAllowedIn } from "./betting.ts";
import { contestSeenBy } from "./hidden-standings.ts";
import { showContest, withEndsApplied } from "./progress.ts";
import { enterResult } from "./real-dice.ts";
import { showSeason } from "./season.ts";
import { contestSortKey, contestsDueIn, contestsIn, requireContestOf } from "./store.ts";
import { enterOne, leaveContest } from "./taking-part.ts";

function offerToWatch(error: unknown): never {
  const isFull = error instanceof Refusal && error.code === "contest_full";
  throw isFull ? new Refusal(error.code, `${error.message} You can watch.`) : error;
}

export const contestRoutes = {
  async "GET /api/contests/{id}"(request, services) {
    const { contest, room, reader } = request;
    const { limit, cursor, player, screen } = request.query;
    refuseStoppedScreenLink(screen, reader);
    if (!isAllowedIn(room, contest))
      throw new Refusal("contest_not_found", "This contest is hidden under the room's present house rules.");
    const from = cursor === undefined ? 0 : Number(readCursor(cursor, contest.id, /^\d{1,5}$/));
    const playerId = player === undefined ? undefined : await idNamed(services.store, room.id, player);
    const askedBy = reader.kind === "host" ? reader.kind : playerOf(reader);
    const whole = await showContest(services, contest, { from, limit, playerId, askedBy });
    const shown = { ...contestSeenBy(services, request, whole), roomPaused: room.paused };
    if (reader.kind !== "host" && reader.kind !== "screen") return { body: shown };

    const joinCode = room.open && shown.status !== "finished" ? joinCodeOf(services, room) : null;
    return { body: { ...shown, joinCode, screenKey: reader.kind === "host" ? screenKeyOf(contest, room) : undefined } };
  },

  async "POST /api/contests/{id}/join"({ param, key, room, reader }, services) {
    const player = await authenticate(services, key);
    const contest = await requireContestOf(services.store, player, param);
    const entered = await enterOne(services, contest, player, "player").catch(offerToWatch);
    return { body: contestSeenBy(services, { room, reader }, entered) };
  },

  async "POST /api/contests/{id}/leave"({ contest, room, reader, key, body }, services) {
    const name = body?.name;
    if (!key) {
      if (name === undefined) throw new Refusal("invalid_request", '"name" is missing. Say whom to take out.');
      const { id } = await playerNamed(services.store, name, room.id);
      return { body: await leaveContest(services, contest, id, "taken-out") };
    }
    const player = await authenticate(services, key);
    const own = await requireContestOf(services.store, player, contest.id);
    if (name !== undefined && (await idNamed(services.store, room.id, name)) !== player.id)
      throw new Refusal("not_host", "Only the host can take someone else out of a contest.");
    return { body: contestSeenBy(services, { room, reader }, await leaveContest(services, own, player.id, "left")) };
  },

  async "POST /api/contests/{id}/results"({ contest, room, key, body }, services) {
    if (key) return { body: await enterResult(services, contest, body, key.playerId) };
    return { body: { ...(await enterResult(services, contest, body)), screenKey: screenKeyOf(contest, room) } };
  },

  async "GET /api/rooms/{id}/contests"({ room, query: { limit, cursor } }, services) {
    const after = cursor === undefined ? undefined : readCursor(cursor, "contests", /^\d{16}\.[0-9a-f]{32}$/);
    const listed = await contestsIn(services.store, room.id, limit + 1, after);
    const last = listed.length > limit && listed[limit - 1];
    const allowed = listed.slice(0, limit).filter((contest) => isAllowedIn(room, contest));
    const contests = (await withEndsApplied(services, allowed)).map(showSummary);
    const due = last && cursor === undefined ? await contestsDueIn(services.store, room.id, contestSortKey(last)) : [];
    return {
      body: {
        contests,
        stillDue: (await withEndsApplied(services, due)).filter(({ status }) => status === "playing").map(showSummary),
        nextCursor: last ? writeCursor("contests", contestSortKey(last)) : null,
        room: showRoom(services, room),
      },
    };
  },

  async "GET /api/rooms/{id}/season"({ room, query }, services) {
    return { body: await showSeason(services, room, query.number) };
  },
} satisfies Partial<Handlers>;
