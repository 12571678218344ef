import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PartyBuncoView } from "../../../shared/games/party-bunco.ts";
import { Loaded } from "../../common/loaded.tsx";
import { Rules } from "../../common/rules.tsx";
import type { ContestProps } from "../../features/contests/format.ts";
import { LeaveButton } from "../../features/contests/leave.tsx";
import { PageHeader } from "../../features/contests/page-parts.tsx";
import { hasJoined } from "../../features/contests/places.ts";
import { membersHere } from "../../features/contests/players-here.ts";
import { contestShowsMatches } from "../../features/contests/rounds.tsx";
import { Bell } from "../../games/party-bunco/art.tsx";
import partyView, { hasBellRung, isBunco } from "../../games/party-bunco/view.tsx";
import { OtherMatchNotice } from "./autoplay.tsx";
import { WhenNext } from "./news.tsx";
import type { NightContest, NightProps } from "./night.ts";
import { latestTables } from "./night.ts";
import {
  ENDING_MS,
  hasEnded,
  type OwnTable,
  useDismissRoundNotices,
  useOwnTables,
  useTableInView,
} from "./own-tables.ts";
import { RealNight } from "./real-page.tsx";
import { Joined, NightResult, NightStandings, PastRounds, TableList } from "./results.tsx";
import { SoundSwitch, useSoundAlert } from "./sounds.tsx";
import { SeatedTable } from "./table.tsx";
import { Unseated } from "./unseated.tsx";
import "./page.css";

/** Sounds the bell and each Bunco when the screen shows them, which can be a little after they happened. */
function useSounds({ party }: NightContest, shown: OwnTable | undefined): void {
  const moment = shown?.live.moment;
  const rung = moment ? hasBellRung(moment.view as PartyBuncoView) : party.bell;
  const bunco = moment?.story.slice(shown?.live.shown.value.from).findLast(isBunco);
  useSoundAlert("bell", rung ? `round ${shown?.round ?? party.round}` : undefined);
  useSoundAlert("bunco", bunco && `${shown?.matchId} ${bunco.seq}`);
}

/** The night as it looks to someone who has no table. */
function Overview({ contest }: NightProps): JSX.Element {
  const { party } = contest;
  return (
    <>
      <div class="felt stack tight party-felt party-marquee">
        <Bell key={party.bell} />
        <h2>{`Round ${party.round} of ${party.rounds}`}</h2>
        {party.bell && <b>The bell has rung.</b>}
        {party.bell && <WhenNext contest={contest} />}
      </div>
      <div class="card">
        <TableList tables={latestTables(contest)} />
      </div>
    </>
  );
}

function CalledOff({ contest }: NightProps): JSX.Element {
  return (
    <div class="stack narrow">
      <PageHeader contest={contest} />
      <p class="notice">This night was called off.</p>
      <a class="button" href="#/">
        Back to the games
      </a>
    </div>
  );
}

function NightInPlay(props: ContestProps<NightContest> & { onOver: () => void }): JSX.Element {
  const { contest: latest, refresh, onOver } = props;
  const loading = useOwnTables(latest, refresh);
  const guests = membersHere(latest).filter(({ name }) => hasJoined(latest, name));
  // A leaver's name stays on their table until the round ends.
  const tables = (loading.value ?? []).filter(({ live }) =>
    live.match.value.seats.some((seat) => guests.some(({ name }) => name === seat.name)),
  );
  const [shown, choose] = useTableInView(tables);
  // While the table is still showing the round's last throws, new standings would give away the result.
  const held = useRef(latest);
  if (!shown?.live.isBehind || shown.round !== held.current.party.round) held.current = latest;
  const contest = held.current;
  const started = contest.status !== "waiting";

  const isOver = latest.status === "finished" && tables.every(hasEnded);
  useEffect(() => {
    if (!isOver) return;
    const timer = setTimeout(onOver, shown ? ENDING_MS : 0);
    return () => clearTimeout(timer);
  }, [isOver]);
  useSounds(contest, shown);
  useLayoutEffect(() => {
    contestShowsMatches.value = guests.length > 0;
    return () => {
      contestShowsMatches.value = false;
    };
  }, [guests.length]);

  const notices = guests.map((account) => <OtherMatchNotice key={account.name} account={account} started={started} />);
  const unseated = contest.status !== "finished" && <Unseated contest={contest} refresh={refresh} />;
  const rest = (
    <>
      {started && <NightStandings contest={contest} />}
      <SoundSwitch />
      <PastRounds contest={contest} />
      <details class="card">
        <summary>Rules and fair dice</summary>
        <Rules rules={partyView.rules} />
        {shown && (
          <p class="muted">
            Every roll at this table was fixed when its match was made. This fingerprint lets you check afterwards:{" "}
            <code>{shown.live.match.value.commitment}</code>
          </p>
        )}
      </details>
      {contest.status !== "finished" &&
        guests.map((account) => (
          <LeaveButton key={account.name} contest={contest} refresh={refresh} account={account} />
        ))}
    </>
  );
  if (shown) {
    return (
      <SeatedTable contest={contest} guests={guests} tables={tables} shown={shown} onChoose={choose} notices={notices}>
        {unseated}
        {rest}
      </SeatedTable>
    );
  }
  return (
    <Loaded from={loading} wholeScreen>
      {() => (
        <div class="stack narrow">
          <PageHeader contest={contest} hidesStatus={started} />
          {notices}
          {unseated}
          {started ? <Overview contest={contest} /> : <Joined contest={contest} />}
          {rest}
        </div>
      )}
    </Loaded>
  );
}

/** A Bunco night as its players see it, from joining to the result. It is the whole screen, heading included. */
export default function NightPage(props: ContestProps<NightContest>): JSX.Element {
  const { realDice, status, startedAt } = props.contest;
  const [hasShownEnd, setOver] = useState(status === "finished");
  // Real tables have no last throws to show first.
  const isOver = realDice ? status === "finished" : hasShownEnd;
  useDismissRoundNotices(props.contest);
  if (isOver) return startedAt ? <NightResult contest={props.contest} /> : <CalledOff contest={props.contest} />;
  return realDice ? <RealNight {...props} /> : <NightInPlay {...props} onOver={() => setOver(true)} />;
}
