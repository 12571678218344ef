import type { Contest } from "../../shared/contests/contest.ts";
import type { Catalogue } from "../../shared/engine/catalogue.ts";
import type { Match } from "../../shared/matches/match.ts";
import { gameOf, isOpen, isScheduled } from "../../shared/matches/match.ts";
import { MAIN_ROOM, roomOf } from "../../shared/rooms/terms.ts";
import { replaysCorrectly } from "../matches/inspect.ts";
import type { Account } from "./checks.ts";
import { accountFaults, matchLabel, namesakeFaults } from "./checks.ts";
import { enteredResultFaults, miscountedTables } from "./contest-checks.ts";
import type { Document } from "./documents.ts";
import { isWellFormed } from "./documents.ts";
import { Groups } from "./groups.ts";

export const adviceOn = (missingRoomId: string): string =>
  `If it was deleted, erase what is left with: npx dice-hall delete-room ${missingRoomId}`;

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

/** Takes a hall's documents in any order, and sorts them by player in a temporary file. */
export class Inventory {
  readonly counts: Record<Document["kind"], number> = {
    player: 0,
    history: 0,
    match: 0,
    room: 0,
    contest: 0,
    entrant: 0,
  };
  /** The faults that show in one document alone. */
  readonly documentFaults: string[] = [];
  /** Who is seated in each open match. */
  readonly openSeats = new Map<string, string[]>();
  readonly roomIds = new Set([MAIN_ROOM]);
  readonly contests = new Map<string, Contest>();
  /** The rooms that players say they are in. */
  readonly #roomsInUse = new Set<string>();
  /** The rooms that contests and matches say they are in. */
  readonly #roomsWithPlay = new Set<string>();
  /** By a player's id, the documents of their account. */
  readonly #documents = new Groups<Document>();
  readonly #scheduledMatches = new Groups<Match>();
  /** By the hash of a name, the players who have it but have another id. */
  readonly #aliases = new Map<string, string[]>();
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

  /** The missing rooms that still have a contest or a match. The audit reports them, but they do not stop a backup. */
  get roomsWithLeftovers(): string[] {
    return [...this.#roomsWithPlay].filter((id) => !this.roomIds.has(id) && !this.#roomsInUse.has(id));
  }

  /** The scheduled matches whose contest has stored another result than theirs. */
  get miscountedTables(): string[] {
    const latest = (id: string): Match | undefined => this.#scheduledMatches.get(id).at(-1);
    return [...this.contests.values()].flatMap((contest) => miscountedTables(this.#games, contest, latest));
  }

  /** The faults that lie between documents, and are in no player's account. */
  get sharedFaults(): string[] {
    const miscounted = this.miscountedTables.map(
      (id) => `Match ${id} disagrees with the result that its contest noted.`,
    );
    return [...this.#missingRooms, ...miscounted, ...[...this.contests.values()].flatMap(enteredResultFaults)];
  }

  /** The ids of the players who share a name with another. */
  get namesakeIds(): string[] {
    return [...this.#aliases].flatMap(([nameId, ids]) => {
      const { player } = this.account(nameId);
      const holders = player && !player.nameId ? [nameId, ...ids] : ids;
      return holders.length > 1 ? holders : [];
    });
  }

  /** Keeps a scheduled match until its contest has been read too. */
  keepIfScheduled(match: Match): void {
    if (isScheduled(match)) this.#scheduledMatches.add(String(match.id), match);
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
    if (kind === "contest" && !isWellFormed(document))
      this.documentFaults.push(`The contest ${data?.id} is malformed.`);
    if (kind === "player" && data.nameId)
      this.#aliases.set(data.nameId, [...(this.#aliases.get(data.nameId) ?? []), data.id]);
    if (kind === "player" && !data.removing) this.#roomsInUse.add(roomOf(data));
    if ((kind === "contest" || kind === "match") && data?.room) this.#roomsWithPlay.add(data.room);
    if (kind !== "match") return;
    this.keepIfScheduled(data);
    if (isOpen(data)) this.openSeats.set(data.id, accountIds);
    if (data.play && !gameOf(this.#games, data)) this.#missingRules.add(`"${data.game}" (rules ${data.rules})`);
    if (!replaysCorrectly(this.#games, data))
      this.documentFaults.push(`${matchLabel(data)}: does not replay to its stored result.`);
  }

  account(id: string): Account {
    return accountOf(id, this.#documents.get(id));
  }

  async *accounts(): AsyncGenerator<Account> {
    for await (const [id, documents] of this.#documents.entries()) yield accountOf(id, documents);
  }

  /** Every fault. It is only right for documents that are all of one moment, as a backup's are. */
  async faults(): Promise<string[]> {
    const faults = [...this.unchecked, ...this.documentFaults, ...this.sharedFaults];
    faults.push(...namesakeFaults(this.namesakeIds.map((id) => this.account(id))));
    for await (const account of this.accounts())
      for (const fault of accountFaults(this.#games, this.contests, account)) faults.push(fault);
    return faults;
  }

  close(): void {
    this.#documents.close();
    this.#scheduledMatches.close();
  }
}
