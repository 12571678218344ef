import * as z from "zod/mini";
import { fields, text, word } from "../../engine/input.ts";
import { boolean, codeReply, int, maybeString, string } from "../replies/fields.ts";
import { meReply, playerReply, rowReply } from "../replies/players.ts";
import { nothing, paging, room, secret, signIn } from "./parts.ts";
import type { Route } from "./route.ts";

export const PLAYER_ROUTES = {
  "POST /api/players": {
    handler: "players",
    openTo: "anyone",
    summary: "Register a name. The same name and secret again give 200 and the same key.",
    body: fields({
      name: text,
      secret: z.optional(secret),
      joinCode: z.optional(text),
      room: z.optional(text),
    }),
    statuses: [201, 200],
    reply: z.object({ player: playerReply, token: string }),
  },
  "GET /api/players/{name}": {
    handler: "players",
    summary: "Look up a player.",
    query: z.object({ room }),
    reply: playerReply,
  },
  "GET /api/me": {
    handler: "players",
    openTo: "key's holder",
    summary: "The key's player, their open match, and their figures on the games' boards.",
    needsKey: true,
    reply: meReply,
  },
  "GET /api/me/history": {
    handler: "players",
    openTo: "key's holder",
    summary: "The player's settled matches, newest first. With `all`, gifts and top-ups too.",
    needsKey: true,
    query: z.object({ ...paging, all: z._default(word(["true", "false"]), "false") }),
    reply: z.object({ entries: z.array(rowReply), nextCursor: maybeString }),
  },
  "GET /api/me/games": {
    handler: "players",
    openTo: "key's holder",
    summary: "The player's matches, game by game. Until `complete`, older ones are being counted: ask again.",
    needsKey: true,
    reply: z.object({ games: z.array(z.object({ game: string, played: int, won: int })), complete: boolean }),
  },
  "POST /api/me/top-up": {
    handler: "players",
    openTo: "key's holder",
    summary: "Come back up to the room's top-up, once in 24 hours.",
    needsKey: true,
    body: nothing,
    reply: playerReply,
  },
  "POST /api/me/code": {
    handler: "players",
    openTo: "key's holder",
    summary: "A code that signs another device in: once, and within ten minutes.",
    needsKey: true,
    body: nothing,
    reply: codeReply,
  },
  "POST /api/sign-in": {
    handler: "players",
    openTo: "key's holder",
    summary:
      "The key that a card's code, or a device code, stands for. Only the same requestId can use a device code again.",
    body: signIn,
    reply: z.object({ player: playerReply, token: string, room: string, byCard: boolean }),
  },
} as const satisfies Record<string, Route>;
