import type * as z from "zod/mini";
import { CONTEST_ROUTES } from "./contests.ts";
import { DAILY_ROUTES } from "./daily.ts";
import { DICE_LAB_ROUTES } from "./dice-lab.ts";
import { HALL_ROUTES } from "./hall.ts";
import { MATCH_ROUTES } from "./matches.ts";
import { PLAYER_ROUTES } from "./players.ts";
import { REPORT_ROUTES } from "./reports.ts";
import { ROOM_ROUTES } from "./rooms.ts";
import type { Route } from "./route.ts";

/** Gives the gateway's routes, the handlers' validation, the OpenAPI document and the page's typed client. */
export const ROUTES = {
  ...PLAYER_ROUTES,
  ...MATCH_ROUTES,
  ...HALL_ROUTES,
  ...ROOM_ROUTES,
  ...CONTEST_ROUTES,
  ...DICE_LAB_ROUTES,
  ...DAILY_ROUTES,
  ...REPORT_ROUTES,
};

export type RouteKey = keyof typeof ROUTES;
type Part<Key extends RouteKey, Name extends string> =
  (typeof ROUTES)[Key] extends Record<Name, infer Schema> ? z.output<Schema> : undefined;
export type QueryOf<Key extends RouteKey> = Part<Key, "query">;
export type BodyOf<Key extends RouteKey> = Part<Key, "body">;
export type ReplyOf<Key extends RouteKey> = Part<Key, "reply">;

/** Unless a route has its own `maxBodyBytes`. */
export const MAX_BODY_BYTES = 4096;

/** How long the server works on a request before it answers 503. */
export const TIME_LIMIT_MS = 4500;
/** A host's request may add or delete a whole class. API Gateway waits 30 seconds. */
const HOST_TIME_LIMIT_MS = 25_000;

/** The table as a list, with each route's method, path and time limit. */
export const ROUTE_LIST = Object.entries<Route>(ROUTES).map(([key, route]) => {
  const [method, path] = key.split(" ") as [string, string];
  const timeLimitMs = route.handler === "host" ? HOST_TIME_LIMIT_MS : TIME_LIMIT_MS;
  return { ...route, key: key as RouteKey, method, path, timeLimitMs };
});

/** The page's build gives these to its client. */
export function longTimeLimits(): Record<string, number> {
  const slow = ROUTE_LIST.filter(({ timeLimitMs }) => timeLimitMs > TIME_LIMIT_MS);
  return Object.fromEntries(slow.map(({ key, timeLimitMs }) => [key, timeLimitMs]));
}
