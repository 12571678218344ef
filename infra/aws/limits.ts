// The throttles of both gateways, and the table's caps. They bound what a stranger can cost the owner, so each is only as
// high as a class needs. The figures are for one class, and grow with `playersAtOnce`.

import type { RouteKey } from "../../shared/api/routes/index.ts";
import type { CheckedProps } from "./options.ts";

const CLASS_SIZE = 30;

/**
 * Requests a second to the routes that every pupil may call again and again. Never remove or rename a route that is
 * listed here: CloudFormation is known to leave its settings behind, and then fails the stage's next update.
 */
const BUSY_ROUTES = {
  "POST /api/matches/{id}/moves": 60,
  // Where sockets are blocked, each page polls its match, and the big screen polls every table.
  "GET /api/matches/{id}": 45,
  // Each page reads a list again after a change notice, which may come every second. Two contests may be on.
  "GET /api/contests/{id}": 80,
  "GET /api/rooms/{id}/dice": 35,
  "GET /api/leaderboard": 35,
  "GET /api/rooms/{id}/daily": 35,
  // Tables reads both those that wait and those in play.
  "GET /api/matches": 60,
  // These lists seldom change, but are polled every four seconds where sockets are blocked.
  "GET /api/rooms/{id}/contests": 20,
  "GET /api/rooms/{id}/season": 10,
  // The shortest match takes a pupil about three seconds.
  "POST /api/matches": 13,
  "POST /api/matches/{id}/rematch": 13,
  "POST /api/contests/{id}/tables": 13,
  "POST /api/matches/{id}/seats": 10,
  "POST /api/matches/{id}/autoplay": 5,
  "POST /api/matches/{id}/leave": 5,
  // A page reads these as a match is set up, and the player again at its end.
  "GET /api/hall": 13,
  "GET /api/me": 27,
  // A result asks who could come to a rematch, and again when someone does.
  "GET /api/matches/{id}/seats": 25,
} satisfies Partial<Record<RouteKey, number>>;
const OTHER_ROUTES = 2;
const SOCKET_ROUTES = { $connect: 1, $default: 45 };
/** The socket's stage may count posts to followers against its default throttle. */
const POSTS = 400;
const TABLE_UNITS = { reads: 1000, writes: 650 };

/** A burst costs next to nothing, so it lets everyone click at once, several times over. */
const BURST = 200;
const REGISTRATION_BURST = 60;
/** An account's quotas in the smaller AWS regions. A stage may not exceed them. */
const [LARGEST_RATE, LARGEST_BURST] = [2500, 1250];

export interface Throttle {
  rateLimit: number;
  burstLimit: number;
}

export interface StageLimits {
  usual: Throttle;
  /** As CloudFormation takes a stage's `RouteSettings`, which the CDK passes on unchanged. */
  routeSettings: Record<string, { ThrottlingRateLimit: number; ThrottlingBurstLimit: number }>;
}

const classesIn = ({ playersAtOnce = CLASS_SIZE }: CheckedProps): number => playersAtOnce / CLASS_SIZE;

function throttleAt(rateLimit: number, classBurst: number, options: CheckedProps): Throttle {
  const burst = Math.max(2 * rateLimit, classBurst * classesIn(options));
  return { rateLimit, burstLimit: Math.min(LARGEST_BURST, Math.ceil(burst)) };
}

const scaled = (classRate: number, options: CheckedProps): number =>
  Math.min(LARGEST_RATE, Math.ceil(classRate * classesIn(options)));

const throttleFor = (classRate: number, options: CheckedProps): Throttle =>
  throttleAt(options.throttleRate ?? scaled(classRate, options), BURST, options);

function settingsOf({ rateLimit, burstLimit }: Throttle): StageLimits["routeSettings"][string] {
  return { ThrottlingRateLimit: rateLimit, ThrottlingBurstLimit: burstLimit };
}

function settingsFor(classRates: Record<string, number>, options: CheckedProps): StageLimits["routeSettings"] {
  const entries = Object.entries(classRates).map(([route, rate]) => [route, settingsOf(throttleFor(rate, options))]);
  return Object.fromEntries(entries);
}

export function httpLimits(options: CheckedProps): StageLimits {
  const registration = settingsOf(throttleAt(options.registrationRate, REGISTRATION_BURST, options));
  return {
    usual: throttleFor(OTHER_ROUTES, options),
    routeSettings: { ...settingsFor(BUSY_ROUTES, options), ["POST /api/players" satisfies RouteKey]: registration },
  };
}

export function socketLimits(options: CheckedProps): StageLimits {
  const posts = Math.max(scaled(POSTS, options), options.throttleRate ?? 0);
  return { usual: throttleAt(posts, BURST, options), routeSettings: settingsFor(SOCKET_ROUTES, options) };
}

/** The most units a second. A high `throttleRate` raises them too, or the table would refuse what the gateway let in. */
export function tableLimits(options: CheckedProps): { maxReadRequestUnits: number; maxWriteRequestUnits: number } {
  const movesOfAClass = BUSY_ROUTES["POST /api/matches/{id}/moves"];
  const classes = Math.max(classesIn(options), (options.throttleRate ?? 0) / movesOfAClass);
  // DynamoDB refuses a cap above its quota for a table.
  const unitsFor = (units: number): number => Math.min(40_000, Math.ceil(units * classes));
  return { maxReadRequestUnits: unitsFor(TABLE_UNITS.reads), maxWriteRequestUnits: unitsFor(TABLE_UNITS.writes) };
}
