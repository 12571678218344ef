import type { JSX } from "preact";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import { TimeLeft } from "../contests/time-left.tsx";
import { Ranking, ROWS, type Row } from "./ranking.tsx";
import { Side } from "./side.tsx";

const FEW = 10;

/** A running contest for chips or wins. The leaders stay put, while beyond thirty the others take turns. */
export function Race({ contest }: { contest: ContestReply }): JSX.Element {
  const { standings, unranked, endsAt, format, minutes } = contest;
  const rows: Row[] = [...standings, ...unranked.map((name) => ({ name }))];
  return (
    <div class="wall-playing">
      <div class={`wall-columns ${rows.length > FEW ? "" : "few"}`}>
        <Ranking rows={rows.slice(0, ROWS)} />
        {rows.length > ROWS && <Ranking rows={rows.slice(ROWS)} />}
      </div>
      <Side contest={contest}>
        <p class={`wall-clock ${(minutes ?? 0) < 60 ? "" : "hours"}`}>{endsAt && <TimeLeft until={endsAt} />}</p>
        <p>
          {rows.length} playing for {format}
        </p>
      </Side>
    </div>
  );
}
