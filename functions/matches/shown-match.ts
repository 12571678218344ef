// The only place that adds a hidden hand to a reply. What goes to several sockets has the type `Broadcast`, which a
// seat's own reply does not fit. tests/functions/matches/hidden-hands.test.ts checks that nothing else gives a hand away.

import { earlierBeats, type MatchReply, type PublicMatchReply, showMatch } from "../../shared/api/replies/matches.ts";
import { legalMovesOf } from "../../shared/engine/dealer.ts";
import type { Game } from "../../shared/engine/game.ts";
import type { Beat } from "../../shared/engine/play.ts";
import { type Match, type Report, seatOf } from "../../shared/matches/match.ts";

/** A match as everyone may see it, and as each of its players may. */
export interface ShownMatch {
  toAll: PublicMatchReply;
  /** Only for a caller whose key has been checked. It is `toAll` for anyone who has no hidden hand here. */
  toPlayer(playerId: string | undefined): MatchReply;
}

/** The seat whose own view this player gets, if any. Whoever leaves gets it no more, since the house plays it on. */
export function seatShownTo(game: Game | undefined, match: Match, playerId: string | undefined): number | undefined {
  const seat = playerId === undefined ? -1 : seatOf(match, playerId);
  const control = match.play?.controls[seat];
  return game?.seatView && control && !control.left ? seat : undefined;
}

function showToSeat(game: Game, { match: { play }, beats }: Report, toAll: PublicMatchReply, seat: number): MatchReply {
  const seatViewAt = (state: unknown): unknown => game.seatView?.(state, seat) ?? null;
  const earlier = earlierBeats(beats);
  return {
    ...toAll,
    seat,
    seatView: seatViewAt(play?.state),
    legalMoves: play?.turn === seat ? [...legalMovesOf(game, play.state)] : [],
    beats: toAll.beats.map((beat, index) => ({ ...beat, seatView: seatViewAt((earlier[index] as Beat).state) })),
  };
}

/** Makes every seat's reply at once, so that a state which its game cannot show is found before it is saved. */
export function showToEach(game: Game | undefined, report: Report): ShownMatch {
  const toAll = showMatch(game, report);
  const own = new Map<string | undefined, MatchReply>();
  for (const { player } of report.match.seats) {
    const seat = seatShownTo(game, report.match, player?.id);
    if (game && seat !== undefined) own.set(player?.id, showToSeat(game, report, toAll, seat));
  }
  return { toAll, toPlayer: (playerId) => own.get(playerId) ?? toAll };
}
