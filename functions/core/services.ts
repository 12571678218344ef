import { TIME_LIMIT_MS } from "../../shared/api/routes/index.ts";
import type { Contest } from "../../shared/contests/contest.ts";
import type { Catalogue } from "../../shared/engine/catalogue.ts";
import type { Match } from "../../shared/matches/match.ts";
import { Deadline, retryConflicts } from "../store/retry.ts";
import type { Store } from "../store/store.ts";
import type { ContestFormatOf } from "./contest-format.ts";
import type { LogLine } from "./log.ts";

export const DEFAULT_TITLE = "Dice Hall";

/** The part of `Services` that needs no database. A Lambda function that uses only this loads no SDK. */
export interface Settings {
  log(line: LogLine): void;
  games: Catalogue;
  title: string;
  joinCode: string | undefined;
  /** A local hall's address, for other devices on its network. */
  address?(): string | undefined;
  /** The owner can download a backup from the desk. Only a local hall offers that. */
  servesBackups?: boolean;
}

/** The open sockets: API Gateway's on AWS, and the server's own in a local hall. */
export interface Sockets {
  /** False if the socket is gone. */
  post(socketId: string, text: string): Promise<boolean>;
  close(socketId: string): Promise<void>;
  /** The longest that a request waits for its pushes. Lambda freezes a function at its reply; a server need not wait. */
  waitMs: number;
}

/** Everything that the handlers depend on. `createServices` fills in the defaults. */
export interface Services extends Settings {
  store: Store;
  formats: readonly ContestFormat[];
  now(): number;
  randomBytes(count: number): Uint8Array;
  /** The open matches that this process last wrote. They may be stale, so they only ever lead to a conditional write. */
  remembered: Map<string, Match>;
  /** Without them, as in an owner's command, nothing is pushed. */
  sockets: Sockets | undefined;
  /** Ends all that a closed socket followed. */
  forgetSocket(services: Services, socketId: string): Promise<void>;
  /** By topic, the time of the latest change notice that this process knows of. */
  noticeTimes: Map<string, number>;
  /** How long to work on a job, and whether to wait while another request has it. */
  slice: { ms: number; waitsForTurn: boolean };
}

export type ContestFormat<Own extends Contest = Contest> = ContestFormatOf<Services, Own>;

export function settingsWithDefaults(options: Pick<Settings, "games"> & Partial<Settings>): Settings {
  return {
    log: options.log ?? ((line) => process.stdout.write(`${JSON.stringify(line)}\n`)),
    games: options.games,
    title: options.title || DEFAULT_TITLE,
    joinCode: options.joinCode || undefined,
    address: options.address,
    servesBackups: options.servesBackups,
  };
}

export function randomHex({ randomBytes }: Services, bytes: number): string {
  return Buffer.from(randomBytes(bytes)).toString("hex");
}

/** Runs `work`, and again after each conflict, for as long as a request may take. */
export function withinTimeLimit<Needs extends Settings & Partial<Services>, Result>(
  services: Needs,
  work: (services: Needs) => Promise<Result>,
  limitMs = TIME_LIMIT_MS,
): Promise<Result> {
  const deadline = new Deadline(limitMs);
  const timed = { ...services, store: services.store?.until(deadline) };
  return deadline.enforce(retryConflicts({ deadline }, () => work(timed)));
}
