import solvers from "built:solvers";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { whoMayHaveHints } from "../../../shared/coach/hinting.ts";
import { onDemand } from "../../common/loaded.tsx";
import { accountAt } from "../../state/accounts.ts";

export const Hints = onDemand(() => import("./hints.tsx"));
export const Review = onDemand(() => import("./review.tsx"));

/** With more than two seats there is no single best way to win, but there is one to score the most points. */
const isCoached = ({ game, playable, seatCount }: MatchReply): boolean =>
  playable && solvers.has(game) && (seatCount <= 2 || !!solvers.get(game)?.hasScores);

/** While the board is `behind`, the hints stay although the match may be over: their going would give that away. */
export function offersHints(match: MatchReply, behind: boolean): boolean {
  return isCoached(match) && !!accountAt(match, whoMayHaveHints(behind ? { ...match, status: "playing" } : match));
}

export function offersReview(match: MatchReply): boolean {
  // A daily has no seed until its day is over, and its review waits until then too.
  return isCoached(match) && match.status === "finished" && match.seed !== null;
}
