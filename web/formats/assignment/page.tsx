import type { JSX } from "preact";
import { queryString } from "../../client/api.ts";
import { Loaded } from "../../common/loaded.tsx";
import type { ContestProps } from "../../features/contests/format.ts";
import { ForPlayers } from "../../features/contests/join.tsx";
import { PageHeader } from "../../features/contests/page-parts.tsx";
import { accounts } from "../../state/accounts.ts";
import type { Assignment } from "./format.ts";
import { OwnWork, useWork } from "./own-work.tsx";
import { ClassProgress } from "./progress.tsx";

function PlayersHere({ contest }: { contest: Assignment }): JSX.Element {
  return (
    <section class="card stack">
      <Loaded from={useWork(contest, accounts.value)}>
        {(works) => works.map((work) => <OwnWork key={work.account.name} work={work} />)}
      </Loaded>
      <p class="muted">
        Only you and the host see your results. <a href="#/me">Your record</a> has each match.
      </p>
    </section>
  );
}

export default function AssignmentPage({ contest }: ContestProps<Assignment>): JSX.Element {
  const { id, room, screenKey, nextCursor } = contest;
  const isReadByHost = screenKey !== undefined;
  return (
    <div class="stack narrow">
      <PageHeader contest={contest} />
      {isReadByHost ? (
        <section class="card stack tight">
          <h2>Who has played</h2>
          <ClassProgress contest={contest} />
          {nextCursor && <a href={`#/contest/${id}${queryString({ cursor: nextCursor })}`}>Next</a>}
        </section>
      ) : (
        <ForPlayers room={room}>
          <PlayersHere contest={contest} />
        </ForPlayers>
      )}
    </div>
  );
}
