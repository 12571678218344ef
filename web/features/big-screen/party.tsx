import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import { ROUNDS_IN_A_SET } from "../../../shared/formats/bunco-night/terms.ts";
import { Die } from "../../ui/art/dice.tsx";
import { TimeLeft } from "../contests/time-left.tsx";
import { BuncoCheer } from "./bunco.tsx";
import { useTables } from "./follow-tables.ts";
import { Side } from "./side.tsx";
import { ringBell } from "./sound.tsx";
import { LiveTables, NextTables } from "./tables.tsx";
import "./party.css";

type Progress = NonNullable<ContestReply["party"]>;

function Bell(): JSX.Element {
  return (
    <svg class="wall-bell" viewBox="0 0 40 40" role="img" aria-label="The bell">
      <path d="M20 2a3 3 0 0 1 3 3c7 2 8 8 8 14s2 8 5 11v2H4v-2c3-3 5-5 5-11s1-12 8-14a3 3 0 0 1 3-3M15 34h10a5 5 0 0 1-10 0" />
    </svg>
  );
}

function Call({ party, bell }: { party: Progress; bell: boolean }): JSX.Element {
  const { nextTables, nextRoundAt } = party;
  if (!bell) return <p class="wall-call">The bell rings when a team at the head table reaches 21</p>;
  return (
    <p class="wall-call rung" role="status">
      <Bell />
      {!nextTables && "The bell! Finish your turn"}
      {nextTables && (nextRoundAt ? "Change tables!" : "A break. These are the next tables")}
      {nextTables && nextRoundAt && <TimeLeft until={nextRoundAt} />}
    </p>
  );
}

/** A running Bunco night. */
export function Party({ contest, party }: { contest: ContestReply; party: Progress }): JSX.Element {
  const { round, rounds, target, nextTables } = party;
  const tables = contest.tables?.filter((table) => table.round === round) ?? [];
  const matches = useTables(tables.map(({ matchId }) => matchId));
  // The head table's own match tells of it a second or two before the contest does.
  const bell = party.bell || matches[0]?.status === "finished";

  const lastRung = useRef(bell ? round : 0);
  useEffect(() => {
    if (!bell || lastRung.current === round) return;
    lastRung.current = round;
    ringBell();
  }, [bell, round]);

  return (
    <div class="wall-playing">
      <div class="wall-party">
        <Call party={party} bell={bell} />
        {nextTables ? (
          <NextTables tables={tables} next={nextTables} />
        ) : (
          <LiveTables tables={tables} matches={matches} />
        )}
      </div>
      <Side contest={contest}>
        <h2>{nextTables ? `Next: round ${round + 1}` : `Round ${round} of ${rounds}`}</h2>
        <p class="wall-target">
          Throw for <Die face={nextTables ? (target % ROUNDS_IN_A_SET) + 1 : target} />
        </p>
      </Side>
      <BuncoCheer matches={matches} />
    </div>
  );
}
