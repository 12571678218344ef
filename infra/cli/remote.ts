// Calls to a running hall, as any outside program would make them.
import { type ReplyOf, ROUTES, type RouteKey } from "../../shared/api/routes/index.ts";

export const TIMEOUT_MS = 15_000;

/** The hall answered, but not with a success. `code` is that of its problem, if it sent one. */
export class Refused extends Error {
  readonly code?: string;

  constructor(message: string, code?: string) {
    super(message);
    this.code = code;
  }
}

export const headersFor = (token?: string): Record<string, string> =>
  token ? { authorization: `Bearer ${token}` } : {};

export async function request(url: URL, init: RequestInit = {}): Promise<Response> {
  try {
    return await fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
  } catch (error) {
    const { code, message } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    throw new Error(`Cannot reach ${url.origin}: ${message || code}`);
  }
}

/** Calls a route and returns its reply. Throws unless the status is a success and the reply fits the route's schema. */
export async function call<Key extends RouteKey>(
  hall: URL,
  route: Key,
  { id = "", query = "", token, body }: { id?: string; query?: string; token?: string; body?: object } = {},
): Promise<ReplyOf<Key>> {
  const [method, path] = route.replace("{id}", id).split(" ");
  const headers = {
    ...headersFor(token),
    ...(body && { "content-type": "application/json" }),
  };
  const response = await request(new URL(`${path}${query}`, hall), { method, headers, body: JSON.stringify(body) });
  const reply = await response.json().catch(() => undefined);
  if (!response.ok) {
    const detail = reply?.detail ?? reply?.message ?? response.statusText;
    throw new Refused(`${method} ${path} answered ${response.status}: ${detail}`, reply?.code);
  }
  if (!ROUTES[route].reply.safeParse(reply).success)
    throw new Error(
      `${method} ${path} did not answer as a hall does. If it is an older hall, use its own version's command.`,
    );
  return reply;
}
