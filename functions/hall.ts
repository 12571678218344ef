import { randomBytes } from "node:crypto";
import type { Catalogue } from "../shared/engine/catalogue.ts";
import type { Match } from "../shared/matches/match.ts";
import type { LogLine } from "./log.ts";
import type { Sockets } from "./push/sockets.ts";
import { Deadline, REQUEST_PATIENCE_MS, retryConflicts } from "./store/retry.ts";
import type { Store } from "./store/store.ts";

export const DEFAULT_TITLE = "Dice Hall";

export type { LogLine };

/** All that the catalogue needs. Without a store, its function loads no SDK. */
export interface HallSettings {
  log(line: LogLine): void;
  games: Catalogue;
  title: string;
  joinCode: string | undefined;
  /** Of a local hall, for other devices on its network. */
  address?(): string | undefined;
  /** A local hall does, to its owner. */
  servesBackups?: boolean;
}

/** All that the handlers take from the world outside. */
export interface Hall extends HallSettings {
  store: Store;
  now(): number;
  randomBytes(count: number): Uint8Array;
  /** The open matches that this function last wrote. They may be stale, so they only ever lead to a conditional write. */
  remembered: Map<string, Match>;
  /** Without them, as in a command, nothing is pushed. */
  sockets: Sockets | undefined;
  /** When this function last knew a topic's followers to have had their hint. */
  topicsSeenAt: Map<string, number>;
}

export type HallOptions = Pick<Hall, "store" | "games"> & Partial<Omit<Hall, "topicsSeenAt">>;

export function settingsWithDefaults(options: Pick<HallSettings, "games"> & Partial<HallSettings>): HallSettings {
  return {
    log: options.log ?? ((line) => process.stdout.write(`${JSON.stringify(line)}\n`)),
    games: options.games,
    title: options.title || DEFAULT_TITLE,
    joinCode: options.joinCode || undefined,
    address: options.address,
    servesBackups: options.servesBackups,
  };
}

export function openHall(options: HallOptions): Hall {
  return {
    ...settingsWithDefaults(options),
    store: options.store,
    now: options.now ?? Date.now,
    randomBytes: options.randomBytes ?? randomBytes,
    remembered: options.remembered ?? new Map(),
    sockets: options.sockets,
    topicsSeenAt: new Map(),
  };
}

export function randomHex(hall: Hall, bytes: number): string {
  return Buffer.from(hall.randomBytes(bytes)).toString("hex");
}

/** Runs `work`, again after each conflict, for as long as a request may take. */
export function withinDeadline<Needs extends HallSettings & Partial<Hall>, Result>(
  hall: Needs,
  work: (hall: Needs) => Promise<Result>,
  patienceMs = REQUEST_PATIENCE_MS,
): Promise<Result> {
  const deadline = new Deadline(patienceMs);
  const timedHall = { ...hall, store: hall.store?.until(deadline) };
  return deadline.enforce(retryConflicts(() => work(timedHall), deadline));
}
