import type { RouteKey } from "../routes/index.ts";
import type { Route } from "../routes/route.ts";
import { CONTEST_REFERENCE } from "./contests.ts";
import type { RouteReference } from "./describe.ts";
import { HALL_REFERENCE } from "./hall.ts";
import { MATCH_REFERENCE } from "./matches.ts";
import { PLAYER_REFERENCE } from "./players.ts";
import { REPORT_REFERENCE } from "./reports.ts";
import { ROOM_REFERENCE } from "./rooms.ts";

export const REFERENCE: Record<RouteKey, RouteReference> = {
  ...PLAYER_REFERENCE,
  ...MATCH_REFERENCE,
  ...HALL_REFERENCE,
  ...ROOM_REFERENCE,
  ...CONTEST_REFERENCE,
  ...REPORT_REFERENCE,
};

export const KEYS = "The key of a player, a host, the owner or a big screen. The owner's works wherever a host's does.";

function keyFor({ needsHostKey, needsKey, orHostKey, openTo }: Route): string {
  if (needsHostKey === "owner") return "It takes the owner's key.";
  if (needsHostKey) return "It takes the host's key.";
  if (needsKey) return orHostKey ? "It takes a player's key, or the host's." : "It takes a player's key.";
  return openTo ? "It needs no key." : "In a room that is `membersOnly`, it takes a member's key or the host's.";
}

/** Who may call a route, in sentences. They follow from the route table, so they cannot disagree with it. */
export function accessTo(route: Route): string[] {
  return [
    keyFor(route),
    ...(route.isBoard ? ["Where the house rule `showBoards` is false, only the host may read it."] : []),
    ...(route.headers?.["access-control-allow-origin"] ? ["Scripts on other sites may call it."] : []),
  ];
}

export const SUCCESSES: Record<number, string> = {
  200: "Done.",
  201: "Created.",
  202: "The job is unfinished. Send the same request again until it gives 200.",
  204: "No content.",
  304: "Nothing has changed since the `ETag` that was sent as `If-None-Match`.",
};
