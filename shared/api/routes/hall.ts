import * as z from "zod/mini";
import { text, wholeNumber } from "../../engine/input.ts";
import { MAX_DAMAGE_INPUT } from "../../games/damage.ts";
import { figuresSchema } from "../../players/boards.ts";
import { boolean, int, maybeInt, maybeString, string } from "../replies/fields.ts";
import { roomReply } from "../replies/rooms.ts";
import { boardId, forAnySite, gameId, paging, room } from "./parts.ts";
import type { Route } from "./route.ts";

const damageInput = wholeNumber(0, MAX_DAMAGE_INPUT);

export const HALL_ROUTES = {
  "GET /api/leaderboard": {
    handler: "leaderboard",
    headers: forAnySite,
    isBoard: true,
    query: z.object({ room, board: z.optional(boardId), ...paging, around: z.optional(text) }),
    statuses: [200, 304],
    reply: z.object({
      board: string,
      entries: z.array(z.extend(figuresSchema, { rank: maybeInt, name: string })),
      nextCursor: maybeString,
      previousCursor: maybeString,
    }),
  },
  "OPTIONS /api/leaderboard": {
    handler: "leaderboard",
    openTo: "anyone",
    headers: forAnySite,
    statuses: [204],
    reply: z.null(),
  },
  "GET /api/hall": {
    handler: "players",
    openTo: "anyone",
    query: z.object({ room: z.optional(text) }),
    reply: z.object({
      title: string,
      needsJoinCode: boolean,
      room: z.optional(roomReply),
      address: z.optional(string),
    }),
  },
  "GET /api/games": {
    headers: forAnySite,
    handler: "catalogue",
    openTo: "anyone",
    reply: z.object({
      games: z.array(
        z.object({
          id: gameId,
          name: string,
          minSeats: int,
          maxSeats: int,
          forChips: boolean,
          boards: z.array(boardId),
        }),
      ),
    }),
  },
  "GET /api/damage": {
    handler: "catalogue",
    openTo: "anyone",
    query: z.object({ strength: damageInput, weapon: damageInput, protection: damageInput }),
    reply: z.object({ damage: int, steps: z.array(string) }),
  },
  "GET /api/openapi.json": {
    headers: forAnySite,
    handler: "catalogue",
    openTo: "anyone",
    reply: z.looseObject({ openapi: string }),
  },
} as const satisfies Record<string, Route>;
