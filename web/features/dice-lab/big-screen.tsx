import type { ComponentChildren, JSX } from "preact";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import { TOTALS } from "../../../shared/dice-lab/die-kinds.ts";
import { Bars } from "./bars.tsx";
import { useContestLab } from "./subject.ts";
import { rollsIn } from "./words.ts";

/** A contest's chart for the big screen. Until a roll has been counted, it shows `children` instead. */
export function BigScreenChart({
  contest,
  children,
}: {
  contest: ContestReply;
  children: ComponentChildren;
}): JSX.Element {
  const dice = useContestLab(contest.room, contest.id).value?.dice ?? [];
  const totals = dice.find(({ kind }) => kind === TOTALS);
  // If every roll was one of a pair of dice, as in Maxi, charts the totals instead of the faces.
  const finding = totals && totals.rolls * 2 === dice[0]?.rolls ? totals : dice[0];
  if (!finding) return <>{children}</>;
  // "Ordinary" means little without the sentence after it, for which there is no room.
  const [gist] = finding.verdict.split(".");
  return (
    <figure class="big-screen-panel big-screen-chart">
      <Bars finding={finding} />
      <figcaption>
        {rollsIn(finding)}. {gist === "Ordinary" ? "They look fair" : gist}.
      </figcaption>
    </figure>
  );
}
