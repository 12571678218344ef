import * as z from "zod/mini";
import { fields, text, word } from "../../engine/input.ts";
import { meReply, playerReply, rowReply } from "../replies.ts";
import { maybeString, string } from "../reply-fields.ts";
import { nothing, paging, type Route, room, secret } from "./route.ts";

export const PLAYER_ROUTES = {
  "POST /api/players": {
    handler: "players",
    summary: "Register a name. The same name and secret again give 200 and the same key.",
    body: z.lazy(() =>
      fields({
        name: text,
        secret: z.optional(secret),
        joinCode: z.optional(text),
        room: z.optional(text),
      }),
    ),
    statuses: [201, 200],
    reply: z.lazy(() => z.object({ player: playerReply, token: string })),
  },
  "GET /api/players/{name}": {
    handler: "players",
    summary: "Look up a player.",
    query: z.object({ room }),
    reply: playerReply,
  },
  "GET /api/me": {
    handler: "players",
    summary: "The key's player, their open match, and their figures on the games' boards.",
    needsKey: true,
    reply: meReply,
  },
  "GET /api/me/history": {
    handler: "players",
    summary: "The player's settled matches, newest first. With `all`, gifts and top-ups too.",
    needsKey: true,
    query: z.object({ ...paging, all: z._default(word(["true", "false"]), "false") }),
    reply: z.lazy(() => z.object({ entries: z.array(rowReply), nextCursor: maybeString })),
  },
  "POST /api/me/top-up": {
    handler: "players",
    summary: "Come back up to the room's top-up, once in 24 hours.",
    needsKey: true,
    body: nothing,
    reply: playerReply,
  },
  "POST /api/me/code": {
    handler: "players",
    summary: "A code that signs another device in, for ten minutes.",
    needsKey: true,
    body: nothing,
    reply: z.lazy(() => z.object({ code: string, expiresAt: string })),
  },
  "POST /api/sign-in": {
    handler: "players",
    summary: "The key that a card's code, or a device code, stands for. No other device is signed out.",
    body: z.lazy(() => fields({ code: text })),
    reply: z.lazy(() => z.object({ player: playerReply, token: string, room: string })),
  },
} as const satisfies Record<string, Route>;
