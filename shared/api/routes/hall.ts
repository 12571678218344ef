import * as z from "zod/mini";
import { text, wholeNumber } from "../../engine/input.ts";
import { figuresSchema } from "../../players/boards.ts";
import { boolean, int, maybeInt, maybeString, string } from "../replies/fields.ts";
import { roomReply } from "../replies/rooms.ts";
import { boardId, forAnySite, gameId, paging, room } from "./parts.ts";
import type { Route } from "./route.ts";

const damageInput = wholeNumber(0, 99);

export const HALL_ROUTES = {
  "GET /api/leaderboard": {
    handler: "leaderboard",
    headers: forAnySite,
    isBoard: true,
    summary:
      "A page of a board: from the top, from a cursor, or around a player. By default chips, or wins without betting.",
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
    summary: "Lets any site's script send If-None-Match to the leaderboard.",
    statuses: [204],
    reply: z.null(),
  },
  "GET /api/hall": {
    handler: "players",
    openTo: "anyone",
    query: z.object({ room: z.optional(text) }),
    summary: "This hall's title, whether registering takes a join code, and a local hall's address on its network.",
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
    summary: "The games and their boards.",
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
    summary: "The damage formula, with its working.",
    query: z.object({ strength: damageInput, weapon: damageInput, protection: damageInput }),
    reply: z.object({ damage: int, steps: z.array(string) }),
  },
  "GET /api/openapi.json": {
    headers: forAnySite,
    handler: "catalogue",
    openTo: "anyone",
    summary: "This document.",
    reply: z.looseObject({ openapi: string }),
  },
} as const satisfies Record<string, Route>;
