import type { JSX } from "preact";
import type { FormatScreens, HostedContestProps, SettingsProps } from "../../features/contests/format.ts";
import { ContestStandings } from "../../features/contests/standings.tsx";
import { Unranked } from "../../features/contests/summary.tsx";
import { OneGame } from "../../features/desk/contests/game-options.tsx";
import { MoreSettings } from "../../features/desk/contests/more-settings.tsx";
import { DeskRound } from "../../features/real-dice/desk.tsx";
import { type KnockoutContest, type KnockoutProps, roundTitle } from "./knockout.ts";
import { WhenNext } from "./news.tsx";
import { realRoundOf } from "./real-round.ts";
import { RoundList } from "./round-list.tsx";

function Settings(props: SettingsProps): JSX.Element {
  return (
    <>
      <OneGame {...props} />
      <MoreSettings {...props} />
    </>
  );
}

function Results({ contest }: KnockoutProps): JSX.Element {
  if (!contest.startedAt) return <Unranked contest={contest} />;
  return (
    <>
      {contest.status === "finished" ? <ContestStandings contest={contest} /> : <WhenNext contest={contest} />}
      {/* With real dice, the tables in play are already listed above. */}
      <RoundList contest={contest} isFolded={contest.realDice && realRoundOf(contest).awaited > 0} />
    </>
  );
}

function RealTables(props: HostedContestProps<KnockoutContest>): JSX.Element {
  const { bracket } = props.contest;
  return <DeskRound {...props} round={realRoundOf(props.contest)} heading={roundTitle(bracket, bracket.round)} />;
}

export default { Settings, Results, RealTables } satisfies FormatScreens<KnockoutContest>["desk"];
