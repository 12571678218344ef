import type { CommandHandler, Flag } from "./call.ts";

export interface Command {
  summary: string;
  /** What its `--help` says after the summary, line by line. */
  details?: string[];
  argument?: string;
  flags: Flag[];
  /** Imports the command only when it is run, so that it does not wait for the other commands' libraries to load. */
  load(): Promise<CommandHandler>;
}

const WHICH_HALL: Flag[] = ["table", "region", "data", "dynamodb", "games"];
const TEMPORARY_ROOM = "It needs room in TMPDIR for about four times the size of a backup.";

export const COMMANDS: Record<string, Command> = {
  serve: {
    summary: "Run a hall on this machine.",
    flags: ["port", "host", "data", "dynamodb", "title", "join-code", "games", "verbose"],
    load: async () => (await import("./serve.ts")).serve,
  },
  check: {
    summary: "Test a running hall from outside. It changes nothing without --play.",
    details: [
      "It skips what the main hall keeps private or hidden.",
      "If registering takes a join code, give --play a deploy's JoinUrl as the URL, or add --join-code.",
    ],
    argument: "URL",
    flags: ["play", "join-code", "games"],
    load: async () => (await import("./check.ts")).check,
  },
  verify: {
    summary: "Recompute a finished match's commitment, rolls and result.",
    argument: "MATCH-URL",
    flags: ["key", "commitment", "games"],
    load: async () => (await import("./verify.ts")).verify,
  },
  "new-game": {
    summary: "Write a small working game, with a view and a test, in a new folder.",
    argument: "NAME",
    flags: [],
    load: async () => (await import("./new-game.ts")).newGame,
  },
  "try-game": {
    summary: "Play seeded matches of a game, to find its faults and see who wins.",
    argument: "PATH",
    flags: ["matches", "seed", "options"],
    load: async () => (await import("./try-game.ts")).tryGame,
  },
  "host-key": {
    summary: "Make the owner's key, and a link to the host's desk. Any earlier key stops.",
    flags: WHICH_HALL,
    load: async () => (await import("./owner.ts")).makeOwnerKey,
  },
  roster: {
    summary: "Add a class list (CSV, text or xlsx) to a room, and print each sign-in code.",
    details: [
      "If a name is bad or repeated, nobody is added. Standard error says which rows were left out.",
      "In a terminal, it asks about each name that is like one in the room. Without a terminal, it takes",
      "them for the same people only with --yes, or if the list has everyone in the room. Such a list can",
      "add others if it spells the room's names as they are. A name that fits two people needs a terminal.",
    ],
    argument: "FILE",
    flags: ["room", "short", "dry-run", "column", "encoding", "yes", ...WHICH_HALL],
    load: async () => (await import("./roster.ts")).roster,
  },
  audit: {
    summary: "Check that chips, histories, boards and matches all agree.",
    details: [TEMPORARY_ROOM],
    flags: WHICH_HALL,
    load: async () => (await import("./owner.ts")).auditHall,
  },
  recount: {
    summary: "Count the seasons, the dice labs and the lists of people afresh.",
    details: ["Run it if the audit finds one of them wrong. It loses nothing."],
    flags: WHICH_HALL,
    load: async () => (await import("./owner.ts")).recount,
  },
  "find-match": {
    summary: "Give the id of the match that a log line names by its matchTag.",
    argument: "TAG",
    flags: WHICH_HALL,
    load: async () => (await import("./owner.ts")).findMatch,
  },
  export: {
    summary: "Write a backup of all data as JSON Lines, or one leaderboard as CSV.",
    details: [
      "If the audit finds faults, no backup is written without --force, which also reads a damaged folder.",
      "Only your account can read a backup's file, and a CSV never replaces one that --out names.",
      TEMPORARY_ROOM,
    ],
    flags: ["format", "board", "room", "out", "force", ...WHICH_HALL],
    load: async () => (await import("./export.ts")).exportHall,
  },
  rolls: {
    summary: "Write every roll of a room's or a contest's finished matches as CSV.",
    details: ["Times are in the room's time zone, or else in UTC."],
    flags: ["room", "contest", "out", ...WHICH_HALL],
    load: async () => (await import("./rolls.ts")).exportRolls,
  },
  import: {
    summary: "Put a JSON Lines export into an empty hall.",
    details: [
      "If it is interrupted, run it again. Until then serve refuses to start, and a deployed hall answers 503.",
      "A hall that is already running may not notice, so import before you let players in.",
      "Even --force refuses a line that the hall could not hold. Delete it, and lower the count in the last line by one.",
      TEMPORARY_ROOM,
    ],
    argument: "FILE",
    flags: ["force", ...WHICH_HALL],
    load: async () => (await import("./import.ts")).importHall,
  },
  "reset-key": {
    summary: "Give a player a new key. The old one stops at once.",
    argument: "NAME",
    flags: ["room", ...WHICH_HALL],
    load: async () => (await import("./owner.ts")).resetPlayerKey,
  },
  "remove-player": {
    summary: "Remove a player from every board, and their name from replays.",
    details: ["Their history is deleted, and the name is free again. If it is interrupted, run it again."],
    argument: "NAME",
    flags: ["room", "yes", ...WHICH_HALL],
    load: async () => (await import("./owner.ts")).removeNamedPlayer,
  },
  "delete-room": {
    summary: "Erase a room with its names, matches and results, or what is left of one.",
    argument: "ROOM-ID",
    flags: ["yes", ...WHICH_HALL],
    load: async () => (await import("./owner.ts")).deleteNamedRoom,
  },
  "void-match": {
    summary: "Cancel a damaged match and free its players. No chips move.",
    details: ["Whoever had left keeps that loss. It refuses a sound match, and one whose winner has been paid."],
    argument: "MATCH-ID",
    flags: ["yes", ...WHICH_HALL],
    load: async () => (await import("./owner.ts")).voidDamagedMatch,
  },
};
