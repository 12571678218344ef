import { queryString } from "../../client/api.ts";
import { place } from "../../client/router.ts";

/** A replay that reviews this seat, and has a link back to the present report. */
export function replayLink(matchId: string, seat?: number, step?: number): string {
  const { query } = place.value;
  return `#/replay/${matchId}${queryString({ step, seat, report: query.toString() })}`;
}
