// Nobody is in two running contests with rounds at once, since each would seat them.

import type { Contest } from "../../shared/contests/contest.ts";
import type { Guest } from "../../shared/contests/rounds.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import { listed } from "../../shared/engine/words.ts";
import { currentContest, formatOf } from "../contests/progress.ts";
import { contestsIn } from "../contests/store.ts";
import type { Services } from "../core/services.ts";

const CONTESTS_CHECKED = 100;
const MOST_NAMED = 5;

export async function refuseIfInAnother(services: Services, { id, room }: Contest, guests: Guest[]): Promise<void> {
  const playerIds = guests.map(({ playerId }) => playerId);
  for (const summary of await contestsIn(services.store, room, CONTESTS_CHECKED)) {
    const { scheduling } = formatOf(services, summary);
    // The list may lag, so one that it shows as waiting may have begun.
    if (!scheduling || summary.id === id || summary.status === "finished") continue;
    const other = await currentContest(services, summary.id);
    if (other?.status !== "playing") continue;
    const names = scheduling.stillIn(other).flatMap(({ playerId, name }) => (playerIds.includes(playerId) ? name : []));
    if (!names.length) continue;
    const who = names.length > MOST_NAMED ? `${names.length} of these people` : listed(names);
    const detail = `${who} ${names.length > 1 ? "are" : "is"} still playing in “${other.title}”. That must end first, or go on without them.`;
    throw new Refusal("already_playing", detail);
  }
}
