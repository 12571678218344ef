import type { JSX } from "preact";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { Dealer } from "../../../shared/engine/dealer.ts";
import { scoresOf } from "../../../shared/engine/outcome.ts";
import { useLoad } from "../../client/use-live.ts";
import { loadRulesOf } from "../../common/game-rules.ts";
import { Loaded } from "../../common/loaded.tsx";

const HOUSE_ALONE = [{ name: "House 1", bid: 0, holder: "house" }] as const;

/** The house plays for the most points, so its game on the same seed is best play. Null if the rules are missing. */
async function bestScoreOn(match: MatchReply): Promise<number | null> {
  const { options, seed } = match;
  const game = (await loadRulesOf(match))?.game;
  if (!game || !seed) return null;
  return scoresOf(game, new Dealer(game, { options, seed, seats: HOUSE_ALONE }, null).play)?.[0] ?? null;
}

/** For a daily whose day is over. */
export default function BestPlay({ match }: { match: MatchReply }): JSX.Element {
  const isBeaten = (best: number): boolean => !match.seats[0]?.left && (match.scores?.[0] ?? 0) > best;
  return (
    <Loaded from={useLoad(() => bestScoreOn(match), [match.id])}>
      {(best) =>
        best !== null && (
          <p>
            Best play would have scored <b>{best}</b> with these dice.
            {isBeaten(best) && " It cannot see the next roll, so a lucky choice can beat it."}
          </p>
        )
      }
    </Loaded>
  );
}
