import type { ROOM_ROUTES } from "../routes/rooms.ts";
import type { Descriptions, ReferenceOf } from "./describe.ts";
import { PLAYER_FIELDS, SIGN_IN_REQUEST_ID } from "./players.ts";

const RULES: Descriptions = {
  "rules.games":
    "The ids of the games that the room offers. In a request, null means all of the hall's, as by default.",
  "rules.betting": `It is true by default. With false, every table of a game for chips is \`friendly\`, and a bid gets
    \`invalid_bid\`. A waiting table drops its bids when someone next sits down, and a started match settles them. Every
    match that is not private counts on its game's boards and on \`wins\`. A top-up gets \`no_top_up\`. A gift or a contest
    for chips gets \`invalid_request\`, and so does turning betting off while such a contest is open. Earlier contests for
    chips are left out of the room's list, and give \`contest_not_found\`.`,
  "rules.startingChips": "The chips that a new player gets. By default they get 100.",
  "rules.maxBid": "The highest bid. By default it is null, for no limit.",
  "rules.payout": `With \`even\`, the default, a winner gains their own bid. With \`fair\`, they gain their bid × the losing
    seats ÷ the winning seats, rounded down, or their own bid at a table of one.`,
  "rules.topUp": "A player with fewer chips may top up to this many, once a day. By default it is 0, for no top-ups.",
  "rules.strictNames": `It refuses rude English words, names such as \`Teacher\`, and look-alikes of the first 5,000
    members' names. It does not apply to a roster or a corrected name. It is true by default, except in the main hall.`,
  "rules.membersOnly": `Nothing that names a member can be read or followed without the key of a member, the host or the
    big screen. Others get \`members_only\`. It is true by default, except in the main hall.`,
  "rules.showBoards": `It is true by default. With false, the leaderboard, the season and the daily's board take the
    host's key. So does any request that names a player, unless it has that player's key. Others get \`boards_hidden\`.
    A contest may then have \`standingsHidden\`.`,
  "rules.timeZone": `An IANA name such as \`Europe/Berlin\`, or null. Top-ups and the daily go by that zone's calendar day.
    Without one, a top-up waits 24 hours, and the daily goes by UTC.`,
};

const DOOR = "While it is false, the door is closed, and nobody can register.";

export const ROOM_FIELDS: Descriptions = {
  open: DOOR,
  paused: `While it is true, opening a match, taking a seat or starting a contest gets \`room_paused\`. Moves still work,
    but no countdown runs: a match has no \`deadline\`, and a contest has \`roomPaused\`. Read them again after the pause.`,
  rules: "The house rules.",
  ...RULES,
  code: "The join code. Only the host gets it.",
  screenKey: `The key of the room's big screen. Only the host gets it. It reads \`GET /api/rooms/{id}/screen\`, and all
    that each of the room's contests' own \`screenKey\` reads.`,
  deleting: "It is true while the room is being deleted. Only the host gets it.",
};

const SETTINGS: Descriptions = {
  title: "The room's title.",
  rules: "The house rules to set. Any that is left out keeps its value.",
  ...RULES,
};

const PLAYING = "It is true while they have an open match.";

export const SCREEN_QUERY = {
  screen: "The big screen's key, in place of the `Authorization` header.",
};

export const ROOM_REFERENCE: ReferenceOf<typeof ROOM_ROUTES> = {
  "GET /api/rooms": {
    summary: "Find an open room by its join code.",
    description: "The main hall is never found this way.",
    query: { code: "The join code." },
  },
  "GET /api/rooms/{id}": {
    summary: "Read a room's title and house rules.",
    description: "With the host's key, the reply also has the join code and the big screen's key.",
  },
  "GET /api/rooms/{id}/screen": {
    summary: "Read what a room's big screen shows.",
    description: "The room's own `screenKey` reads it too.",
    query: SCREEN_QUERY,
    reply: {
      contest: "The id of the contest to show, or null.",
      joinCode: "Only the host and the big screen get it. It is null while the door is closed.",
    },
  },
  "GET /api/host": {
    summary: "List the rooms that this key hosts.",
    description: "The owner hosts all of them.",
    reply: {
      owner: "It is true for the owner's key.",
      canBackUp: "It is true for the owner of a local hall, whose key then downloads a backup from `GET /api/backup`.",
    },
  },
  "POST /api/host/link": {
    summary: "Make a code for a link to this key's desk.",
    description: "The link is `/#/desk/CODE`. It works once, within a week.",
  },
  "POST /api/host/sign-in": {
    summary: "Trade the code in a link to the desk for the host's key.",
    body: { code: "The code from `POST /api/host/link`.", requestId: SIGN_IN_REQUEST_ID },
  },
  "POST /api/rooms": {
    summary: "Make a room.",
    body: { ...SETTINGS, requestId: "A random text. The same one again gives 200, and the same room and key." },
    reply: { hostKey: "The key of the new room's host." },
  },
  "POST /api/rooms/{id}": {
    summary: "Change or pause a room.",
    body: {
      ...SETTINGS,
      open: DOOR,
      paused: "`true` pauses the room, and `false` resumes it. The room's `paused` says what that means.",
      newCode: "With `true`, the room gets a new join code. The main hall's cannot be changed here.",
      newScreenKey: "With `true`, every earlier big-screen link of the room stops working.",
      letBack: "The name of a removed player, which may then register again.",
    },
  },
  "POST /api/rooms/{id}/host-key": {
    summary: "Replace the key of a room's host.",
    description: `The old key stops at once, and so do the room's big-screen links. The owner's own key is replaced only
      by the command \`dice-hall host-key\`.`,
  },
  "POST /api/rooms/{id}/delete": {
    summary: "Delete a room, with its players, matches and results.",
    description: `The main hall cannot be deleted. A deleted room's own key gives 401, so a repeat after a 202 gets that
      if something else has finished the deletion.`,
  },
  "POST /api/rooms/{id}/roster": {
    summary: "Add a class list, and get the code of each player's card.",
    description: `The body may have up to 64 KB. The main hall takes a roster only if it is \`membersOnly\`. The hall does
      not keep the names of an unfinished roster, so only a repeat can finish it. A repeat gives the same codes.`,
    body: {
      names: "The names to add. A name that is in the room already gives that person's card.",
      newcomers: `Those of \`names\` that must be new people. If someone has registered under one and has no card, the
        reply is 409 \`name_taken\`, and earlier names may have been added.`,
    },
    reply: { players: "Each name with its card's code. It is empty until the job is finished." },
  },
  "GET /api/rooms/{id}/players": {
    summary: "List a room's players by name, with their cards' codes.",
    query: { search: "Only names that contain this text are listed. Letter case and accents are ignored." },
    reply: {
      "players.playing": PLAYING,
      "players.code": "The code on their card, if they have one.",
      total: "How many players there are on all the pages.",
    },
  },
  "POST /api/rooms/{id}/players": {
    summary: "Give a player chips or a new card, correct their name, or remove them.",
    description: "Send `name`, and exactly one of `give`, `newCode`, `rename` and `remove`.",
    body: {
      name: "The player's present name.",
      give: "The chips to give.",
      newCode: "With `true`, the player gets a new card. Their earlier card and key stop working.",
      rename: `The corrected name. The player keeps their \`id\`, keys, card, chips and results, and the old name is free.
        It is refused in the main hall, and may get \`invalid_name\`, \`name_taken\` or \`name_barred\`. A 202 means that the
        name has changed, and that older matches and results are still getting it. A repeat succeeds, but needs the
        same \`requestId\` once someone else has the old name.`,
      remove: "With `true`, the player is erased, and their name cannot register again until it is let back.",
    },
    reply: { ...PLAYER_FIELDS, playing: PLAYING, code: "The new card's code, after `newCode`." },
  },
};
