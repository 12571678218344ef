import type { MatchReply } from "../../shared/api/replies/matches.ts";
import { type Contest, idIn } from "../../shared/contests/contest.ts";
import type { Match, Report } from "../../shared/matches/match.ts";
import { createMatch } from "../../shared/matches/opening.ts";
import { takeSeat } from "../../shared/matches/seating.ts";
import { playerIdOf } from "../../shared/names/name.ts";
import type { Player } from "../../shared/players/player.ts";
import { type Hall, randomHex } from "../hall.ts";
import { currentMatch } from "../ledger.ts";
import { actOnMatch, readMatch } from "../match-actions.ts";
import { opening } from "../seating.ts";

interface Wish {
  game: string;
  seats?: number;
  bid?: unknown;
}

const hasSeatFor = ({ status, turnedAway }: Match, { name }: Player): boolean =>
  status === "waiting" && !turnedAway?.includes(playerIdOf(name));

/** Tables of one kind are numbered, and their ids follow from that, so people who ask at once meet at the same one. */
export async function findTable(hall: Hall, contestId: string, player: Player, wish: Wish): Promise<MatchReply> {
  const own = player.matchId ? await currentMatch(hall, player.matchId) : undefined;
  if (own?.contest === contestId && own.game === wish.game.trim().toLowerCase()) return readMatch(hall, own, 0);

  const { game, terms, bidder, newcomers } = await opening(hall, player, wish.game, contestId);
  const { seats = game.minSeats, bid } = wish;
  const kind = `${game.id} ${seats}`;
  for (let number = await hall.store.contests.tableNumber(contestId, kind); ; number++) {
    const id = idIn(terms.contest as Contest, kind, number);
    const table = await currentMatch(hall, id);
    if (table && !hasSeatFor(table, player)) continue;
    if (table) return actOnMatch(hall, table, () => takeSeat(game, table, bidder, bid, hall.now()), { newcomers });

    const drawn = { id, seed: randomHex(hall, 32) };
    const open = (): Report => createMatch(game, bidder, { seats, bid, ...terms }, drawn, hall.now());
    const opened = await actOnMatch(hall, null, open, { newcomers });
    await hall.store.contests.setTableNumber(terms.room, contestId, kind, number);
    return opened;
  }
}
