import type { Catalogue } from "../../shared/engine/catalogue.ts";
import type { Match } from "../../shared/matches/match.ts";
import { isOpen, isSettled } from "../../shared/matches/match.ts";
import { isMatchRow } from "../../shared/players/history.ts";
import type { Player } from "../../shared/players/player.ts";
import { lastRowOf } from "../../shared/players/player.ts";
import { findContest, findEntrant } from "../contests/store.ts";
import { inBatches } from "../core/batches.ts";
import type { Services } from "../core/services.ts";
import { findMatch } from "../matches/store.ts";
import { findPlayer, readHistory } from "../players/store.ts";
import { Damaged, TooNew } from "../store/item.ts";
import type { Store } from "../store/store.ts";
import type { Account } from "./checks.ts";
import { accountFaults, namesakeFaults } from "./checks.ts";
import { contestIdsOf } from "./contest-checks.ts";
import type { Document } from "./documents.ts";
import { identityOf } from "./documents.ts";
import { type Inventory, seatedIds } from "./inventory.ts";

const MOST_ROUNDS = 200;
const READS_AT_ONCE = 32;

/** The scan has already reported any item that cannot be read. */
function ignoreUnreadable(error: unknown): void {
  if (!(error instanceof Damaged || error instanceof TooNew)) throw error;
}

/**
 * A scan is no snapshot: it may see a player before a match and the match after it. So an account that does not add up
 * is read again, as is any other that the new reading changes, until each adds up or shows the same faults twice.
 */
export class Reconciler {
  /** The newer documents that replace those of the scan, by `identityOf`. Null for one that has been deleted. */
  readonly changes = new Map<string, Document | null>();
  readonly #store: Store;
  readonly #games: Catalogue;
  readonly #scanned: Inventory;
  readonly #accounts = new Map<string, Account>();
  readonly #toCheck = new Set<Account>();
  readonly #newestMatches = new Map<string, Match>();

  constructor({ store, games }: Pick<Services, "store" | "games">, scanned: Inventory) {
    this.#games = games;
    this.#store = store;
    this.#scanned = scanned;
  }

  /** Keeps a scanned account for another reading, if it does not add up. */
  check(account: Account): void {
    if (!this.#faultsOf(account).length) return;
    this.#accounts.set(account.id, account);
    this.#toCheck.add(account);
  }

  /** Reads again what it must, and gives the faults that remain. */
  async finish(): Promise<string[]> {
    // The scan may have seen a player before their name was corrected, and another who took it afterwards.
    const namesakes = this.#scanned.namesakeIds.map((id) => this.#accounts.get(id) ?? this.#scanned.account(id));
    for (const account of namesakes) this.#accounts.set(account.id, account);
    await inBatches(namesakes, READS_AT_ONCE, (account) => this.#readAgain(account).catch(ignoreUnreadable));
    await this.#recheckAccounts();
    // The scan may have seen a scheduled match before its end, and the contest after it.
    await this.#readMatches(new Set(this.#scanned.miscountedTables));
    await this.#recheckAccounts();
    return [
      ...[...this.#accounts.values()].flatMap((account) => this.#faultsOf(account)),
      ...namesakeFaults(namesakes),
    ];
  }

  #faultsOf(account: Account): string[] {
    return accountFaults(this.#games, this.#scanned.contests, account);
  }

  async #recheckAccounts(): Promise<void> {
    const lastFindings = new Map<Account, string>();
    for (let round = 0; round < MOST_ROUNDS && this.#toCheck.size; round++) {
      const toRead: Account[] = [];
      for (const account of this.#toCheck) {
        const faults = this.#faultsOf(account);
        const finding = JSON.stringify([account.player?.version, account.entrants.size, faults]);
        if (faults.length && finding !== lastFindings.get(account)) toRead.push(account);
        lastFindings.set(account, finding);
      }
      this.#toCheck.clear();
      await inBatches(toRead, READS_AT_ONCE, (account) => this.#readAgain(account).catch(ignoreUnreadable));
    }
  }

  async #readAgain(account: Account): Promise<void> {
    const { id, player: earlier } = account;
    this.#toCheck.add(account);
    const player = await findPlayer(this.#store, id);
    const wasRemoved = !player || (earlier !== undefined && player.registeredAt !== earlier.registeredAt);
    account.player = player;
    this.changes.set(`player ${id}`, player ? { kind: "player", data: player } : null);
    if (wasRemoved) await this.#dropErasedRows(account);

    // Open matches come straight after the player, to leave them the least time to change.
    const mayHaveChanged = [...account.matches.values()].filter((match) => isOpen(match) || wasRemoved);
    const matchIds = new Set(mayHaveChanged.map((match) => match.id));
    if (player?.matchId) matchIds.add(player.matchId);
    await Promise.all([this.#readMatches(matchIds, account), this.#readEntrants(account)]);
    if (!player) return;

    await this.#readMissingRows(player, account);
    const unexplained = account.rows.filter(isMatchRow).filter(({ matchId }) => {
      const match = account.matches.get(matchId);
      return !match || !isSettled(match, id);
    });
    await this.#readMatches(new Set(unexplained.map(({ matchId }) => matchId)), account);
  }

  async #readEntrants({ id, entrants, matches }: Account): Promise<void> {
    const { contests } = this.#scanned;
    await inBatches(contestIdsOf(entrants, matches.values()), READS_AT_ONCE, async (contestId) => {
      const entrant = await findEntrant(this.#store, contestId, id);
      if (entrant) entrants.set(contestId, entrant);
      else entrants.delete(contestId);
      this.changes.set(`entrant ${contestId} ${id}`, entrant ? { kind: "entrant", data: entrant } : null);

      const contest = contests.has(contestId) ? undefined : await findContest(this.#store, contestId);
      if (!contest) return;
      contests.set(contestId, contest);
      this.changes.set(`contest ${contestId}`, { kind: "contest", data: contest });
    });
  }

  async #dropErasedRows(account: Account): Promise<void> {
    const last = account.rows.reduce((highest, { number }) => Math.max(highest, number), 0);
    if (!last) return;
    const stored = new Set((await readHistory(this.#store, account.id, last, last)).map((row) => JSON.stringify(row)));
    const erased = account.rows.filter((row) => !stored.has(JSON.stringify(row)));
    for (const data of erased) this.changes.set(identityOf({ kind: "history", data }), null);
    account.rows = account.rows.filter((row) => stored.has(JSON.stringify(row)));
  }

  /** A history row never changes, so only those that the scan missed are read. */
  async #readMissingRows(player: Player, { rows }: Account): Promise<void> {
    const last = lastRowOf(player);
    const known = new Set(rows.map(({ number }) => number));
    let firstMissing = 1;
    while (known.has(firstMissing)) firstMissing++;
    if (!Number.isInteger(last) || firstMissing > last) return;
    for (const data of await readHistory(this.#store, player.id, last, last - firstMissing + 1)) {
      if (known.has(data.number)) continue;
      rows.push(data);
      this.changes.set(identityOf({ kind: "history", data }), { kind: "history", data });
    }
  }

  #readMatches(ids: Set<string>, account?: Account): Promise<void> {
    return inBatches(ids, READS_AT_ONCE, (id) =>
      findMatch(this.#store, id).then((match) => this.#replaceMatch(id, match, account), ignoreUnreadable),
    );
  }

  /** Puts the match in the account of everyone whom it seats, and takes it from those whom it no longer does. */
  #replaceMatch(id: string, match: Match | undefined, readFor?: Account): void {
    const known = this.#newestMatches.get(id) ?? readFor?.matches.get(id);
    if (match && !Array.isArray(match.seats)) return;
    if (match && known && match.version <= known.version) return;
    if (match) this.#newestMatches.set(id, match);
    if (match) this.#scanned.keepIfScheduled(match);
    this.changes.set(`match ${id}`, match ? { kind: "match", data: match } : null);

    const seated = seatedIds(match);
    const seatedBefore = [...seatedIds(known), ...(this.#scanned.openSeats.get(id) ?? [])];
    for (const playerId of new Set([...seated, ...seatedBefore])) {
      const account = this.#accounts.get(playerId) ?? this.#scanned.account(playerId);
      if (match && seated.includes(playerId)) account.matches.set(id, match);
      else account.matches.delete(id);
      this.#accounts.set(playerId, account);
      this.#toCheck.add(account);
    }
  }
}
