import type { JSX } from "preact";
import { counted } from "../../../shared/engine/words.ts";
import { useNow } from "../../client/clock.ts";
import { Podium } from "../../features/big-screen/podium.tsx";
import type { FormatScreens } from "../../features/contests/format.ts";
import { listingOf } from "../../state/listings.ts";
import { BigScreenBracket } from "./bracket.tsx";
import { Final } from "./final.tsx";
import { type KnockoutContest, type KnockoutProps, pairingsIn, tablesAt } from "./knockout.ts";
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
  const isFresh = useNow(1000) - Date.parse(contest.endsAt ?? "") < LAST_LOOK_MS;
  const final = isFresh && contest.bracket.champion && finalOf(contest);
  return final || <Podium standings={contest.standings} describe={({ score }) => counted(score, "win")} />;
}

export default {
  tagline: ({ games }) => `A knockout at ${listingOf(games[0] ?? "").name}: win, and you go through`,
  Playing: (props) => (props.contest.realDice ? <RealPlaying {...props} /> : <Playing {...props} />),
  Finished,
} satisfies FormatScreens<KnockoutContest>["big-screen"];
