import type { JSX } from "preact";
import type { StandingReply } from "../../../shared/api/replies/contests.ts";
import { Name } from "../../ui/name.tsx";
import { usePage } from "./pages.ts";

export const ROWS = 15;

/** Someone who has not played has only a name. */
export type Row = Pick<StandingReply, "name"> & Partial<StandingReply>;

/** One column of standings. More than it holds take turns. */
export function Ranking({ rows }: { rows: readonly Row[] }): JSX.Element {
  return (
    <ol class="wall-ranking">
      {usePage(rows, ROWS).map(({ place, name, score }, row) => (
        <li key={`${row} ${name}`} class={place ? undefined : "unranked"}>
          <span data-rank={place ?? ""}>{place ?? "–"}</span>
          <Name>{name}</Name>
          <b key={score}>{score}</b>
        </li>
      ))}
    </ol>
  );
}
