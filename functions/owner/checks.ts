import { isDeepStrictEqual } from "node:util";
import type { Entrant } from "../../shared/contests/entrant.ts";
import { withRolls } from "../../shared/dice-lab/roll-counts.ts";
import type { Catalogue } from "../../shared/engine/catalogue.ts";
import { sum } from "../../shared/engine/numbers.ts";
import type { Match, Seat } from "../../shared/matches/match.ts";
import { gameOf, isSettled, playersIn, seatOf } from "../../shared/matches/match.ts";
import type { MatchRoll } from "../../shared/matches/rolls.ts";
import { rollsOfSeat } from "../../shared/matches/rolls.ts";
import { settle } from "../../shared/matches/settlement.ts";
import type { HistoryRow } from "../../shared/players/history.ts";
import { grant, isMatchRow, withMatchesCounted } from "../../shared/players/history.ts";
import type { Player } from "../../shared/players/player.ts";
import { nameIdOf, newPlayer, totalsOf } from "../../shared/players/player.ts";
import { roomOf, STARTING_CHIPS } from "../../shared/rooms/terms.ts";
import type { Contests } from "./contest-checks.ts";
import { entrantFaults } from "./contest-checks.ts";

// What a sound hall's documents must satisfy. Every rule concerns one match or one account.

/** All the documents that concern one player. */
export interface Account {
  id: string;
  player?: Player;
  rows: HistoryRow[];
  /** The matches that seat the player, by id. */
  matches: Map<string, Match>;
  /** Their rows in contests, by the contest's id. */
  entrants: Map<string, Entrant>;
}

export const matchLabel = ({ id, version }: Match): string => `Match ${id} (version ${version})`;

export function accountFaults(games: Catalogue, contests: Contests, account: Account): string[] {
  const { id, player, rows, matches, entrants } = account;
  // Their documents are being deleted one by one, and so need not add up.
  if (player?.removing) return [];
  const faults: string[] = [];
  try {
    if (player) {
      const inContests = entrantFaults(contests, player, entrants, [...matches.values()]);
      for (const fault of [
        ...playerFaults(games, player, account),
        ...inContests,
        ...rollFaults(games, player, account),
      ])
        faults.push(`${player.name} (version ${player.version}): ${fault}`);
    }
    const timesSettled = new Map<string, number>();
    for (const { matchId } of rows.filter(isMatchRow)) timesSettled.set(matchId, (timesSettled.get(matchId) ?? 0) + 1);
    for (const match of matches.values()) {
      for (const fault of seatFaults(match, account, timesSettled.get(match.id) ?? 0))
        faults.push(`${matchLabel(match)}: ${fault}`);
    }
    if (!player && entrants.size) faults.push(`A contest's row has no player: ${id}.`);
    if (!player && rows.length) faults.push(`A history has no player: ${id}.`);
  } catch {
    faults.push(`The player ${player?.name ?? id} cannot be checked: one of their documents is malformed.`);
  }
  return faults;
}

export function namesakeFaults(accounts: Account[]): string[] {
  const players = accounts.flatMap(({ player }) => player ?? []);
  return players
    .filter((player, index) => players.slice(0, index).some((other) => nameIdOf(other) === nameIdOf(player)))
    .map(({ name }) => `Two players of one room have the name ${name}.`);
}

function* playerFaults(games: Catalogue, player: Player, { rows, matches }: Account): Generator<string> {
  const { startingChips = STARTING_CHIPS } = player;
  const owed = startingChips + sum(rows.map(({ change }) => change));
  if (player.chips !== owed) yield `has ${player.chips} chips, but the history gives ${owed}.`;
  if ([player, ...rows].some(({ chips }) => chips < 0)) yield "has or had a negative balance.";

  let hasAllRules = true;
  let rebuilt = newPlayer(player.name, player.keyHash, player.registeredAt, {
    id: roomOf(player),
    rules: { startingChips },
  });
  if (rebuilt.id !== nameIdOf(player)) yield "is not stored under their name.";
  for (const row of rows.toSorted((one, other) => one.number - other.number)) {
    if (!isMatchRow(row)) {
      const granted = grant({ ...rebuilt, id: player.id }, row.kind, row.change, row.at, row.requestId);
      if (!isDeepStrictEqual(granted.row, row))
        yield `the ${row.kind} in row ${row.number} of the history does not add up.`;
      rebuilt = granted.player;
      continue;
    }
    const match = matches.get(row.matchId);
    if (!match || !isSettled(match, player.id)) {
      yield `game ${row.number} in the history has no settled seat in match ${row.matchId}.`;
      continue;
    }
    const game = gameOf(games, match);
    hasAllRules &&= game !== undefined;
    const settled = settle(game ?? { id: match.game }, { ...rebuilt, id: player.id }, match, row.at);
    // Only a game's rules can give its score.
    const { score: _score, daily: _daily, ...unscored } = row;
    if (!isDeepStrictEqual(settled.row, game ? row : unscored))
      yield `game ${row.number} in the history disagrees with match ${row.matchId}.`;
    rebuilt = settled.player;
  }
  for (const counter of [
    "gamesPlayed",
    "gamesWon",
    "inPrivate",
    "grants",
    "toppedUpAt",
    "records",
    "streak",
  ] as const) {
    if ((counter === "records" || counter === "streak") && !hasAllRules) continue;
    if (!isDeepStrictEqual(player[counter], rebuilt[counter])) yield `${counter} disagrees with the history.`;
  }
  const { uncounted, games: totals } = totalsOf(player);
  const counted = rows.filter(isMatchRow).filter(({ number }) => number > uncounted);
  if (!isDeepStrictEqual(totals, withMatchesCounted({ uncounted, games: {} }, counted).games))
    yield "the totals by game disagree with the history.";

  const open = player.matchId ? matches.get(player.matchId) : undefined;
  if (player.matchId && !(open && playersIn(open).includes(player.id)))
    yield `is held by match ${player.matchId}, but has no open seat there.`;
}

function* seatFaults(match: Match, { id, player }: Account, timesSettled: number): Generator<string> {
  const { name, bid, player: seated } = match.seats[seatOf(match, id)] as Seat;
  // A removal under format 2 could miss a cancelled match. That holds no chips, and the sweeper deletes it.
  if (!player && match.status === "cancelled" && !isSettled(match, id)) return;
  if (!player) yield `seats ${name}, who is no player.`;
  else if (player.room !== match.room) yield `seats ${name}, who is of another room.`;
  else if (isSettled(match, id)) {
    if (timesSettled !== 1) yield `is settled ${timesSettled} times for ${name}.`;
  } else if (playersIn(match).includes(id)) {
    if (player.matchId !== match.id) yield `seats ${name}, whose open match it is not.`;
    if (player.keyHash !== seated?.keyHash) yield `holds an old key for ${name}.`;
    if (!match.contest && bid > player.chips) yield `holds a bid that ${name} cannot pay.`;
  }
}

/** Recounts a player's rolls for the dice lab, unless one of their matches can no longer be replayed. */
function* rollFaults(games: Catalogue, player: Player, { rows, matches, entrants }: Account): Generator<string> {
  if (!player.rolls) return;
  const { from, counts } = player.rolls;
  const counted = rows.filter(isMatchRow).filter(({ number }) => number >= from);
  const played: { contest?: string; rolls: MatchRoll[] }[] = [];
  for (const { matchId, contest } of counted.sort((one, other) => one.number - other.number)) {
    const match = matches.get(matchId);
    const rolls = match && rollsOfSeat(gameOf(games, match), match, seatOf(match, player.id));
    if (!rolls) return;
    played.push({ contest, rolls });
  }
  const all = played.flatMap(({ rolls }) => rolls);
  if (!isDeepStrictEqual(counts, withRolls({}, all, { snapshots: true })))
    yield "the counts of rolls disagree with the history.";
  for (const [id, entrant] of entrants) {
    const own = played.flatMap(({ contest, rolls }) => (contest === id ? rolls : []));
    if (!isDeepStrictEqual(entrant.rolls ?? {}, withRolls({}, own)))
      yield `the counts of rolls in contest ${id} disagree with its matches.`;
  }
}
