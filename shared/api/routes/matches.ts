import * as z from "zod/mini";
import { MOST_SEATS } from "../../engine/definition.ts";
import { fields, flag, text, wholeNumber, word } from "../../engine/input.ts";
import { maybeString } from "../replies/fields.ts";
import { eventReply, matchReply, seatsReply } from "../replies/matches.ts";
import { bid, gameId, nothing, paging, room, secondsPerMove, secret } from "./parts.ts";
import type { Route } from "./route.ts";

const after = z.object({ after: z.optional(wholeNumber(0)) });

const MOST_GUESTS = MOST_SEATS - 1;
/** Who sits down with the caller: other players, by their keys, and then the house in any seat that is still free. */
const company = {
  guests: z.optional(
    z
      .array(fields({ key: text, bid }), "is not a list. Give each guest's key and bid.")
      .check(z.maxLength(MOST_GUESTS, `is too long. Give at most ${MOST_GUESTS} guests.`)),
  ),
  house: z.optional(flag),
};

export const MATCH_ROUTES = {
  "POST /api/matches": {
    handler: "matches",
    openTo: "key's holder",
    needsKey: true,
    body: fields({
      game: gameId,
      options: z.optional(z.unknown()),
      seats: z.optional(wholeNumber(1)),
      bid,
      friendly: z.optional(flag),
      secondsPerMove: z.nullish(secondsPerMove),
      public: z.optional(flag),
      contest: z.optional(text),
      requestId: z.optional(secret),
      ...company,
    }),
    statuses: [201, 200],
    reply: matchReply,
  },
  "GET /api/matches": {
    handler: "matches",
    query: z.object({
      room,
      ...paging,
      order: z._default(word(["oldest", "newest"]), "oldest"),
      status: z._default(word(["waiting", "playing"]), "waiting"),
    }),
    reply: z.object({ matches: z.array(matchReply), nextCursor: maybeString }),
  },
  "GET /api/matches/{id}": {
    handler: "matches",
    query: after,
    statuses: [200, 304],
    reply: matchReply,
  },
  "GET /api/matches/{id}/events": {
    handler: "matches",
    query: after,
    reply: z.object({ events: z.array(eventReply) }),
  },
  "GET /api/matches/{id}/seats": {
    handler: "matches",
    needsKey: true,
    reply: seatsReply,
  },
  "POST /api/matches/{id}/seats": {
    handler: "matches",
    needsKey: true,
    body: fields({ bid, house: z.optional(flag) }),
    reply: matchReply,
  },
  "POST /api/matches/{id}/moves": {
    handler: "matches",
    // Only a seated player gets more than a refusal, so a move need not read its room.
    openTo: "key's holder",
    needsKey: true,
    body: fields({
      version: wholeNumber(0),
      move: z.unknown().check(z.refine((move) => move !== undefined, "is missing.")),
    }),
    reply: matchReply,
  },
  "POST /api/matches/{id}/autoplay": {
    handler: "matches",
    needsKey: true,
    body: nothing,
    reply: matchReply,
  },
  "POST /api/matches/{id}/leave": {
    handler: "matches",
    needsKey: true,
    body: z.nullable(fields({ version: z.optional(wholeNumber(0)) })),
    reply: matchReply,
  },
  "POST /api/matches/{id}/resume": {
    handler: "matches",
    needsKey: true,
    body: nothing,
    reply: matchReply,
  },
  "POST /api/matches/{id}/eject": {
    handler: "matches",
    needsKey: true,
    body: fields({ name: text }),
    reply: matchReply,
  },
  "POST /api/matches/{id}/rematch": {
    handler: "matches",
    needsKey: true,
    body: z.nullable(fields({ bid, ...company })),
    reply: matchReply,
  },
} as const satisfies Record<string, Route>;
