import * as z from "zod/mini";
import { isTimeZone } from "../../core/time-zones.ts";
import { fields, flag, text, wholeNumber, word } from "../../engine/input.ts";
import { MOST_CHIPS, MOST_ROSTER_NAMES } from "../../rooms/terms.ts";
import { boolean, codeReply, int, jobProgress, maybeString, string } from "../replies/fields.ts";
import { memberReply, roomReply } from "../replies/rooms.ts";
import { asJob, gameIds, nothing, paging, secret, signIn, title } from "./parts.ts";
import type { Route } from "./route.ts";

const timeZone = text.check(z.trim(), z.refine(isTimeZone, "is not known here. Give one such as Europe/Berlin."));

const rules = z.optional(
  fields({
    games: z.nullish(gameIds),
    betting: z.optional(flag),
    startingChips: z.optional(wholeNumber(0, MOST_CHIPS)),
    maxBid: z.nullish(wholeNumber(1, MOST_CHIPS)),
    payout: z.optional(word(["even", "fair"])),
    topUp: z.optional(wholeNumber(0, MOST_CHIPS)),
    strictNames: z.optional(flag),
    membersOnly: z.optional(flag),
    showBoards: z.optional(flag),
    timeZone: z.nullish(timeZone),
  }),
);

const names = z
  .array(text, 'is not a list. Give, for example, ["Ann", "Ben"].')
  .check(z.maxLength(MOST_ROSTER_NAMES, `has too many. Send at most ${MOST_ROSTER_NAMES} at a time.`));

export const ROOM_ROUTES = {
  "GET /api/rooms": {
    handler: "players",
    openTo: "anyone",
    query: z.object({ code: text }),
    reply: roomReply,
  },
  "GET /api/rooms/{id}": {
    handler: "players",
    openTo: "anyone",
    reply: roomReply,
  },
  "GET /api/rooms/{id}/screen": {
    handler: "players",
    takesRoomScreenKey: true,
    query: z.object({ screen: z.optional(text) }),
    reply: z.object({ room: roomReply, contest: maybeString, joinCode: z.optional(maybeString) }),
  },
  "GET /api/host": {
    handler: "host",
    openTo: "key's holder",
    needsHostKey: "host",
    reply: z.object({ owner: boolean, canBackUp: boolean, rooms: z.array(roomReply) }),
  },
  "POST /api/host/link": {
    handler: "host",
    openTo: "key's holder",
    needsHostKey: "host",
    body: nothing,
    reply: codeReply,
  },
  "POST /api/host/sign-in": {
    handler: "host",
    openTo: "key's holder",
    body: signIn,
    reply: z.object({ hostKey: string }),
  },
  "POST /api/rooms": {
    handler: "host",
    needsHostKey: "owner",
    body: fields({ title, rules, requestId: z.optional(secret) }),
    statuses: [201, 200],
    reply: z.object({ room: roomReply, hostKey: string }),
  },
  "POST /api/rooms/{id}": {
    handler: "host",
    needsHostKey: "host",
    body: fields({
      title: z.optional(title),
      open: z.optional(flag),
      paused: z.optional(flag),
      rules,
      newCode: z.optional(flag),
      newScreenKey: z.optional(flag),
      letBack: z.optional(text),
    }),
    reply: roomReply,
  },
  "POST /api/rooms/{id}/host-key": {
    handler: "host",
    needsHostKey: "owner",
    body: nothing,
    reply: z.object({ hostKey: string }),
  },
  "POST /api/rooms/{id}/delete": {
    handler: "host",
    openTo: "key's holder",
    needsHostKey: "host",
    ...asJob,
    body: nothing,
    reply: z.object({ deleted: boolean, progress: z.optional(jobProgress) }),
  },
  "POST /api/rooms/{id}/roster": {
    handler: "host",
    needsHostKey: "host",
    body: fields({ names, newcomers: z.optional(names) }),
    maxBodyBytes: 65_536,
    ...asJob,
    reply: z.object({ players: z.array(z.object({ name: string, code: string })), progress: z.optional(jobProgress) }),
  },
  "GET /api/rooms/{id}/players": {
    handler: "host",
    needsHostKey: "host",
    query: z.object({ ...paging, search: z.optional(text) }),
    reply: z.object({ players: z.array(memberReply), total: int, nextCursor: maybeString }),
  },
  "POST /api/rooms/{id}/players": {
    handler: "host",
    needsHostKey: "host",
    body: fields({
      name: text,
      give: z.optional(wholeNumber(1, MOST_CHIPS)),
      newCode: z.optional(flag),
      rename: z.optional(text),
      remove: z.optional(flag),
      requestId: z.optional(secret),
    }),
    ...asJob,
    reply: z.extend(memberReply, { progress: z.optional(jobProgress) }),
  },
} as const satisfies Record<string, Route>;
