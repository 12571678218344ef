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
  /** How many of the contests in `played` were played with real dice, if any were. */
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
    summary:
      "A contest and its standings. With `player`, theirs too; until it ends, the big screen's key gives the join code.",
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
    summary: "Enter a contest of one's own room.",
    needsKey: true,
    body: nothing,
    reply: contestReply,
  },
  "POST /api/contests/{id}/leave": {
    handler: "matches",
    summary:
      "Leave a contest, and one's open match in it. With the host's key, take out the player who has this `name`.",
    needsKey: true,
    orHostKey: true,
    body: z.nullable(fields({ name: z.optional(text) })),
    reply: contestReply,
  },
  "POST /api/contests/{id}/tables": {
    handler: "matches",
    summary: "Sit at the contest's next free table for a game, or open it. A repeat gives the same match.",
    needsKey: true,
    body: fields({ game: gameId, seats: z.optional(wholeNumber(1)), bid }),
    reply: matchReply,
  },
  "POST /api/contests/{id}/results": {
    handler: "matches",
    summary: "Enter the result of one's own table, with real dice. The host's key enters or corrects any table's.",
    needsKey: true,
    orHostKey: true,
    body: fields({ round: wholeNumber(1), table: wholeNumber(1), ...entry, replaces: z.optional(fields(entry)) }),
    reply: contestReply,
  },
  "GET /api/rooms/{id}/contests": {
    handler: "matches",
    headers: forAnySite,
    summary: "A room's contests, newest first, and the room itself.",
    query: z.object(paging),
    reply: z.object({
      contests: z.array(contestSummaryReply),
      /** On the first page: the running contests of later pages that have a `due` time. */
      stillDue: z.array(contestSummaryReply),
      nextCursor: maybeString,
      room: roomReply,
    }),
  },
  "GET /api/rooms/{id}/season": {
    handler: "matches",
    headers: forAnySite,
    isBoard: true,
    summary: "The standings of a room's season: the present one, or an earlier one by its number.",
    query: z.object({ number: z.optional(wholeNumber(1)) }),
    reply: seasonReply,
  },
  "POST /api/rooms/{id}/season": {
    ...forTheHost,
    summary: "Begin a new season, unless no contest has started in the present one.",
    reply: seasonReply,
  },
  "POST /api/rooms/{id}/contests": {
    ...forTheHost,
    summary: "Announce a contest. The same requestId again gives 200 and the same contest.",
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
    summary:
      "Leave a contest out of the season, or pause it between rounds. With real dice, ring the bell or start a round.",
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
    summary: "Enter all of the room's players, except those who have left or been taken out.",
  },
  "POST /api/contests/{id}/enter": {
    ...forTheHost,
    summary: "Enter one player, also one who has left or been taken out.",
    body: fields({ name: text }),
  },
  "POST /api/contests/{id}/start": { ...forTheHost, summary: "Start a contest." },
  "POST /api/contests/{id}/end": {
    ...forTheHost,
    ...asJob,
    summary: "End a contest now. The house plays out what is open.",
  },
} as const satisfies Record<string, Route>;
