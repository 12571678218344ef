import type { Terminal } from "./terminal.ts";

export const DEFAULT_FOLDER = ".hall";
export const DEFAULT_PORT = "3000";

/** For each flag: the placeholder for its value in the help (empty for a switch), and its description. */
export const FLAGS = {
  port: ["N", `The port, or 0 for any free one. Default: ${DEFAULT_PORT}.`],
  host: ["ADDRESS", "The address to listen on; 0.0.0.0 lets the network in. Default: 127.0.0.1."],
  data: ["DIR", `A local hall's folder. Default: ${DEFAULT_FOLDER}.`],
  dynamodb: ["URL", "A DynamoDB emulator that holds the data, in place of a folder."],
  table: ["NAME", "A deployed hall's table, reached with your own AWS credentials."],
  region: ["REGION", "The table's region, if not the one in your AWS settings."],
  title: ["TEXT", "The hall's title."],
  "join-code": ["CODE", "The code that registering takes."],
  games: ["LIST", "The hall's games: built-in ids and paths, with commas between. Default: all that are built in."],
  matches: ["N", "How many matches to play. Default: 2000."],
  seed: ["N", "The first match's seed; the others count up from it. Default: 1."],
  options: ["JSON", "The options of every match. Default: each choice that the game's schema lists."],
  verbose: ["", "Log every request as a line of JSON, not only the errors."],
  play: ["", "Also register a player, and play and verify one match."],
  key: ["KEY", "For a match in a private room: the key of a member, or of its host."],
  commitment: ["HEX", "The commitment that you saw before the match ended."],
  format: ["FORMAT", "jsonl (the backup) or csv (a leaderboard). Default: csv for --board or a .csv file, else jsonl."],
  board: ["ID", "Write this leaderboard as CSV, in place of the backup. Default: chips, or wins without betting."],
  room: ["ID", "A room's id or join code. The main hall is main."],
  contest: ["ID", "A contest's id: the last part of its link."],
  column: [
    "COLUMN",
    "Where the names are: a heading, letter or number, or two with + between, the first name's first.",
  ],
  encoding: ["LABEL", "How a text file stores its letters, such as windows-1250 or shift_jis."],
  short: ["", "Add each person as first name and initial, such as Priya P."],
  "dry-run": ["", "Only print the names that would be added."],
  out: ["FILE", "Write to this file, not to standard output."],
  force: ["", "Take the data even if it does not pass the audit."],
  yes: ["", "Do not ask first."],
} as const;

export type Flag = keyof typeof FLAGS;
export type Flags = { [Name in Flag]?: (typeof FLAGS)[Name][0] extends "" ? boolean : string };

/** One run of a command. */
export interface Call {
  /** The positional argument. Empty if the command takes none. */
  argument: string;
  flags: Flags;
  terminal: Terminal;
}

/** Runs a command. Resolves to true for exit code 0, and to false for 1. */
export type CommandHandler = (call: Call) => Promise<boolean>;
