import type { HALL_ROUTES } from "../routes/hall.ts";
import { IN_ROOM, type ReferenceOf } from "./describe.ts";

export const HALL_REFERENCE: ReferenceOf<typeof HALL_ROUTES> = {
  "GET /api/leaderboard": {
    summary: "Read a page of a board.",
    description: `Of two players who are level, the one who registered first is ahead. On AWS a board can be a few
      seconds old.`,
    query: {
      ...IN_ROOM,
      board: `By default it is \`chips\`, or \`wins\` in a room with no betting. \`chips\` ranks by chips, and then by the
        share of games won. \`GAME-wins\` ranks by most wins, and then by fewest games. So does \`wins\`, over all matches
        played with no betting. \`GAME-best\` ranks by each player's best score. A game may have further boards, which
        \`GET /api/games\` lists, and which rank its winners by highest \`score\` or fewest \`milliseconds\`.
        Treasure Hunt has \`treasure-hunt-score\` and \`treasure-hunt-time-LEVEL\`, and hunts with clues have their own
        boards under \`treasure-hunt-clues-\`.`,
      cursor: "A `nextCursor` or a `previousCursor`. Leave it out for the top of the board.",
      around: "A player's name. The page then has that player in the middle. It does not go with `cursor`.",
    },
    reply: {
      "entries.rank": "It is null beyond rank 10,000, on a page that was reached through `around`.",
      previousCursor: "Send this as `cursor` to get the page above. It is null at the top.",
    },
  },
  "OPTIONS /api/leaderboard": {
    summary: "Answer a browser's preflight for the leaderboard.",
    description: "It lets another site's script send `If-None-Match`.",
  },
  "GET /api/hall": {
    summary: "Read the hall's title, and whether registering takes a join code.",
    query: { room: "A room's id. The reply is then about that room, and includes it as `room`." },
    reply: { address: "A local hall's address on its network." },
  },
  "GET /api/games": {
    summary: "List the hall's games and their boards.",
    reply: { "games.forChips": "It is true if the game takes bids, except at a friendly table." },
  },
  "GET /api/damage": {
    summary: "Work out Damage Duel's damage formula.",
    query: {
      strength: "The attacker's strength.",
      weapon: "The attacker's weapon.",
      protection: "The defender's protection.",
    },
    reply: { steps: "The working, step by step." },
  },
  "GET /api/openapi.json": { summary: "Read this document." },
};
