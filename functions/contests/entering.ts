import { type Contest, contestOver, isTimeUp } from "../../shared/contests/contest.ts";
import { newEntrant } from "../../shared/contests/entrant.ts";
import { addGuest } from "../../shared/formats/bunco-night/seating.ts";
import type { Player } from "../../shared/players/player.ts";
import { inBatches } from "../batches.ts";
import type { Hall } from "../hall.ts";
import { announceChange } from "../push/announce.ts";
import { forgetInContest } from "./forgetting.ts";
import { changeContest, contestWithId } from "./record.ts";

const AT_ONCE = 16;

async function member({ store }: Hall, id: string): Promise<Player | undefined> {
  const player = await store.player(id);
  return player?.removing ? undefined : player;
}

/** The player is written back unchanged, so that no row can come after their removal and keep their name. */
async function addEntrant(hall: Hall, contest: Contest, id: string): Promise<void> {
  const [player, known] = await Promise.all([member(hall, id), hall.store.contests.entrant(contest.id, id)]);
  if (!player || known) return;
  const entrant = { before: null, after: newEntrant(contest, player) };
  await hall.store.save([{ before: player, after: player, entrant }]);
}

/** Each is read again afterwards, since a removal may have looked at the guest list just before they were on it. */
async function addGuests(hall: Hall, contest: Contest, before: Party, playerIds: string[]): Promise<Contest> {
  const players = await Promise.all(playerIds.map((id) => member(hall, id)));
  const party = players.filter((player) => player !== undefined).reduce(addGuest, before);
  if (party === before) return contest;
  const changed = await changeContest(hall, contest, { party });
  await inBatches(playerIds, AT_ONCE, async (id) => {
    if (await member(hall, id)) return;
    await hall.store.retrying(async () => forgetInContest(hall, await contestWithId(hall, contest.id), id));
  });
  return changed;
}

/** Whoever is in already stays as they are, and whoever has been removed stays out. */
export async function enter(hall: Hall, contest: Contest, playerIds: string[]): Promise<Contest> {
  if (isTimeUp(contest, hall.now())) throw contestOver();
  if (contest.party) return addGuests(hall, contest, contest.party, playerIds);
  await inBatches(playerIds, AT_ONCE, (id) => hall.store.retrying(() => addEntrant(hall, contest, id)));
  await announceChange(hall, { follow: "contest", id: contest.id });
  return contest;
}
