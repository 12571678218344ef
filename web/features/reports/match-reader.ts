import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { call, codeOf } from "../../client/api.ts";

/** A new AWS account runs ten functions at once, and the class needs some. */
const AT_ONCE = 4;
/**
 * On AWS, a hall for one class allows 200 reads of matches in a burst, and then 45 a second. A report keeps below both,
 * so that players who are playing are not turned away.
 */
const BURST = 160;
const PAUSE_MS = 50;

/** When the reads so far would end, if each took one pause. A read waits once that is more than a burst away. */
let busyUntil = 0;

/** Reads a match with all its events. Undefined if the hall no longer has it. */
export async function readPaced(id: string, token: string): Promise<MatchReply | undefined> {
  busyUntil = Math.max(busyUntil, performance.now()) + PAUSE_MS;
  const wait = busyUntil - performance.now() - BURST * PAUSE_MS;
  if (wait > 0) await new Promise((resume) => setTimeout(resume, wait));
  return call("GET /api/matches/{id}", { id, token, query: { after: 0 } }).catch((error) =>
    codeOf(error) === "match_not_found" ? undefined : Promise.reject(error),
  );
}

/** Works on a few things at a time. A failure ends only its own lane, so the rest are done before it is thrown. */
export async function fewAtOnce<Thing>(things: readonly Thing[], work: (thing: Thing) => Promise<void>): Promise<void> {
  const queue = things.values();
  const lanes = Array.from({ length: AT_ONCE }, async () => {
    for (const thing of queue) await work(thing);
  });
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
}
