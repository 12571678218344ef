import type { PLAYER_ROUTES } from "../routes/players.ts";
import { type Descriptions, IN_ROOM, type ReferenceOf } from "./describe.ts";

export const PLAYER_FIELDS: Descriptions = {
  chips: "The player's chips. In a room with no betting they stay as they were, and the page does not show them.",
  gamesPlayed: "How many matches they have played. Private matches count only for the player and the host.",
  gamesWon: "How many of those they won.",
};

export const ME_FIELDS: Descriptions = {
  ...PLAYER_FIELDS,
  id: "The player's id. Unlike their name, it never changes.",
  version: "It rises with each change to the player.",
  room: "The id of their room.",
  nextTopUpAt: "The earliest time of their next top-up, or null if they have never taken one.",
  matchId: "Their open match, or null. In a contest with rounds, it says where they are to play.",
  partyId: "The contest with rounds that last seated them, unless they have sat elsewhere since. It may be over.",
  records: "Their figures on the games' boards, by the board's id.",
  dailies: "The last two dailies that they opened, newest first, each with the end of its day.",
  streak: "Their latest ranked daily with its score, and how many days in a row they had finished one by then.",
};

export const HISTORY_FIELDS: Descriptions = {
  kind: "A gift or a top-up has no `matchId` and no `game`.",
  contest: "The contest in which the match was played, if any.",
  score: "The player's score in a game with scores, unless they left the match.",
  daily: "The day, if the match was a daily and is ranked.",
  change: "The chips gained or lost. It is 0 in a contest, whose bids come from its purses.",
  chips: "The player's chips after this entry.",
};

export const HISTORY_QUERY = { all: "With `true`, gifts and top-ups are listed too." };

export const SIGN_IN_REQUEST_ID =
  "A random text. Once the code is used up, only the same `requestId` can use it again.";

export const PLAYER_REFERENCE: ReferenceOf<typeof PLAYER_ROUTES> = {
  "POST /api/players": {
    summary: "Register a player.",
    body: {
      name: `A name has 1 to 24 characters. It is made of letters of any script, with single spaces, hyphens,
        apostrophes, full stops or middle dots. Digits, symbols, invisible characters and a mix of Latin, Cyrillic and
        Greek are refused. Letter case, Unicode form, full stops and the style of an apostrophe or a hyphen do not make
        a different name. The house rule \`strictNames\` refuses more. In the main hall a name is permanent.`,
      secret: `A random text that makes registering safe to repeat: the same name and secret give 200 and the same key.
        Without one, a lost reply loses the key.`,
      joinCode: "The room's join code, if it has one.",
      room: "The room's id. By default the player joins the main hall.",
    },
    reply: { token: "The player's key." },
  },
  "GET /api/players/{name}": {
    summary: "Look up a player by name.",
    description: "Where the house rule `showBoards` is false, only the host and that player may read it.",
    query: IN_ROOM,
  },
  "GET /api/me": { summary: "Read the key's player, with their open match and their records." },
  "GET /api/me/history": { summary: "List the player's settled matches, newest first.", query: HISTORY_QUERY },
  "GET /api/me/games": {
    summary: "Count the matches that the player has played and won, game by game.",
    reply: {
      complete: `Matches that were stored before version 2.0.0 are counted once, 1,000 in a request. Ask again until
        this is true.`,
    },
  },
  "POST /api/me/top-up": {
    summary: "Take the daily top-up.",
    description: `It raises the player's chips to the house rule \`topUp\`. It gets \`no_top_up\` if they have that many,
      are in a match or have had the day's top-up, and in a room with no betting or no top-ups.`,
  },
  "POST /api/me/code": {
    summary: "Make a code that signs another device in.",
    description: "The code works once, within ten minutes, at `POST /api/sign-in`.",
  },
  "POST /api/sign-in": {
    summary: "Trade a code for a player's key.",
    body: {
      code: "A card's code, which works again and again, or one from `POST /api/me/code`, which works once.",
      requestId: SIGN_IN_REQUEST_ID,
    },
    reply: { token: "The player's key.", byCard: "It is true if the code was a card's." },
  },
};
