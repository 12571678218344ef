import { FORMAT_REFERENCES } from "../../formats/index.ts";
import type { CONTEST_ROUTES } from "../routes/contests.ts";
import type { Descriptions, ReferenceOf } from "./describe.ts";
import { BID } from "./matches.ts";
import { SCREEN_QUERY } from "./rooms.ts";

const formats = FORMAT_REFERENCES.map(({ description }) => `- ${description}`);

/** What a host chooses, and the contest then shows. */
const SETTINGS: Descriptions = {
  title: "The contest's title.",
  format: `How it is played. Each format takes only some of the settings, and refuses the others.\n\n${formats.join("\n")}`,
  games: "The ids of its games. By default it has all of the room's games that fit its format.",
  minutes: "How long it runs from its start.",
  chips: "The purse that each player starts with.",
  maxMatches: "How many matches each player may play. Null means no limit.",
  sets: "How many sets of rounds it has.",
  secondsPerMove: "The countdown at its tables, from 5 to 600. In a contest with rounds, 0 switches it off.",
  options: "The options of its only game. They replace any that a player sends.",
  due: `When it ends, within a year. In a request, a time with no offset is in the room's zone, or else in UTC, and a
    date alone means 23:59.`,
  note: "A text for its players.",
  realDice: `With \`true\`, a contest with rounds is played at real tables. The hall seats people and keeps the score, and
    they enter each result. No match is opened, so nobody is kept from other games, and the dice lab gets no rolls.`,
  practice: "A practice contest earns no points in the season.",
};

export const CONTEST_SUMMARY_FIELDS: Descriptions = {
  ...SETTINGS,
  status: "It is `waiting` until the host starts it. While it is being ended it is still `playing`.",
  private: `It is true if each player's results are only for them and the host. Others then get empty \`standings\` and
    \`unranked\`, and a player's key gives their \`own\`, with no place. Its matches are \`private\` too. No board counts
    them, nor does the record that other players can read.`,
  season: "The number of the season that it belongs to. It is 0 in a private contest.",
  endsAt: `When it ends or ended. It is null before the start, and during a contest with rounds, which ends after its
    last round, or by itself a day after its start.`,
};

export const CONTEST_FIELDS: Descriptions = {
  ...CONTEST_SUMMARY_FIELDS,
  standings:
    "The players with a result, best first. Those who are level share a place. The format says what `score` is.",
  unranked: "Those who are in it and have no result yet. In a long list they come after the standings, page by page.",
  own: "The figures of the player who was asked about, or null if they are not in the contest.",
  exit: "Why that player is out, if they had joined: they `left`, or were `taken-out` by the host.",
  dueAt: "When to read the contest again at the latest. The hall applies a deadline only when something reads it.",
  progress:
    "How far it has come while it is being ended, or while everyone is being entered. Read it again at `dueAt`.",
  standingsHidden: `It is true once the contest has started, where the house rule \`showBoards\` is false, except for the
    host and the big screen. The standings and \`unranked\` are then empty, and \`own\` has no place. A contest with
    rounds stays whole.`,
  roomPaused: "It is true in the reply to a GET while the room is paused.",
  screenKey: `The key of this contest's big screen. Only the host gets it. It reads the contest, its matches and its
    dice, and nothing else.`,
  joinCode:
    "Only the host and the big screen get it. It is null once the contest has ended, and while the door is closed.",
  tables: "In a contest with rounds, these are its tables so far. Rounds and tables are counted from 1.",
  "tables.matchId": "The table's match. It is null with real dice.",
  "tables.names": "The players' names, by seat.",
  "tables.winners": "The winning seats.",
  "tables.points": "The points, by seat.",
  ...Object.assign({}, ...FORMAT_REFERENCES.map(({ contestFields }) => contestFields)),
};

const SEASON: Descriptions = {
  latest: "The number of the present season.",
  "standings.score": "The player's points. Place p among n ranked players earns n − p + 1 points.",
  "standings.played": "How many of the season's contests they were ranked in.",
  "standings.realDice": "How many of those had real dice, if any did.",
  complete: "A long season that an earlier version stored is counted once. Ask again until this is true.",
};

export const CONTEST_REFERENCE: ReferenceOf<typeof CONTEST_ROUTES> = {
  "GET /api/contests/{id}": {
    summary: "Read a contest and its standings.",
    description: "The big screen's key reads it too.",
    query: { player: "A player's name. The reply then has their figures as `own`.", ...SCREEN_QUERY },
  },
  "POST /api/contests/{id}/join": {
    summary: "Join a contest of the player's own room.",
    description: `Someone who left may join again, unless it is a contest with rounds that has started. Someone whom the
      host took out gets \`not_invited\`.`,
  },
  "POST /api/contests/{id}/leave": {
    summary: "Leave a contest, or take a player out of it.",
    description: `The player also leaves their open match in it. The contest's \`own\` is then null for them, and \`exit\`
      says why. A repeat gives 200.`,
    body: { name: "With the host's key, this names the player to take out." },
  },
  "POST /api/contests/{id}/tables": {
    summary: "Sit at the contest's next free table for a game, or open that table.",
    description: "A repeat gives the same match. A contest with rounds opens its own tables, and refuses this.",
    body: {
      game: "The id of one of the contest's games.",
      seats: "How many seats the table has. By default it has the fewest that the game allows in a contest.",
      bid: `${BID} In a contest it comes from the player's purse.`,
    },
  },
  "POST /api/contests/{id}/results": {
    summary: "Enter a table's result in a contest with real dice.",
    description: `A player enters their own table's result, and the host enters any table's. The same result again gives
      200, and a player's different one gets \`result_entered\`. The host can correct a result until the next round
      starts, and then gets \`round_over\`. The next round starts 8 seconds after the last result or correction, unless
      the contest or its room is paused. The last result of the last round ends the contest. If the contest is paused,
      it waits for corrections instead, until it is resumed or ended.`,
    body: {
      round: "The round, counted from 1.",
      table: "The table, counted from 1.",
      winners: "The winning seats, which need not have the most points. The format says which seats can win.",
      points: "The points, one number for each seat. A team's points are the sum of its seats'.",
      buncos: "The Buncos, one number for each seat. Only a Bunco night takes them.",
      replaces: `The result that the sender last saw, or \`{"winners": []}\` for none. If the stored result is another, even
        the host gets \`result_entered\`. Without this field, the host gets that only if the result changes during the
        request.`,
    },
  },
  "GET /api/rooms/{id}/contests": {
    summary: "List a room's contests, newest first.",
    reply: {
      stillDue: `On the first page, these are the running contests of later pages that have a \`due\` time. So the first
        page has every such contest until it ends.`,
    },
  },
  "GET /api/rooms/{id}/season": {
    summary: "Read the standings of a room's season.",
    query: { number: "The season's number. By default it is the present one." },
    reply: SEASON,
  },
  "POST /api/rooms/{id}/season": {
    summary: "Begin a new season.",
    description: "If no contest has started in the present season, that one goes on. So a repeat begins no second one.",
    reply: SEASON,
  },
  "POST /api/rooms/{id}/contests": {
    summary: "Announce a contest.",
    body: { ...SETTINGS, requestId: "A random text. The same one again gives 200 and the same contest." },
  },
  "POST /api/contests/{id}": {
    summary: "Mark a contest as practice, pause it, or direct its real tables.",
    description: "Every field is safe to repeat.",
    body: {
      practice: "With `true`, the contest earns no points in the season. A private contest cannot have `false`.",
      paused: "With `true`, a contest with rounds does not start its next round until it is given `false`.",
      bell: "A round's number. At a Bunco night with real dice, it makes `party.bell` true for that round.",
      startRound: `A round's number. With real dice, it starts that round at once, and leaves \`paused\` as it is. It gets
        \`round_not_over\` while a table lacks its result, and \`room_paused\` in a paused room.`,
    },
  },
  "POST /api/contests/{id}/everyone": {
    summary: "Enter all of the room's players.",
    description: "Those who have left or been taken out stay out. It is refused in a room of over 1,000 players.",
  },
  "POST /api/contests/{id}/enter": {
    summary: "Enter one player.",
    description: "It also lets back someone who is out, unless it is a contest with rounds that has started.",
    body: { name: "The player's name." },
  },
  "POST /api/contests/{id}/start": { summary: "Start a contest.", description: "A repeat gives 200 while it runs." },
  "POST /api/contests/{id}/end": {
    summary: "End a contest now.",
    description: `The house plays out its started matches, and its waiting ones are cancelled. Real tables without a
      result stay unplayed.`,
  },
};
