import { signal } from "@preact/signals";
import type { Problem } from "../../shared/api/replies/fields.ts";
import type { BodyOf, QueryOf, ReplyOf, RouteKey } from "../../shared/api/routes/index.ts";
import { setClock } from "./clock.ts";
import { waitOrWake } from "./wake.ts";

const ATTEMPTS = 5;
/** A throttled request has not run, so it is safe to retry more often. A new AWS account runs only ten at once. */
const ATTEMPTS_WHEN_FULL = 15;
/** Throttling counts as a lost connection only after no request at all has been answered for this long. */
const SILENCE_MS = 20_000;
const FIRST_PAUSE_MS = 400;
const LONGEST_PAUSE_MS = 3200;
const TIMEOUT_MS = 15_000;
/** A slow route's timeout is the server's own time limit, and this much more for the network. */
const NETWORK_MS = 5000;

/** False from a failed attempt until the server answers again. A 429 or 503 counts as failure only if it persists. */
export const connected = signal(true);

/** The latest key that the server refused as unauthorized. */
export const refusedKey = signal("");

export class ApiError extends Error {
  /** The server's problem details. Empty if no reply came from it. */
  readonly problem: Partial<Problem>;

  constructor(message: string, problem: Partial<Problem> = {}) {
    super(message);
    this.problem = problem;
  }
}

/** True if the server has refused a request, so that it had no effect, and would refuse it again. */
export const isRefusal = (error: unknown): boolean =>
  error instanceof ApiError && (error.problem.status ?? 500) < 500 && error.problem.status !== 429;

export const codeOf = (error: unknown): string | undefined => (error as ApiError | undefined)?.problem?.code;

export interface Parts<Key extends RouteKey> {
  id?: string;
  /** The server ignores `stamp`. It makes the URL unique, so that the CDN does not answer from its cache. */
  query?: Partial<Record<keyof NonNullable<QueryOf<Key>> | "stamp", string | number | undefined>>;
  body?: BodyOf<Key>;
  token?: string;
  /** An earlier reply. Its ETag is sent, and it is returned again if the server answers 304. */
  known?: ReplyOf<Key>;
}

const etags = new WeakMap<object, string>();
let answeredAt = 0;

export function queryString(query: Record<string, unknown> = {}): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null);
  return given.length ? `?${new URLSearchParams(given as string[][])}` : "";
}

/** Calls a route, and tries again after a lost reply, a 429 or a 5xx. */
export async function call<Key extends RouteKey>(key: Key, parts: Parts<Key> = {}): Promise<ReplyOf<Key>> {
  const { id = "", query, body, token, known } = parts;
  const [method, path] = key.split(" ") as [string, string];
  const url = path.replace(/{\w+}/, encodeURIComponent(id)) + queryString(query);
  const etag = known && etags.get(known);
  const headers = { ...(token && { authorization: `Bearer ${token}` }), ...(etag && { "if-none-match": etag }) };

  const timeoutMs = Math.max(TIMEOUT_MS, (LONG_TIME_LIMITS[key] ?? 0) + NETWORK_MS);
  const askedAt = Date.now();
  let failures = 0;
  for (let attempt = 1; ; attempt++) {
    let response: Response | undefined;
    let reply: Partial<Problem> | undefined;
    try {
      const signal = AbortSignal.timeout(timeoutMs);
      response = await fetch(url, { method, headers, body: JSON.stringify(body), cache: "no-store", signal });
      reply = response.status === 304 ? (known as object) : await response.json();
    } catch {
      // A network error, a cut-off body or a proxy's HTML page leaves `reply` undefined, which is handled below.
    }
    const status = response?.status ?? 0;
    const transient = status === 429 || status >= 500 || (status < 400 && !reply);
    const busy = reply && (status === 429 || status === 503);
    const gatewayFull = busy && !reply?.code;
    if (!gatewayFull) failures++;
    if (!transient) answeredAt = Date.now();
    const isLast = failures === ATTEMPTS || attempt === ATTEMPTS_WHEN_FULL;
    const looksDown = gatewayFull ? Date.now() - Math.max(answeredAt, askedAt) > SILENCE_MS : failures > 1;
    if (!busy || looksDown || isLast) connected.value = !transient;
    if (token && reply?.code === "unauthorized") refusedKey.value = token;
    if (response && reply && status < 400) {
      // Only these routes set the clock, because the others may come from a cache with an old Date header.
      if (/matches|contests/.test(path)) setClock(response.headers.get("date"));
      etags.set(reply, response.headers.get("etag") ?? "");
      return reply as ReplyOf<Key>;
    }
    if (!transient || isLast) {
      const fallback =
        status < 400 ? "The hall is not answering. Check your connection." : "The hall cannot do that now. Try again.";
      throw new ApiError(reply?.plain ?? reply?.detail ?? fallback, reply ?? {});
    }
    const retryAfter = Math.min(10, Number(response?.headers.get("retry-after")) || 0) * 1000;
    const pause =
      Math.max(retryAfter, Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** (attempt - 1))) * (1 + Math.random());
    await (response ? new Promise((resume) => setTimeout(resume, pause)) : waitOrWake(pause));
  }
}
