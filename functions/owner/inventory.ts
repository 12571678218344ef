import type { Contest } from "../../shared/contests/contest.ts";
import type { TableResult } from "../../shared/contests/rounds.ts";
import type { Catalogue } from "../../shared/engine/catalogue.ts";
import { isOpen, type Match } from "../../shared/matches/match.ts";
import { MAIN_ROOM, roomOf } from "../../shared/rooms/terms.ts";
import type { Document } from "../store/items.ts";
import { type Account, accountFaults, matchLabel, replaysCorrectly } from "./checks.ts";
import { miscountedTables } from "./contest-checks.ts";
import { Groups } from "./groups.ts";

export const adviceOn = (missingRoomId: string): string =>
  `If it was deleted, erase what is left with: dice-hall delete-room ${missingRoomId}`;

export function seatedIds(match: Match | undefined): string[] {
  return match?.seats.flatMap(({ player }) => (player ? [player.id] : [])) ?? [];
}

/** The players in whose accounts a document belongs. */
function accountIdsOf({ kind, data }: Document): string[] {
  if (kind === "room" || kind === "contest") return [];
  if (kind === "entrant") return data.removed ? [] : [data.id];
  if (kind === "match") return seatedIds(data);
  return [kind === "player" ? data.id : data.playerId];
}

function accountOf(id: string, documents: Document[]): Account {
  const account: Account = { id, rows: [], matches: new Map(), entrants: new Map() };
  for (const { kind, data } of documents) {
    if (kind === "player") account.player = data;
    else if (kind === "match") account.matches.set(data.id, data);
    else if (kind === "entrant") account.entrants.set(data.contestId, data);
    else if (kind === "history") account.rows.push(data);
  }
  return account;
}

/** Takes a hall's documents in any order, and sorts them into accounts on the disk. */
export class Inventory {
  readonly counts: Record<Document["kind"], number> = {
    player: 0,
    history: 0,
    match: 0,
    room: 0,
    contest: 0,
    entrant: 0,
  };
  /** Those that show in one document alone. */
  readonly documentFaults: string[] = [];
  /** Who is seated in each open match. */
  readonly openSeats = new Map<string, string[]>();
  readonly roomIds = new Set([MAIN_ROOM]);
  readonly contests = new Map<string, Contest>();
  /** By the match's id, how each table of a Bunco night ended. */
  readonly #tableResults = new Map<string, TableResult>();
  readonly #voidedIds = new Set<string>();
  /** The rooms that players say they are in. */
  readonly #roomsInUse = new Set<string>();
  /** The rooms that contests and matches say they are in. */
  readonly #roomsWithPlay = new Set<string>();
  readonly #documents = new Groups<Document>();
  readonly #games: Catalogue;
  readonly #missingRules = new Set<string>();

  constructor(games: Catalogue) {
    this.#games = games;
  }

  /** A line for each game whose matches could not be replayed. */
  get unchecked(): string[] {
    return [...this.#missingRules].map(
      (rules) => `Matches of ${rules} were not checked. Give that game with --games, or update Dice Hall.`,
    );
  }

  get #missingRooms(): string[] {
    const missing = [...this.#roomsInUse].filter((id) => !this.roomIds.has(id));
    return missing.map((id) => `The room ${id} has players, but is missing. ${adviceOn(id)}`);
  }

  /** The missing rooms that still have a contest or a match. Nobody can reach those, so they spoil no backup. */
  get roomsWithLeftovers(): string[] {
    return [...this.#roomsWithPlay].filter((id) => !this.roomIds.has(id) && !this.#roomsInUse.has(id));
  }

  /** The matches whose Bunco night has noted another result than theirs. */
  get miscountedTables(): string[] {
    const ids = [...this.contests.values()].flatMap((contest) => miscountedTables(contest, this.#tableResults));
    // A result that was noted before its match was voided stands.
    return ids.filter((id) => !this.#voidedIds.has(id));
  }

  /** Those that lie between documents, and are in no player's account. */
  get sharedFaults(): string[] {
    const miscounted = this.miscountedTables.map(
      (id) => `Match ${id} disagrees with the result that its contest noted.`,
    );
    return [...this.#missingRooms, ...miscounted];
  }

  noteTableResult(match: Match): void {
    if (match.cancelReason === "voided") this.#voidedIds.add(match.id);
    const game = this.#games.find(match.game, match.rules);
    if (game && match.party && !isOpen(match) && replaysCorrectly(this.#games, match))
      this.#tableResults.set(match.id, resultOf(game, match));
  }

  add(document: Document): void {
    const { kind, data } = document;
    this.counts[kind]++;
    let accountIds: string[];
    try {
      accountIds = accountIdsOf(document);
    } catch {
      this.documentFaults.push(`The ${kind} ${(data as Match | null)?.id} is malformed.`);
      return;
    }
    for (const id of accountIds) this.#documents.add(String(id), document);
    if (kind === "room") this.roomIds.add(data?.id);
    if (kind === "contest") this.contests.set(data?.id, data);
    if (kind === "player" && !data.removing) this.#roomsInUse.add(roomOf(data));
    if ((kind === "contest" || kind === "match") && data?.room) this.#roomsWithPlay.add(data.room);
    if (kind !== "match") return;
    this.noteTableResult(data);
    if (isOpen(data)) this.openSeats.set(data.id, accountIds);
    if (data.play && !this.#games.find(data.game, data.rules))
      this.#missingRules.add(`"${data.game}" (rules ${data.rules})`);
    if (!replaysCorrectly(this.#games, data))
      this.documentFaults.push(`${matchLabel(data)}: does not replay to its stored result.`);
  }

  account(id: string): Account {
    return accountOf(id, this.#documents.get(id));
  }

  async *accounts(): AsyncGenerator<Account> {
    for await (const [id, documents] of this.#documents.entries()) yield accountOf(id, documents);
  }

  /** For documents that are all of one moment, as a backup's are. */
  async faults(): Promise<string[]> {
    const faults = [...this.unchecked, ...this.documentFaults, ...this.sharedFaults];
    for await (const account of this.accounts())
      for (const fault of accountFaults(this.#games, this.contests, account)) faults.push(fault);
    return faults;
  }

  close(): void {
    this.#documents.close();
  }
}
