import { useLayoutEffect } from "preact/hooks";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { serverNow } from "../../client/clock.ts";
import { accountOf, holdResults, profileOf } from "../../state/accounts.ts";
import { ownerOf } from "../../state/match-feed.ts";
import { isOpen } from "../../state/match-memory.ts";
import { mayChange } from "../../state/match-pace.ts";
import { changeOwnMatches, ownMatches, trackOwnMatch } from "../../state/own-matches.ts";
import { roundOf } from "../contests/rounds.tsx";
import { peopleIn } from "./people.ts";

// Notes which of their matches' endings this browser's players have been shown.

export const mayHaveRematch = (match: MatchReply): boolean => peopleIn(match).length > 1 && !roundOf(match);

/** Ends the notice of how a match went for these players. It is still followed while a rematch may be asked for. */
export function noteEndSeen(match: MatchReply, names: string[]): void {
  const mayBeAsked = mayHaveRematch(match) && mayChange(match, serverNow());
  changeOwnMatches((each) => {
    if (each.id !== match.id || each.seen || !names.includes(each.name)) return each;
    return mayBeAsked && match.seats.some(({ name }) => name === each.name) ? { ...each, seen: true } : undefined;
  });
}

/**
 * Until this screen has shown the match's end, keeps its players' new chips off the rest of the page.
 * After that, drops the notice that would report the end again.
 */
export function useOwnMatchTracking(match: MatchReply, behind: boolean): void {
  const { id, seats } = match;
  const isRunning = behind || isOpen(match);
  const playing = isRunning ? seats.flatMap((_, seat) => ownerOf(match, seat)?.name ?? []) : [];
  const ended = ownMatches.value.filter(
    (each) => each.id === id && !playing.includes(each.name) && profileOf(accountOf(each.name))?.matchId !== id,
  );

  useLayoutEffect(() => {
    for (const name of playing) trackOwnMatch(name, id);
    return holdResults(playing);
  }, [playing.join("\n")]);
  // A layout effect, since a plain one would never run if the player left the screen at once.
  useLayoutEffect(() =>
    noteEndSeen(
      match,
      ended.map(({ name }) => name),
    ),
  );
}
