import type { JSX } from "preact";
import type { FormatScreens, SettingsProps } from "../../features/contests/format.ts";
import { ContestStandings } from "../../features/contests/standings.tsx";
import { Unranked } from "../../features/contests/summary.tsx";
import { MoreSettings } from "../../features/desk/contest-form.tsx";
import { OneGame } from "../../features/desk/contest-options.tsx";
import type { KnockoutContest, KnockoutProps } from "./knockout.ts";
import { WhenNext } from "./news.tsx";
import { RoundList } from "./round-list.tsx";

function Settings(props: SettingsProps): JSX.Element {
  return (
    <>
      <OneGame {...props} />
      <MoreSettings {...props} summary="Countdown and season" />
    </>
  );
}

function Results({ contest }: KnockoutProps): JSX.Element {
  if (!contest.startedAt) return <Unranked contest={contest} />;
  return (
    <>
      {contest.status === "finished" ? <ContestStandings contest={contest} /> : <WhenNext contest={contest} />}
      <RoundList contest={contest} />
    </>
  );
}

export default { Settings, Results } satisfies FormatScreens<KnockoutContest>["desk"];
