import * as z from "zod/mini";
import { text, wholeNumber } from "../../engine/input.ts";
import { int, string } from "../replies/fields.ts";
import { matchReply } from "../replies/matches.ts";
import { nothing } from "./parts.ts";
import type { Route } from "./route.ts";

const MOST_STANDINGS = 100;

const day = text.check(z.regex(z.regexes.date, "is not a day. Give its year, month and day, such as 2030-01-31."));

export const DAILY_ROUTES = {
  "POST /api/daily": {
    handler: "matches",
    openTo: "key's holder",
    needsKey: true,
    body: nothing,
    statuses: [201, 200],
    reply: matchReply,
  },
  "GET /api/rooms/{id}/daily": {
    handler: "players",
    isBoard: true,
    query: z.object({ day: z.optional(day), limit: z._default(wholeNumber(1, MOST_STANDINGS), MOST_STANDINGS) }),
    statuses: [200, 304],
    reply: z.object({
      day: string,
      standings: z.array(z.object({ place: int, name: string, score: int })),
      today: string,
      nextAt: string,
    }),
  },
} as const satisfies Record<string, Route>;
