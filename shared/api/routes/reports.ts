import * as z from "zod/mini";
import { text, wholeNumber } from "../../engine/input.ts";
import { boolean, int, maybeString, optionalInt, string } from "../replies/fields.ts";
import { meReply } from "../replies/players.ts";
import { PLAYER_ROUTES } from "./players.ts";
import type { Route } from "./route.ts";

const MOST_PLAYERS = 200;

const resultReply = z.object({ matchId: string, game: string, won: boolean, draw: boolean, score: optionalInt });

const reportedPlayer = z.object({
  name: string,
  played: int,
  wins: int,
  matches: z.array(string),
  results: z.array(resultReply),
  incomplete: z.optional(boolean),
});

export type ResultReply = z.infer<typeof resultReply>;
export type ReportedPlayer = z.infer<typeof reportedPlayer>;

const forTheHost = { handler: "host", needsHostKey: "host" } as const;
const ownHistory = PLAYER_ROUTES["GET /api/me/history"];

export const REPORT_ROUTES = {
  "GET /api/contests/{id}/report": {
    ...forTheHost,
    query: z.object({ limit: z._default(wholeNumber(1, MOST_PLAYERS), MOST_PLAYERS), cursor: z.optional(text) }),
    reply: z.object({ players: z.array(reportedPlayer), nextCursor: maybeString }),
  },
  "GET /api/rooms/{id}/history": {
    ...forTheHost,
    query: z.extend(ownHistory.query, { player: text }),
    reply: ownHistory.reply,
  },
  "GET /api/rooms/{id}/record": {
    ...forTheHost,
    query: z.object({ player: text }),
    reply: z.extend(meReply, {
      registeredAt: string,
      hasCard: boolean,
      rolls: z.record(string, z.unknown()),
    }),
  },
} as const satisfies Record<string, Route>;
