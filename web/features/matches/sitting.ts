import { useLayoutEffect } from "preact/hooks";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { accountOf, holdResults, profileOf } from "../../state/accounts.ts";
import { ownerOf } from "../../state/match-feed.ts";
import { isOpen } from "../../state/match-memory.ts";
import { forgetSittings, noteSitting, sittings } from "../../state/own-matches.ts";

/** Keeps the rest of the page in step with the match on the screen, whose telling may be `behind`. */
export function useSittings(match: MatchReply, behind: boolean): void {
  const { id, seats } = match;
  const unfolding = behind || isOpen(match);
  const playing = unfolding ? seats.flatMap((_, seat) => ownerOf(match, seat)?.name ?? []) : [];
  const told = sittings.value.filter(
    (each) => each.id === id && !playing.includes(each.name) && profileOf(accountOf(each.name))?.matchId !== id,
  );

  useLayoutEffect(() => {
    for (const name of playing) noteSitting(name, id);
    return holdResults(playing);
  }, [playing.join("\n")]);
  // A later effect would be dropped if the player left the screen at once.
  useLayoutEffect(() => forgetSittings((each) => told.includes(each)));
}
