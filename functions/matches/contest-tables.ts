// Finding a player the next free table of a race.

import type { BodyOf } from "../../shared/api/routes/index.ts";
import type { Contest } from "../../shared/contests/contest.ts";
import { idIn } from "../../shared/contests/contest.ts";
import type { Match, Report } from "../../shared/matches/match.ts";
import { createMatch, fewestSeats } from "../../shared/matches/opening.ts";
import { takeSeat } from "../../shared/matches/seating.ts";
import { playerIdOf } from "../../shared/names/name.ts";
import type { Player } from "../../shared/players/player.ts";
import { tableCounterKey } from "../contests/store.ts";
import type { Services } from "../core/services.ts";
import { roomUnchanged } from "../rooms/store.ts";
import { itemWith } from "../store/item.ts";
import { readData } from "../store/store.ts";
import { actOnMatch, readMatch } from "./actions.ts";
import { currentMatch } from "./deadlines.ts";
import { drawIdAndSeed, prepareOpening, refuseCompany } from "./seating.ts";
import type { ShownMatch } from "./shown-match.ts";

const hasSeatFor = ({ status, turnedAway }: Match, { name }: Player): boolean =>
  status === "waiting" && !turnedAway?.includes(playerIdOf(name));

/** A contest's tables are numbered by game and size, and their ids follow from that. So people who ask at once meet. */
export async function findTable(
  services: Services,
  contestId: string,
  player: Player,
  wanted: BodyOf<"POST /api/contests/{id}/tables">,
): Promise<ShownMatch> {
  const { store, now } = services;
  const own = player.matchId ? await currentMatch(services, player.matchId) : undefined;
  if (own?.contest === contestId && own.game === wanted.game.trim().toLowerCase()) return readMatch(services, own, 0);

  const { game, terms, bidder, newcomers } = await prepareOpening(services, player, wanted.game, contestId);
  refuseCompany(services, terms.contest);
  const { seats = fewestSeats(game, terms.contest), bid } = wanted;
  const kind = `${game.id} ${seats}`;
  // The counter may be behind. It only saves looking at tables that filled long ago.
  const counter = tableCounterKey(contestId, kind);
  for (let number = (await readData<number>(store, counter)) ?? 0; ; number++) {
    const id = idIn(terms.contest as Contest, kind, number);
    const table = await currentMatch(services, id);
    if (table && !hasSeatFor(table, player)) continue;
    if (table) return actOnMatch(services, table, () => takeSeat(game, table, bidder, bid, now()), { newcomers });

    const drawn = drawIdAndSeed(services, id);
    const open = (): Report => createMatch(game, bidder, { seats, bid, ...terms }, drawn, now());
    const opened = await actOnMatch(services, null, open, { newcomers });
    await store.write([{ item: itemWith(counter, number) }], roomUnchanged(terms.room));
    return opened;
  }
}
