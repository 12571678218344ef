import * as z from "zod/mini";
import { LONGEST_NOTE, MOST_ENTERED, MOST_MATCHES, MOST_MINUTES, MOST_SETS } from "../../contests/terms.ts";
import { fields, flag, text, wholeNumber, word } from "../../engine/input.ts";
import { FORMAT_IDS } from "../../formats/index.ts";
import { MOST_CHIPS } from "../../rooms/terms.ts";
import { contestReply, contestSummaryReply, standingReply } from "../replies/contests.ts";
import { boolean, int, maybeString } from "../replies/fields.ts";
import { matchReply } from "../replies/matches.ts";
import { roomReply } from "../replies/rooms.ts";
import { asJob, bid, forAnySite, gameId, gameIds, nothing, paging, secondsPerMove, secret, title } from "./parts.ts";
import type { Route } from "./route.ts";

const seasonStanding = z.extend(standingReply, {
  realDice: z.optional(int),
});
const seasonReply = z.object({ number: int, latest: int, standings: z.array(seasonStanding), complete: boolean });
const NOT_A_TIME = 'is not a time. Give one such as "2030-01-31T16:00:00Z".';
const TO_THE_MINUTE = -1;
const dueTime = z.union(
  [
    z.iso.datetime({ offset: true, local: true, error: NOT_A_TIME }),
    z.iso.datetime({ offset: true, precision: TO_THE_MINUTE, error: NOT_A_TIME }),
    z.iso.date(NOT_A_TIME),
  ],
  NOT_A_TIME,
);
const note = text.check(z.trim(), z.maxLength(LONGEST_NOTE, `is too long. Give at most ${LONGEST_NOTE} characters.`));
const numbers = (most?: number): z.ZodMiniType<number[]> =>
  z.array(wholeNumber(0, most), {
    error: ({ input }) => `${input === undefined ? "is missing" : "is not a list"}. Give numbers in square brackets.`,
  });
const entry = {
  winners: numbers(),
  points: z.optional(numbers(MOST_ENTERED.points)),
  buncos: z.optional(numbers(MOST_ENTERED.buncos)),
};
const forTheHost = { handler: "host", needsHostKey: "host", body: nothing, reply: contestReply } as const;

export const CONTEST_ROUTES = {
  "GET /api/contests/{id}": {
    handler: "matches",
    headers: forAnySite,
    query: z.object({
      limit: z._default(wholeNumber(1, 1000), 100),
      cursor: z.optional(text),
      player: z.optional(text),
      screen: z.optional(text),
    }),
    reply: contestReply,
  },
  "POST /api/contests/{id}/join": {
    handler: "matches",
    needsKey: true,
    body: nothing,
    reply: contestReply,
  },
  "POST /api/contests/{id}/leave": {
    handler: "matches",
    needsKey: true,
    orHostKey: true,
    body: z.nullable(fields({ name: z.optional(text) })),
    reply: contestReply,
  },
  "POST /api/contests/{id}/tables": {
    handler: "matches",
    needsKey: true,
    body: fields({ game: gameId, seats: z.optional(wholeNumber(1)), bid }),
    reply: matchReply,
  },
  "POST /api/contests/{id}/results": {
    handler: "matches",
    needsKey: true,
    orHostKey: true,
    body: fields({ round: wholeNumber(1), table: wholeNumber(1), ...entry, replaces: z.optional(fields(entry)) }),
    reply: contestReply,
  },
  "GET /api/rooms/{id}/contests": {
    handler: "matches",
    headers: forAnySite,
    query: z.object(paging),
    reply: z.object({
      contests: z.array(contestSummaryReply),
      stillDue: z.array(contestSummaryReply),
      nextCursor: maybeString,
      room: roomReply,
    }),
  },
  "GET /api/rooms/{id}/season": {
    handler: "matches",
    headers: forAnySite,
    isBoard: true,
    query: z.object({ number: z.optional(wholeNumber(1)) }),
    reply: seasonReply,
  },
  "POST /api/rooms/{id}/season": {
    ...forTheHost,
    reply: seasonReply,
  },
  "POST /api/rooms/{id}/contests": {
    ...forTheHost,
    body: fields({
      title,
      format: word(FORMAT_IDS),
      games: z.optional(gameIds),
      minutes: z.nullish(wholeNumber(1, MOST_MINUTES)),
      chips: z.nullish(wholeNumber(1, MOST_CHIPS)),
      maxMatches: z.nullish(wholeNumber(1, MOST_MATCHES)),
      sets: z.nullish(wholeNumber(1, MOST_SETS)),
      secondsPerMove: z.nullish(secondsPerMove),
      options: z.optional(z.unknown()),
      due: z.nullish(dueTime),
      note: z.nullish(note),
      realDice: z.nullish(flag),
      practice: z.optional(flag),
      requestId: z.optional(secret),
    }),
    statuses: [201, 200],
  },
  "POST /api/contests/{id}": {
    ...forTheHost,
    body: fields({
      practice: z.optional(flag),
      paused: z.optional(flag),
      bell: z.optional(wholeNumber(1)),
      startRound: z.optional(wholeNumber(1)),
    }),
  },
  "POST /api/contests/{id}/everyone": {
    ...forTheHost,
    ...asJob,
  },
  "POST /api/contests/{id}/enter": {
    ...forTheHost,
    body: fields({ name: text }),
  },
  "POST /api/contests/{id}/start": forTheHost,
  "POST /api/contests/{id}/end": {
    ...forTheHost,
    ...asJob,
  },
} as const satisfies Record<string, Route>;
