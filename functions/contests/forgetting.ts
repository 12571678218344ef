import { type Contest, isTimeUp } from "../../shared/contests/contest.ts";
import { changeEntrant, WITHDRAWN } from "../../shared/contests/entrant.ts";
import { removeGuest } from "../../shared/contests/rounds.ts";
import { REMOVED_NAME } from "../../shared/contests/terms.ts";
import { type Hall, randomHex } from "../hall.ts";
import { announceChange } from "../push/announce.ts";
import { changeContest } from "./record.ts";

// Taking a removed player out of a contest. They keep a place only if it had ended, and a later namesake
// inherits nothing.

/** Also those at which a seat was only kept for them, which their history does not name. */
export function partyMatchesOf(contest: Contest, playerId: string): string[] {
  if (!contest.party) return [];
  const guest = guestIndexOf(contest.party, playerId);
  return contest.party.rounds.flatMap((tables, index) => {
    const table = tables.findIndex(({ seats }) => seats.includes(guest)) + 1;
    return table ? tableMatchId(contest, { round: index + 1, table }) : [];
  });
}

export async function forgetInContest(hall: Hall, contest: Contest, playerId: string): Promise<void> {
  const hasEnded = isTimeUp(contest, hall.now());
  if (contest.party) {
    const party = removeGuest(contest.party, playerId, hasEnded);
    if (party !== contest.party) await changeContest(hall, contest, { party });
    return;
  }
  const entrant = await hall.store.contests.entrant(contest.id, playerId);
  if (!entrant) return;
  const result = hasEnded || entrant.closed ? { closed: true as const } : WITHDRAWN;
  const nameless = changeEntrant(entrant, { id: randomHex(hall, 16), name: REMOVED_NAME, removed: true, ...result });
  await hall.store.contests.saveEntrant(entrant, nameless);
  await announceChange(hall, { follow: "contest", id: contest.id });
}
