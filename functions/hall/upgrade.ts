import type { Match } from "../../shared/matches/match.ts";
import { matchOf, matchWrites } from "../matches/store.ts";
import type { Item } from "../store/item.ts";
import { findNote, saveNote } from "../store/notes.ts";
import { Conflict } from "../store/retry.ts";
import type { Store } from "../store/store.ts";

const ITEMS_PER_SWEEP = 2000;
const DONE = "done";

function oldCancelledMatch(item: Item): Match | undefined {
  if (item.sk !== "match" || item.format >= 3) return;
  try {
    const match = matchOf(item);
    return match.status === "cancelled" ? match : undefined;
  } catch {
    // An unreadable match is left for the audit to name.
    return;
  }
}

/**
 * Format 1 put cancelled matches in no queue, and format 2 in no list of contents. One pass over the table, a part at
 * each sweep, writes them again.
 */
export async function rewriteOldCancelledMatches(store: Store): Promise<void> {
  const progress = await findNote(store, "upgrade-3");
  if (progress === DONE) return;
  let seen = 0;
  for await (const item of store.scan(progress ? JSON.parse(progress) : undefined)) {
    const match = oldCancelledMatch(item);
    if (match) {
      await store.write(matchWrites(store, { before: match, after: match })).catch((error) => {
        // The other write has put it in the new format too.
        if (!(error instanceof Conflict)) throw error;
      });
    }
    if (++seen === ITEMS_PER_SWEEP) return saveNote(store, "upgrade-3", JSON.stringify({ pk: item.pk, sk: item.sk }));
  }
  await saveNote(store, "upgrade-3", DONE);
}
