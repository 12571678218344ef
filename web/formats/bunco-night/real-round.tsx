// A Bunco night at real tables, as the desk, the big screen and a phone all see it.

import type { JSX } from "preact";
import { counted } from "../../../shared/engine/words.ts";
import { allowSound } from "../../client/tone.ts";
import type { HostedContestProps } from "../../features/contests/format.ts";
import { changeContest } from "../../features/desk/contests/requests.ts";
import type { RealRound, RealTable } from "../../features/real-dice/round.ts";
import { Step } from "../../features/real-dice/steps.tsx";
import { latestTables, moveOf, type NightContest, type NightTable, TEAMS, tableName } from "./night.ts";
import { useFigures } from "./real-figures.tsx";
import "./real.css";

function BuncoStar({ count }: { count: number }): JSX.Element | null {
  if (!count) return null;
  return (
    <span role="img" aria-label={counted(count, "Bunco")}>
      ★{count > 1 && count}
    </span>
  );
}

const realTableOf = (table: NightTable): RealTable => ({
  ...table,
  title: tableName(table.table),
  isHead: table.table === 1,
  badges: table.buncos?.map((count, seat) => <BuncoStar key={seat} count={count} />),
});

export function realRoundOf(contest: NightContest): RealRound {
  const { round, rounds } = contest.party;
  const tables = latestTables(contest).map(realTableOf);
  const awaited = tables.filter(({ winners }) => !winners.length).length;
  return { number: round, isLast: round === rounds, tables, sides: TEAMS, awaited, useExtraFields: useFigures };
}

/** Where someone at one of the next tables comes from. */
function Move({ move }: { move: string }): JSX.Element {
  return <small class={move === "stays" ? "real-move" : "real-move moves"}>{move}</small>;
}

/** Between rounds: the next round's tables. */
export function nextRealTables(contest: NightContest): RealTable[] | undefined {
  const { round, nextTables } = contest.party;
  const before = latestTables(contest);
  return nextTables?.map((names, index) => ({
    ...realTableOf({ round: round + 1, table: index + 1, matchId: null, names, winners: [], points: [], buncos: [] }),
    notes: names.map((name, seat) => <Move key={seat} move={moveOf(before, name, index + 1)} />),
  }));
}

interface BellProps extends HostedContestProps<NightContest> {
  /** Called at the tap, which lets this page make sounds. */
  onRing: () => void;
}

export function BellButton({ onRing, ...props }: BellProps): JSX.Element | null {
  const { party } = props.contest;
  async function ring(): Promise<void> {
    allowSound();
    onRing();
    await changeContest(props, { bell: party.round });
  }
  return party.bell ? null : <Step work={ring}>Ring the bell</Step>;
}
