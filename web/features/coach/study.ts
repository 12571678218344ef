import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import type { FinishedMatch } from "../../../shared/coach/review.ts";
import { reenact } from "../../../shared/engine/check.ts";
import type { MatchEvent } from "../../../shared/engine/story.ts";
import { loadRulesOf } from "../../common/game-rules.ts";
import { askSolver } from "./ask.ts";

/** Replays a match in the browser, since the server sends only its latest views. Undefined without its rules. */
export async function replayed(
  match: MatchReply,
  story: readonly MatchEvent[],
): Promise<ReturnType<typeof reenact> | undefined> {
  const rules = await loadRulesOf(match);
  return rules && reenact(rules.game, match, story);
}

/** Asks the solver about each position of a finished match. Null if the match cannot be reviewed exactly. */
export async function study(match: MatchReply, story: readonly MatchEvent[]): Promise<FinishedMatch | null> {
  const replay = await replayed(match, story);
  if (replay?.play.turn !== null) return null;
  const { events, beats } = replay;
  const { advice, oneWinner } = await askSolver(match, beats);
  const { seatCount, winners, scores } = match;
  // One seat's chance gives the other's only if one of the two must win. Points need no such thing.
  const isInPoints = advice[0]?.some((choice) => "points" in choice);
  return isInPoints || seatCount === 1 || (seatCount === 2 && oneWinner)
    ? { events, beats, advice, winners, scores }
    : null;
}
