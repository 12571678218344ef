import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { PARTY_GAME } from "../../../shared/formats/bunco-night/terms.ts";
import { go, place } from "../../client/router.ts";
import { ownerOf } from "../../state/match-feed.ts";
import { isOpen } from "../../state/match-memory.ts";

// How the rest of the page leads a player to their Bunco night.

/** A host at the desk, a projector and someone who is signing in are left where they are. */
const LED_FROM = ["", "play", "match", "replay", "tables", "leaderboard", "me"];

/** Its page tells of its players' matches itself. */
export const partyIsShown = signal(false);
/** Whoever walks away from one of these is not fetched back until the next round. */
export const tablesVisited = new Set<string>();

export const nightOf = ({ game, contest }: MatchReply): string | undefined =>
  game === PARTY_GAME ? `#/contest/${contest}` : undefined;

/** Goes to the night when this match is a table of it that waits for a player at this screen. */
export function useLeadToTable(match: MatchReply | undefined): void {
  const isAwaited = match && isOpen(match) && match.seats.some(({ house }, seat) => !house && ownerOf(match, seat));
  const night = isAwaited && !tablesVisited.has(match.id) && nightOf(match);
  useEffect(() => {
    if (night && LED_FROM.includes(place.peek().screen)) go(night);
  }, [night]);
}
