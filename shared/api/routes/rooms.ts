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
    summary: "The open room that has this join code.",
    query: z.object({ code: text }),
    reply: roomReply,
  },
  "GET /api/rooms/{id}": {
    handler: "players",
    openTo: "anyone",
    summary: "A room and its house rules. With its host's key, its join code too.",
    reply: roomReply,
  },
  "GET /api/rooms/{id}/screen": {
    handler: "players",
    summary: "What a room's big screen shows: the room, and the contest that is on. Its key gives the join code too.",
    takesRoomScreenKey: true,
    query: z.object({ screen: z.optional(text) }),
    reply: z.object({ room: roomReply, contest: maybeString, joinCode: z.optional(maybeString) }),
  },
  "GET /api/host": {
    handler: "host",
    openTo: "key's holder",
    summary: "The rooms that this key hosts: for the owner, all.",
    needsHostKey: "host",
    reply: z.object({ owner: boolean, canBackUp: boolean, rooms: z.array(roomReply) }),
  },
  "POST /api/host/link": {
    handler: "host",
    openTo: "key's holder",
    summary: "A code for a link that opens this key's desk: once, and within a week.",
    needsHostKey: "host",
    body: nothing,
    reply: codeReply,
  },
  "POST /api/host/sign-in": {
    handler: "host",
    openTo: "key's holder",
    summary: "The host's key that a link's code stands for. Only the same requestId can use the code again.",
    body: signIn,
    reply: z.object({ hostKey: string }),
  },
  "POST /api/rooms": {
    handler: "host",
    summary: "Make a room. The same requestId again gives 200 and the same room and key.",
    needsHostKey: "owner",
    body: fields({ title, rules, requestId: z.optional(secret) }),
    statuses: [201, 200],
    reply: z.object({ room: roomReply, hostKey: string }),
  },
  "POST /api/rooms/{id}": {
    handler: "host",
    summary: "Pause a room, change its title, door, join code, big-screen links or rules, or let a removed name back.",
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
    summary: "Give a room a new host's key. The old one stops at once, and so do the big screen's links.",
    needsHostKey: "owner",
    body: nothing,
    reply: z.object({ hostKey: string }),
  },
  "POST /api/rooms/{id}/delete": {
    handler: "host",
    openTo: "key's holder",
    summary: "Delete a room with its names, matches and results.",
    needsHostKey: "host",
    ...asJob,
    body: nothing,
    reply: z.object({ deleted: boolean, progress: z.optional(jobProgress) }),
  },
  "POST /api/rooms/{id}/roster": {
    handler: "host",
    summary: "Add a class list, and get each player's sign-in code. A repeat gives the same codes.",
    needsHostKey: "host",
    body: fields({ names, newcomers: z.optional(names) }),
    maxBodyBytes: 65_536,
    ...asJob,
    reply: z.object({ players: z.array(z.object({ name: string, code: string })), progress: z.optional(jobProgress) }),
  },
  "GET /api/rooms/{id}/players": {
    handler: "host",
    summary: "A room's players by name, with their cards' codes.",
    needsHostKey: "host",
    query: z.object({ ...paging, search: z.optional(text) }),
    reply: z.object({ players: z.array(memberReply), total: int, nextCursor: maybeString }),
  },
  "POST /api/rooms/{id}/players": {
    handler: "host",
    summary:
      "Give a player chips or a new code, correct their name, or remove them. A requestId makes it safe to repeat.",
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
