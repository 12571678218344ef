// A race's scoresheet is a tally of its entrants: their scores, and the faces that they have rolled. Unlike the index of
// standings, it never lags. Each entrant adds about 80 bytes to one of its parts.

import type { Contest } from "../../shared/contests/contest.ts";
import type { Entrant } from "../../shared/contests/entrant.ts";
import type { RollCounts } from "../../shared/dice-lab/roll-counts.ts";
import { withCountsReplaced } from "../../shared/dice-lab/roll-counts.ts";
import { requireRoom, roomUnchanged } from "../rooms/store.ts";
import type { Store, Update, Write } from "../store/store.ts";
import type { PartChange, TallyPlace } from "../store/tally.ts";
import { completeMark, isComplete, partsOf, readTally, tallyWrites, writesTo } from "../store/tally.ts";
import { contestKey, entrantsOf, entrantWrite } from "./store.ts";

export type Score = Pick<Entrant, "id" | "name" | "score" | "played" | "removed" | "exit">;

interface Part {
  scores: Score[];
  rolls: RollCounts;
}

export const scoresheetPlace = (contestId: string): TallyPlace<Part> => ({
  partition: contestKey(contestId).pk,
  empty: { scores: [], rolls: {} },
});

/** A removed player's rolls are left out, as they are from the CSV file, which can no longer find their matches. */
const countsOf = ({ rolls = {}, removed }: Entrant): RollCounts => (removed ? {} : rolls);

/** Replaces the row `before`, if the part has it, with `after`, if there is one. */
function replacing(id: string, before: Entrant | null, after?: Entrant): PartChange<Part> {
  function change({ scores, rolls }: Part): Part {
    const others = scores.filter((each) => each.id !== id);
    const counted = before && others.length < scores.length ? countsOf(before) : {};
    if (!after) return { scores: others, rolls: withCountsReplaced(rolls, counted, {}) };
    const { name, score, played, removed, exit } = after;
    return {
      scores: [...others, { id, name, score, played, removed, exit }],
      rolls: withCountsReplaced(rolls, counted, countsOf(after)),
    };
  }
  return [id, change];
}

/** What must be written together with new entrants of one contest, or with their new scores. */
export async function scoresheetWrites(store: Store, updates: readonly Update<Entrant>[]): Promise<Write[]> {
  const changes = updates.map(({ before, after }) => replacing(after.id, before, after));
  return updates[0] ? tallyWrites(store, scoresheetPlace(updates[0].after.contestId), changes) : [];
}

/** Saves a row under a new id, and deletes the old one in the same write. */
export async function moveEntrant(store: Store, before: Entrant, after: Entrant): Promise<void> {
  const changes = [replacing(before.id, before), replacing(after.id, null, after)];
  const totals = await tallyWrites(store, scoresheetPlace(before.contestId), changes);
  await store.move(entrantWrite({ before, after: before }), [entrantWrite({ before: null, after }), ...totals]);
}

/** A contest that an import or an earlier version stored gets its scoresheet at the first reading. */
export async function readScoresheet(store: Store, contest: Contest): Promise<Part[]> {
  const tally = await readTally(store, scoresheetPlace(contest.id));
  if (isComplete(tally)) return partsOf(tally);
  // The tally is read before the rows. Whatever changes one of them later changes its part, and fails this write.
  const changes = (await entrantsOf(store, contest.id)).map((entrant) => replacing(entrant.id, entrant, entrant));
  const room = await requireRoom(store, contest.room);
  await store.write([...writesTo(tally, changes), { item: completeMark(tally) }], roomUnchanged(room));
  return readScoresheet(store, contest);
}

export async function scoresIn(store: Store, contest: Contest): Promise<Score[]> {
  return (await readScoresheet(store, contest)).flatMap(({ scores }) => scores);
}
