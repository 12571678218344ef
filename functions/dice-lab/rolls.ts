import type { ReplyOf } from "../../shared/api/routes/index.ts";
import type { Contest } from "../../shared/contests/contest.ts";
import { BYTE_ORDER_MARK, csvRow } from "../../shared/core/csv.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import type { Match } from "../../shared/matches/match.ts";
import { type MatchRoll, rollsOf } from "../../shared/matches/rolls.ts";
import { isMatchRow } from "../../shared/players/history.ts";
import { allOf } from "../batches.ts";
import type { Hall } from "../hall.ts";
import { readCursor, writeCursor } from "../http/cursor.ts";
import { Damaged } from "../store/item.ts";
import { contestIn } from "./counts.ts";

// The main hall lists its finished matches nowhere, so they are found through the players' ledgers. A Bunco night lists
// its own. Either way, a line names a player exactly when the chart counts its roll.

type Needs = Pick<Hall, "store" | "games">;
type Page = ReplyOf<"GET /api/rooms/{id}/rolls">;

/** The next line to write: a ledger, its row, and a roll of that match. */
type Place = [ledgerId: string, row: number, roll: number];

/** A numbered line of a ledger. One without a match is of no use here, and a Bunco night's have no player. */
interface Row {
  number: number;
  matchId?: string;
  playerId?: string;
}

interface Ledgers {
  ids: string[];
  /** The next rows, newest first from the one numbered `from`. */
  read(id: string, from: number): Promise<Row[]>;
}

const COLUMNS = ["match", "game", "time", "player", "who threw", "sides", "roll", "strength", "face shown"];
const PLACE = /^[0-9a-f]{32} \d{1,15} \d{1,9}$/;
const NEWEST_ROW = 10 ** 14;
const MOST_PLAYERS = 5000;
/** These hold a page to about 2 MB, and a few seconds. */
export const MOST_LINES = 10_000;
const ROWS_AT_ONCE = 25;
const MOST_BATCHES = 20;

function ledgerOfNight(contest: Contest, { rounds }: Party): Ledgers {
  const rows = rounds
    .flatMap((tables, round) =>
      tables.map(({ result }, table) =>
        result?.winners.length ? tableMatchId(contest, { round: round + 1, table: table + 1 }) : undefined,
      ),
    )
    .map((matchId, index) => ({ number: index + 1, matchId }));
  return { ids: [contest.id], read: async (_, from) => rows.slice(0, from).slice(-ROWS_AT_ONCE).reverse() };
}

async function ledgersOf(hall: Needs, roomId: string, contestId?: string): Promise<Ledgers> {
  const { store } = hall;
  const contest = contestId === undefined ? undefined : await contestIn(hall, roomId, contestId);
  if (contest?.party) return ledgerOfNight(contest, contest.party);
  const players = await (contest ? store.contests.entrants(contest.id) : store.rooms.members(roomId, MOST_PLAYERS + 1));
  if (!contest && players.length > MOST_PLAYERS) {
    throw new Refusal("invalid_request", `More than ${MOST_PLAYERS} play here. Download one contest's rolls instead.`);
  }
  return {
    ids: players.map(({ id }) => id).sort(),
    read: async (id, from) =>
      (await store.history(id, from, ROWS_AT_ONCE)).map((row) =>
        isMatchRow(row) && (!contest || row.contest === contest.id) ? row : { number: row.number },
      ),
  };
}

function linesOf({ id, game, endedAt }: Match, rolls: readonly MatchRoll[], names: readonly string[]): string[] {
  // Excel takes this for a date, which it does not with a T and a Z.
  const time = new Date(endedAt ?? 0).toISOString().slice(0, 19).replace("T", " ");
  return rolls.map(({ owner, thrower, sides, value, strength, face }) =>
    csvRow([id, game, time, names[owner ?? -1] ?? "", thrower?.by ?? "set-up", sides, value, strength, face]),
  );
}

/** A match of several is written for the first of its players alone. Nothing if it cannot be replayed. */
async function linesFor({ store, games }: Needs, { matchId, playerId }: Row): Promise<string[] | undefined> {
  if (!matchId) return [];
  const match = await store.match(matchId).catch((error) => {
    if (!(error instanceof Damaged)) throw error;
  });
  if (!match) return undefined;
  if (match.status !== "finished") return [];
  if (playerId && match.seats.find(({ player }) => player)?.player?.id !== playerId) return [];
  // A removed player's counts go with them, but those of a night's table stay whole.
  const names = match.seats.map(({ name, player }) => (player || !playerId ? name : ""));
  const rolls = rollsOf(games.find(match.game, match.rules), match);
  return rolls && linesOf(match, rolls, names);
}

function placeOf(cursor: string | undefined, list: string): Place {
  if (cursor === undefined) return ["", NEWEST_ROW, 0];
  const [ledgerId = "", row, roll] = readCursor(cursor, list, PLACE).split(" ");
  return [ledgerId, Number(row), Number(roll)];
}

/** Ledger by ledger, the newest match first. */
export async function pageOfRolls(
  hall: Needs,
  roomId: string,
  { contest, cursor }: { contest?: string; cursor?: string },
): Promise<Page> {
  const list = `rolls.${contest ?? roomId}`;
  const [firstLedger, firstRow, firstRoll] = placeOf(cursor, list);
  const ledgers = await ledgersOf(hall, roomId, contest);
  const header = cursor === undefined ? BYTE_ORDER_MARK + csvRow(COLUMNS) : "";
  const lines: string[] = [];
  const skipped: string[] = [];
  const page = (next?: Place): Page => ({
    csv: header + lines.join(""),
    skipped,
    nextCursor: next ? writeCursor(list, next.join(" ")) : null,
  });

  let batches = 0;
  for (const ledgerId of ledgers.ids.filter((id) => id >= firstLedger)) {
    for (let from = ledgerId === firstLedger ? firstRow : NEWEST_ROW; from > 0; ) {
      if (++batches > MOST_BATCHES) return page([ledgerId, from, 0]);
      const rows = await ledgers.read(ledgerId, from);
      const matches = await allOf(rows.map((row) => linesFor(hall, row)));
      for (const [index, { matchId = "", number }] of rows.entries()) {
        const all = matches[index];
        const start = ledgerId === firstLedger && number === firstRow ? firstRoll : 0;
        const end = start + MOST_LINES - lines.length;
        if (!all) skipped.push(matchId);
        else lines.push(...all.slice(start, end));
        if (all && all.length > end) return page([ledgerId, number, end]);
      }
      from = (rows.at(-1)?.number ?? 0) - 1;
    }
  }
  return page();
}
