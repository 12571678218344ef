import * as z from "zod/mini";
import { CONTEST_STATUSES } from "../../shared/contests/contest.ts";
import { count, gameOrBoard, id, mark, maybeCount, roomId } from "../../shared/core/stored-fields.ts";

const counts = z.array(count);

const party = z.strictObject({
  guests: z.array(
    z.strictObject({ playerId: z.nullable(id), name: z.string(), house: mark, autoplay: mark, withdrawn: mark }),
  ),
  rounds: z.array(
    z.array(
      z.strictObject({
        seats: counts,
        result: z.optional(
          z.strictObject({
            winners: counts,
            points: counts,
            buncos: counts,
            rolls: z.optional(rollCounts),
            threw: z.optional(counts),
          }),
        ),
      }),
    ),
  ),
  nextRoundAt: maybeCount,
  paused: z.boolean(),
});

export const contest = z.strictObject({
  id,
  version: count,
  room: roomId,
  title: z.string(),
  format: z.enum(FORMATS),
  games: z.array(gameOrBoard),
  minutes: maybeCount,
  chips: maybeCount,
  maxMatches: maybeCount,
  sets: maybeCount,
  secondsPerMove: maybeCount,
  status: z.enum(CONTEST_STATUSES),
  season: count,
  practice: z.boolean(),
  createdAt: count,
  startedAt: maybeCount,
  endsAt: maybeCount,
  secret: id,
  screenKey: id,
  endingAt: z.optional(count),
  entered: z.optional(count),
  party: z.optional(party),
});

export const entrant = z.strictObject({
  contestId: id,
  id,
  version: count,
  name: z.string(),
  score: count,
  played: count,
  rolls: z.optional(rollCounts),
  closed: mark,
  removed: mark,
});
