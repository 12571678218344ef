import type { DICE_LAB_ROUTES } from "../routes/dice-lab.ts";
import type { REPORT_ROUTES } from "../routes/reports.ts";
import type { ReferenceOf } from "./describe.ts";
import { HISTORY_QUERY, ME_FIELDS } from "./players.ts";

const player = "The player's name.";

export const REPORT_REFERENCE: ReferenceOf<typeof DICE_LAB_ROUTES & typeof REPORT_ROUTES> = {
  "GET /api/rooms/{id}/dice": {
    summary: "Read the dice lab's counts for a room, or for one of its players or contests.",
    query: {
      player: "A player's name. It does not go with `contest`.",
      contest: `A contest's id. The big screen's key then reads it too. A private contest's dice take the host's key or
        the big screen's, and anyone else gets 403 \`boards_hidden\`.`,
    },
    reply: {
      heldAt: "For a contest, this is when it started, or else when it was announced.",
      dice: "The counts for each kind of die, the most rolled first.",
      "dice.kind": "A die such as `d6`, or `2d6` for the totals of two dice thrown together.",
      "dice.observed": "How often each of `faces` came up.",
      "dice.expected": "How often each would come up on average with fair dice.",
      "dice.settling": "The value of `observed` after more and more rolls, ending with the present one.",
      "dice.test": "A chi-squared test of fairness, or null if there are too few rolls.",
      withheld: "Why a room's counts cannot be shown, or null if they can.",
    },
  },
  "GET /api/rooms/{id}/rolls": {
    summary: "Download every roll of a room's or a contest's finished matches.",
    query: {
      contest: "A contest's id. By default the file is of the whole room.",
      separator: "What stands between the columns. By default it is a comma.",
    },
    reply: {
      csv: "A part of a CSV file. Join the parts of all the pages to get the whole.",
      skipped: "The ids of the matches that could not be read or replayed.",
    },
  },
  "GET /api/contests/{id}/report": {
    summary: "List every member of the contest's room, with their results in it.",
    reply: {
      "players.matches": `The ids of their settled matches in the contest, oldest first. With real dice there are none,
        but \`played\` and \`wins\` still count.`,
      "players.results": "The same matches, with how each ended for them.",
      "players.incomplete": `It is true if their history grew by more than 3,000 rows during the contest, so that its
        later matches were not looked for.`,
    },
  },
  "GET /api/rooms/{id}/history": {
    summary: "Read a player's history, as `GET /api/me/history` gives it to them.",
    query: { player, ...HISTORY_QUERY },
  },
  "GET /api/rooms/{id}/record": {
    summary: "Read a player's account, without their key or their card's code.",
    query: { player },
    reply: { ...ME_FIELDS, rolls: "How often they rolled each face, by kind of die." },
  },
};
