import type { JSX } from "preact";
import type { StandingReply } from "../../../shared/api/replies/contests.ts";
import { FittedName } from "./fitted.tsx";
import { usePage } from "./paging.ts";

export const RANKING_ROWS = 15;

/** A player who is not ranked has only a name. */
type Row = Pick<StandingReply, "name"> & Partial<StandingReply>;

/** One column of standings, paged if there are more rows than fit. */
export function Ranking({ rows }: { rows: readonly Row[] }): JSX.Element {
  return (
    <ol class="big-screen-ranking">
      {usePage(rows, RANKING_ROWS).map(({ place, name, score }, row) => (
        <li key={`${row} ${name}`} class={place ? undefined : "unranked"}>
          <span data-rank={place ?? ""}>{place ?? "–"}</span>
          <FittedName>{name}</FittedName>
          <b key={score}>{score}</b>
        </li>
      ))}
    </ol>
  );
}
