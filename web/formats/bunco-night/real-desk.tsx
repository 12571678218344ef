import type { JSX } from "preact";
import type { HostedContestProps } from "../../features/contests/format.ts";
import { DeskRound } from "../../features/real-dice/desk.tsx";
import { TableCards } from "../../features/real-dice/tables.tsx";
import type { NightContest } from "./night.ts";
import { BellButton, nextRealTables, realRoundOf } from "./real-round.tsx";
import { playBell } from "./sounds.tsx";

export function RealTables(props: HostedContestProps<NightContest>): JSX.Element {
  const { contest } = props;
  const { rounds, target, bell } = contest.party;
  const round = realRoundOf(contest);
  const next = nextRealTables(contest);
  return (
    <DeskRound
      {...props}
      round={round}
      heading={`Round ${round.number} of ${rounds}: throw for ${target}s${bell ? ". The bell has rung" : ""}`}
      steps={<BellButton {...props} onRing={playBell} />}
    >
      {next && (
        <>
          <h3>Who moves where for round {round.number + 1}</h3>
          <TableCards tables={next} sides={round.sides} />
        </>
      )}
    </DeskRound>
  );
}
