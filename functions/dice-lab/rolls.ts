// The dice lab's CSV file of rolls. Finished matches are found through the players' histories, or through the schedule of
// a contest that opens its own tables. Either way, a line names a player exactly when the chart counts its roll.

import type { QueryOf, ReplyOf } from "../../shared/api/routes/index.ts";
import { type ScheduledTable, wasPlayed } from "../../shared/contests/rounds.ts";
import { BYTE_ORDER_MARK, csvRowWith, type Separator } from "../../shared/core/csv.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import { timeIn } from "../../shared/core/time-zones.ts";
import type { Match } from "../../shared/matches/match.ts";
import { gameOf } from "../../shared/matches/match.ts";
import type { MatchRoll } from "../../shared/matches/rolls.ts";
import { rollsOf } from "../../shared/matches/rolls.ts";
import { isMatchRow } from "../../shared/players/history.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { formatOf } from "../contests/progress.ts";
import { scoresIn } from "../contests/scoresheet.ts";
import { allOf } from "../core/batches.ts";
import type { Services } from "../core/services.ts";
import { readCursor, writeCursor } from "../http/cursor.ts";
import type { Handlers } from "../http/serve.ts";
import { findReadableMatch } from "../matches/store.ts";
import { MOST_IN_DIRECTORY, readDirectory } from "../players/directory.ts";
import { readHistory } from "../players/store.ts";
import { contestIn } from "./counts.ts";

type Page = ReplyOf<"GET /api/rooms/{id}/rolls">;

/** The next line to write: a source, its row, and a roll of that row's match. */
type Position = [sourceId: string, row: number, roll: number];

/** A row without a match is skipped. One from a schedule has no player. */
interface Row {
  number: number;
  matchId?: string;
  playerId?: string;
}

/** Numbered lists of matches: a history for each player, or one contest's schedule. */
interface Sources {
  ids: string[];
  /** The next rows, newest first from the one numbered `from`. */
  read(id: string, from: number): Promise<Row[]>;
}

interface Layout {
  separator: Separator;
  timeZone: string;
}

const COLUMNS = [
  "match",
  "game",
  "time",
  "player",
  "who threw",
  "sides",
  "roll",
  "strength",
  "face shown",
  "time zone",
];
const POSITION = /^[0-9a-f]{32} \d{1,15} \d{1,9}$/;
const NEWEST_ROW = 10 ** 14;
/** These three limits keep a page to about 2 MB, and a few seconds. */
export const MOST_LINES = 10_000;
const ROWS_AT_ONCE = 25;
const MOST_BATCHES = 20;

function scheduleAsSource(contestId: string, tables: ScheduledTable[]): Sources {
  const rows = tables.map(({ result, matchId }, index) => ({
    number: index + 1,
    matchId: wasPlayed(result) ? matchId : undefined,
  }));
  return { ids: [contestId], read: async (_, from) => rows.slice(0, from).slice(-ROWS_AT_ONCE).reverse() };
}

async function memberIdsIn(services: Services, roomId: string): Promise<string[]> {
  const { names, idOf, isFull } = await readDirectory(services, roomId);
  if (!isFull) return names.map(idOf);
  const most = MOST_IN_DIRECTORY.toLocaleString("en");
  throw new Refusal("invalid_request", `More than ${most} play here. Download one contest's rolls instead.`);
}

async function sourcesOf(services: Services, roomId: string, contestId?: string): Promise<Sources> {
  const { store } = services;
  const contest = contestId === undefined ? undefined : await contestIn(store, roomId, contestId);
  const tables = contest && formatOf(services, contest).scheduling?.tablesOf(contest);
  if (contest && tables) return scheduleAsSource(contest.id, tables);
  const ids = contest ? (await scoresIn(store, contest)).map(({ id }) => id) : await memberIdsIn(services, roomId);
  return {
    ids: ids.sort(),
    read: async (id, from) =>
      (await readHistory(store, id, from, ROWS_AT_ONCE)).map((row) =>
        isMatchRow(row) && (!contest || row.contest === contest.id) ? row : { number: row.number },
      ),
  };
}

function linesOf(
  { id, game, endedAt }: Match,
  rolls: readonly MatchRoll[],
  names: readonly string[],
  { separator, timeZone }: Layout,
): string[] {
  // Excel reads "2030-01-01 12:00:00" as a date, but not the ISO form with T and Z.
  const time = timeIn(timeZone, endedAt ?? 0);
  return rolls.map(({ owner, thrower, sides, value, strength, face }) =>
    csvRowWith(separator, [
      id,
      game,
      time,
      names[owner ?? -1] ?? "",
      thrower?.by ?? "set-up",
      sides,
      value,
      strength,
      face,
      timeZone,
    ]),
  );
}

/** A match of several players is written only for the first of them. Undefined if it cannot be replayed. */
async function linesFor(
  { store, games }: Services,
  { matchId, playerId }: Row,
  layout: Layout,
): Promise<string[] | undefined> {
  if (!matchId) return [];
  const match = await findReadableMatch(store, matchId);
  if (!match) return undefined;
  if (match.status !== "finished") return [];
  if (playerId && match.seats.find(({ player }) => player)?.player?.id !== playerId) return [];
  // A removed player's rolls leave the charts, and so lose their name here. A scheduled table's counts keep them.
  const names = match.seats.map(({ name, player }) => (player || !playerId ? name : ""));
  const rolls = rollsOf(gameOf(games, match), match);
  return rolls && linesOf(match, rolls, names, layout);
}

function positionOf(cursor: string | undefined, list: string): Position {
  if (cursor === undefined) return ["", NEWEST_ROW, 0];
  const [sourceId = "", row, roll] = readCursor(cursor, list, POSITION).split(" ");
  return [sourceId, Number(row), Number(roll)];
}

/** Source by source, the newest match first. */
export async function pageOfRolls(
  services: Services,
  { id: roomId, rules }: Room,
  { contest, cursor, separator = "comma" }: QueryOf<"GET /api/rooms/{id}/rolls">,
): Promise<Page> {
  const layout = { separator, timeZone: rules.timeZone ?? "UTC" };
  const list = `rolls.${contest ?? roomId}`;
  const [firstSource, firstRow, firstRoll] = positionOf(cursor, list);
  const sources = await sourcesOf(services, roomId, contest);
  const header = cursor === undefined ? BYTE_ORDER_MARK + csvRowWith(separator, COLUMNS) : "";
  const lines: string[] = [];
  const skipped: string[] = [];
  const page = (next?: Position): Page => ({
    csv: header + lines.join(""),
    skipped,
    nextCursor: next ? writeCursor(list, next.join(" ")) : null,
  });

  let batches = 0;
  for (const sourceId of sources.ids.filter((id) => id >= firstSource)) {
    for (let from = sourceId === firstSource ? firstRow : NEWEST_ROW; from > 0; ) {
      if (++batches > MOST_BATCHES) return page([sourceId, from, 0]);
      const rows = await sources.read(sourceId, from);
      const matches = await allOf(rows.map((row) => linesFor(services, row, layout)));
      for (const [index, { matchId = "", number }] of rows.entries()) {
        const all = matches[index];
        const start = sourceId === firstSource && number === firstRow ? firstRoll : 0;
        const end = start + MOST_LINES - lines.length;
        if (!all) skipped.push(matchId);
        else lines.push(...all.slice(start, end));
        if (all && all.length > end) return page([sourceId, number, end]);
      }
      from = (rows.at(-1)?.number ?? 0) - 1;
    }
  }
  return page();
}

export const rollsFileRoutes = {
  async "GET /api/rooms/{id}/rolls"({ room, query }, services) {
    return { body: await pageOfRolls(services, room, query) };
  },
} satisfies Partial<Handlers>;
