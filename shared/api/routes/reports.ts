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
  /** The ids of their settled matches in the contest, oldest first. */
  matches: z.array(string),
  /** The same matches, with how each ended for them. */
  results: z.array(resultReply),
  /** They played so much else during the contest that its later matches were not looked for. */
  incomplete: z.optional(boolean),
});

export type ResultReply = z.infer<typeof resultReply>;
export type ReportedPlayer = z.infer<typeof reportedPlayer>;

const forTheHost = { handler: "host", needsHostKey: "host" } as const;
const ownHistory = PLAYER_ROUTES["GET /api/me/history"];

export const REPORT_ROUTES = {
  "GET /api/contests/{id}/report": {
    ...forTheHost,
    summary: "Every member of the contest's room, with their settled matches in it.",
    query: z.object({ limit: z._default(wholeNumber(1, MOST_PLAYERS), MOST_PLAYERS), cursor: z.optional(text) }),
    reply: z.object({ players: z.array(reportedPlayer), nextCursor: maybeString }),
  },
  "GET /api/rooms/{id}/history": {
    ...forTheHost,
    summary: "A player's history, as they read it themselves.",
    query: z.extend(ownHistory.query, { player: text }),
    reply: ownHistory.reply,
  },
  "GET /api/rooms/{id}/record": {
    ...forTheHost,
    summary: "What is stored with a player's account, apart from their key and their card's code.",
    query: z.object({ player: text }),
    reply: z.extend(meReply, {
      registeredAt: string,
      hasCard: boolean,
      /** How often they rolled each face, by kind of die. */
      rolls: z.record(string, z.unknown()),
    }),
  },
} as const satisfies Record<string, Route>;
