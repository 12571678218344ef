import type { JSX } from "preact";
import { useNow } from "../../client/clock.ts";
import { Podium } from "../../features/big-screen/podium.tsx";
import type { FormatScreens } from "../../features/contests/format.ts";
import { listingOf } from "../../state/listings.ts";
import { BigScreenBracket } from "./bracket.tsx";
import { Final } from "./final.tsx";
import { type KnockoutContest, type KnockoutProps, pairingsIn, roundTitle, tablesAt } from "./knockout.ts";
import { WhenNext } from "./news.tsx";
import { RealPlaying } from "./real-big-screen.tsx";

/** The room gets this long to see how the final ended, before the podium. */
const LAST_LOOK_MS = 5000;

/** Undefined unless the final has a match to show. */
function finalOf(contest: KnockoutContest): JSX.Element | undefined {
  const { bracket } = contest;
  const [pairing] = pairingsIn(bracket, bracket.rounds);
  const matchId = pairing && tablesAt(contest, bracket.rounds, pairing).at(-1)?.matchId;
  return matchId ? <Final bracket={bracket} pairing={pairing} matchId={matchId} /> : undefined;
}

function Playing({ contest }: KnockoutProps): JSX.Element {
  return (
    finalOf(contest) ?? (
      <div class="knockout-playing">
        <BigScreenBracket bracket={contest.bracket} />
        <div class="knockout-status">
          <WhenNext contest={contest} />
          <p>{contest.bracket.stillIn.length} still in</p>
        </div>
      </div>
    )
  );
}

function Finished({ contest }: KnockoutProps): JSX.Element {
  const { bracket, standings } = contest;
  const describe = ({ reached }: { reached: number }): string =>
    reached > bracket.rounds ? "Champion" : roundTitle(bracket, reached);
  const isFresh = useNow(1000) - Date.parse(contest.endsAt ?? "") < LAST_LOOK_MS;
  const final = isFresh && bracket.champion && finalOf(contest);
  return final || <Podium standings={standings} describe={describe} hidesScores />;
}

export default {
  tagline: ({ games }) => `A knockout at ${listingOf(games[0] ?? "").name}: win, and you go through`,
  Playing: (props) => (props.contest.realDice ? <RealPlaying {...props} /> : <Playing {...props} />),
  Finished,
} satisfies FormatScreens<KnockoutContest>["big-screen"];
