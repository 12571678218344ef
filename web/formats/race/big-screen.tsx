import type { JSX } from "preact";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import { Podium } from "../../features/big-screen/podium.tsx";
import { RANKING_ROWS, Ranking } from "../../features/big-screen/ranking.tsx";
import { Side } from "../../features/big-screen/side.tsx";
import type { FormatScreens } from "../../features/contests/format.ts";
import { ENDING } from "../../features/contests/summary.tsx";
import { TimeLeft } from "../../features/contests/time-left.tsx";
import { ProgressBar } from "../../ui/progress-bar.tsx";
import { describeScore, scoreUnit } from "./format.ts";
import "./big-screen.css";

/** Up to this many players are drawn larger. */
const FEW = 10;

/** The first column holds the leaders, and stays still. The second pages through everyone else. */
function Playing({ contest }: { contest: ContestReply }): JSX.Element {
  const { standings, unranked, endsAt, minutes, progress } = contest;
  const rows = [...standings, ...unranked.map((name) => ({ name }))];
  return (
    <div class="big-screen-playing">
      <div class={`race-columns ${rows.length > FEW ? "" : "few"}`}>
        <Ranking rows={rows.slice(0, RANKING_ROWS)} />
        {rows.length > RANKING_ROWS && <Ranking rows={rows.slice(RANKING_ROWS)} />}
      </div>
      <Side contest={contest}>
        <p class={`race-clock ${(minutes ?? 0) < 60 ? "" : "hours"}`}>{endsAt && <TimeLeft until={endsAt} />}</p>
        {progress ? (
          <ProgressBar label={ENDING} progress={progress} />
        ) : (
          <p>{`${rows.length} playing for ${scoreUnit(contest)}s`}</p>
        )}
      </Side>
    </div>
  );
}

export default {
  tagline({ minutes, chips }) {
    const time = minutes === 1 ? "one minute" : `${minutes} minutes`;
    return chips ? `${chips} chips each. Who has most after ${time}?` : `Who wins most matches in ${time}?`;
  },
  Playing,
  Finished: ({ contest }) => (
    <Podium standings={contest.standings} describe={({ score }) => describeScore(contest, score)} />
  ),
} satisfies FormatScreens["big-screen"];
