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
    query: z.object({ room }),
    reply: playerReply,
  },
  "GET /api/me": {
    handler: "players",
    openTo: "key's holder",
    needsKey: true,
    reply: meReply,
  },
  "GET /api/me/history": {
    handler: "players",
    openTo: "key's holder",
    needsKey: true,
    query: z.object({ ...paging, all: z._default(word(["true", "false"]), "false") }),
    reply: z.object({ entries: z.array(rowReply), nextCursor: maybeString }),
  },
  "GET /api/me/games": {
    handler: "players",
    openTo: "key's holder",
    needsKey: true,
    reply: z.object({ games: z.array(z.object({ game: string, played: int, won: int })), complete: boolean }),
  },
  "POST /api/me/top-up": {
    handler: "players",
    openTo: "key's holder",
    needsKey: true,
    body: nothing,
    reply: playerReply,
  },
  "POST /api/me/code": {
    handler: "players",
    openTo: "key's holder",
    needsKey: true,
    body: nothing,
    reply: codeReply,
  },
  "POST /api/sign-in": {
    handler: "players",
    openTo: "key's holder",
    body: signIn,
    reply: z.object({ player: playerReply, token: string, room: string, byCard: boolean }),
  },
} as const satisfies Record<string, Route>;
