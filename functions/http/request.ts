import type { BodyOf, QueryOf, RouteKey } from "../../shared/api/routes/index.ts";
import { MAX_BODY_BYTES, ROUTE_LIST, type ROUTES } from "../../shared/api/routes/index.ts";
import type { Contest } from "../../shared/contests/contest.ts";
import { parse, Refusal } from "../../shared/core/refusal.ts";
import type { Match } from "../../shared/matches/match.ts";
import type { Room } from "../../shared/rooms/room.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import type { HostKey, Key } from "../core/keys.ts";
import { findHostKey, readHostKey, readKey } from "../core/keys.ts";

/** The part of an HTTP API (v2) event that the hall reads. */
export interface ApiEvent {
  /** API Gateway has decoded its percent signs already. */
  rawPath: string;
  rawQueryString?: string;
  headers?: Record<string, string | undefined>;
  body?: string;
  isBase64Encoded?: boolean;
  requestContext: { requestId?: string; http: { method: string } };
}

/** What a request or a follow is about. A request about a room may narrow that to one of its contests. */
export type Target = ({ match: string } | { contest: string } | { room: string; contest?: string }) & {
  isBoard?: boolean;
  /** The name of the player whom it asks about. */
  player?: string;
};

/** As whom the caller was let in. A host's `id` is that of their key's room, and a screen's that of its room. */
export interface Reader {
  kind: "anyone" | "member" | "host" | "screen";
  id: string;
}

/** The id of the player who is reading, if the check of access took them for one. */
export const playerOf = ({ kind, id }: Reader): string | undefined => (kind === "member" ? id : undefined);

/** What the check of access has read: the target as it is stored, and who is asking. */
export interface Admission {
  reader: Reader;
  room: Room;
  match?: Match;
  contest?: Contest;
}

export const seesBoards = ({ room, reader }: Admission): boolean => room.rules.showBoards || reader.kind === "host";

/** A route that declares `openTo` skips the check of access, and so its handler gets no `Admission`. */
type Admitted<Route extends RouteKey> = (typeof ROUTES)[Route] extends { openTo: string }
  ? unknown
  : Admission &
      (Route extends `${string} /api/matches/{id}${string}` ? { match: Match } : unknown) &
      (Route extends `${string} /api/contests/{id}${string}` ? { contest: Contest } : unknown);

export type Request<Route extends RouteKey> = Input<Route> & Admitted<Route>;

export interface Input<Route extends RouteKey = RouteKey> {
  /** The one variable part of the path: a name or an id. */
  param: string;
  key: (typeof ROUTES)[Route] extends { orHostKey: true }
    ? Key | undefined
    : (typeof ROUTES)[Route] extends { needsKey: true }
      ? Key
      : undefined;
  hostKey: (typeof ROUTES)[Route] extends { needsHostKey: string } ? HostKey : HostKey | undefined;
  query: QueryOf<Route>;
  body: BodyOf<Route>;
  /** Whether the caller already holds the reply with this ETag. */
  has(etag: string): boolean;
}

const PATTERNS = ROUTE_LIST.map((route) => ({
  route,
  pattern: new RegExp(`^${route.key.replace(".", "\\.").replace(/\{\w+\}/, "([^/]+)")}$`),
}));

export type FoundRoute = { route: (typeof ROUTE_LIST)[number]; param: string };

export function findRoute({ rawPath, requestContext }: ApiEvent): FoundRoute | undefined {
  const line = `${requestContext.http.method} ${rawPath}`;
  for (const { route, pattern } of PATTERNS) {
    const found = pattern.exec(line);
    if (found) return { route, param: found[1] ?? "" };
  }
}

function readJson(bytes: Buffer): unknown {
  // Windows PowerShell writes UTF-16. `trim` drops the byte-order mark of either encoding.
  const text = bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf16le" : "utf8").trim();
  try {
    return text ? JSON.parse(text) : {};
  } catch {
    throw new Refusal("invalid_request", "The body is not valid JSON. Check its quotes, commas and braces.");
  }
}

/** Whether a route that takes either key has been sent a host's. */
export const isHostInstead = ({ orHostKey }: { orHostKey?: true }, authorization?: string): boolean =>
  !!orHostKey && !!findHostKey(authorization);

export function readRequest(event: ApiEvent, { route, param }: FoundRoute): Input {
  const { headers = {}, rawQueryString } = event;
  const bytes = Buffer.from(event.body ?? "", event.isBase64Encoded ? "base64" : "utf8");
  const { maxBodyBytes = MAX_BODY_BYTES } = route;
  if (bytes.length > maxBodyBytes) throw new Refusal("too_large", `Send a body of at most ${maxBodyBytes} bytes.`);
  return {
    param,
    key: isHostInstead(route, headers.authorization) ? undefined : route.needsKey && readKey(headers.authorization),
    hostKey: (route.needsHostKey ? readHostKey : findHostKey)(headers.authorization),
    query:
      route.query &&
      parse(route.query, Object.fromEntries(new URLSearchParams(rawQueryString)), "invalid_request", "The query"),
    body: route.body && parse(route.body, readJson(bytes), "invalid_request", "The body"),
    // The header may list several tags, and a tag is marked weak where a reply may be compressed.
    has(etag: string): boolean {
      return headers["if-none-match"]?.includes(etag) ?? false;
    },
  } as Input;
}

/** A route is about what its path names, or else about the room in its query, or else about the main hall. */
export function targetOf({ route, param }: FoundRoute, { query }: Input): Target {
  const { room = MAIN_ROOM, contest, player } = (query ?? {}) as Partial<Record<"room" | "contest" | "player", string>>;
  const about = { isBoard: route.isBoard, player: route.path.includes("{name}") ? param : player };
  if (route.path.startsWith("/api/matches/{id}")) return { match: param };
  if (route.path.startsWith("/api/contests/{id}")) return { contest: param, ...about };
  return { room: route.path.startsWith("/api/rooms/{id}") ? param : room, contest, ...about };
}

/** The big screen may give its key in the query, in place of the header. */
export function authorizationOf({ headers }: ApiEvent, { query }: Input): string | undefined {
  const { screen } = (query ?? {}) as { screen?: string };
  return screen === undefined ? headers?.authorization : `Bearer ${screen}`;
}

/** Whether what is shown depends on who asks, so that no cache may keep it. */
export const dependsOnReader = ({ room, match, contest }: Omit<Admission, "reader">): boolean =>
  room.rules.membersOnly || !room.rules.showBoards || !!(match ?? contest)?.private;
