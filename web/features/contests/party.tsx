import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import { counted } from "../../../shared/engine/words.ts";
import { PARTY_SEATS } from "../../../shared/formats/bunco-night/terms.ts";
import type { PartyBuncoView } from "../../../shared/games/party-bunco.ts";
import { Rules } from "../../common/game-card.tsx";
import { Heading } from "../../common/heading.tsx";
import { Loaded } from "../../common/loaded.tsx";
import { Bell } from "../../games/party-bunco/art.tsx";
import partyView, { hasBellRung, isBunco } from "../../games/party-bunco/view.tsx";
import { accountAt, accounts } from "../../state/accounts.ts";
import { EarlierMatch } from "./party-away.tsx";
import { Door } from "./party-door.tsx";
import { partyIsShown } from "./party-lead.ts";
import { Names, PartyStandings, PastRounds, TableList } from "./party-lists.tsx";
import { WhenNext } from "./party-news.tsx";
import { PartyResult } from "./party-result.tsx";
import { hasJoined, latestTables } from "./party-seating.ts";
import { SoundSwitch, useAnnouncement } from "./party-sound.tsx";
import { SeatedTable } from "./party-table.tsx";
import {
  ENDING_MS,
  hasEnded,
  isBehind,
  type OwnTable,
  useOwnTables,
  useRoundsTold,
  useTableInView,
} from "./party-tables.ts";
import "./party.css";

export interface PartyProps {
  /** Kept up to date by `useContest`, whose `refresh` this is. */
  contest: ContestReply;
  refresh: () => Promise<void>;
}

/** The bell and each Bunco are heard as the screen shows them, which may be after they happened. */
function useSounds({ party }: ContestReply, shown: OwnTable | undefined): void {
  const moment = shown?.live.moment;
  const rung = moment ? hasBellRung(moment.view as PartyBuncoView) : party?.bell;
  const bunco = moment?.story.slice(shown?.live.shown.value.from).findLast(isBunco);
  useAnnouncement("bell", rung ? `round ${shown?.round ?? party?.round}` : undefined);
  useAnnouncement("bunco", bunco && `${shown?.matchId} ${bunco.seq}`);
}

/** The night as it looks to someone who has no table. */
function Stage({ contest }: { contest: ContestReply }): JSX.Element {
  const { status, party, unranked } = contest;
  const started = status !== "waiting";
  return (
    <div class="felt stack tight party-felt party-marquee">
      <Bell key={party?.bell} />
      <h2>{started ? `Round ${party?.round} of ${party?.rounds}` : `Party Bunco, ${party?.rounds} rounds`}</h2>
      {!started && (
        <p>
          {counted(unranked.length, "person has", "people have")} come
          {unranked.length < PARTY_SEATS && `, and it takes ${PARTY_SEATS}`}.
        </p>
      )}
      {!started && <Names names={unranked} />}
      {party?.bell && <b>The bell has rung.</b>}
      {party?.bell && <WhenNext contest={contest} />}
    </div>
  );
}

function Evening({ contest: latest, refresh, onOver }: PartyProps & { onOver: () => void }): JSX.Element {
  const loading = useOwnTables(latest, refresh);
  const tables = loading.value ?? [];
  const [shown, choose] = useTableInView(tables);
  // New standings would give away an ending that is still being told.
  const told = useRef(latest);
  if (!shown || !isBehind(shown) || shown.round !== told.current.party?.round) told.current = latest;
  const contest = told.current;
  const started = contest.status !== "waiting";
  const guests = accounts.value.filter(({ name }) => accountAt(contest, name) && hasJoined(contest, name));

  const isOver = latest.status === "finished" && tables.every(hasEnded);
  useEffect(() => {
    if (!isOver) return;
    const timer = setTimeout(onOver, shown ? ENDING_MS : 0);
    return () => clearTimeout(timer);
  }, [isOver]);
  useSounds(contest, shown);
  useLayoutEffect(() => {
    partyIsShown.value = guests.length > 0;
    return () => {
      partyIsShown.value = false;
    };
  }, [guests.length]);

  const notices = guests.map((account) => <EarlierMatch key={account.name} account={account} started={started} />);
  const door = contest.status !== "finished" && <Door contest={contest} refresh={refresh} />;
  const rest = (
    <>
      {started && <PartyStandings contest={contest} />}
      <SoundSwitch />
      <PastRounds contest={contest} />
      <details class="card">
        <summary>Rules and fair dice</summary>
        <Rules rules={partyView.rules} />
        {shown && (
          <p class="muted">
            This table's rolls were sealed under this commitment: <code>{shown.live.match.value.commitment}</code>
          </p>
        )}
      </details>
    </>
  );
  if (shown) {
    return (
      <SeatedTable contest={contest} guests={guests} tables={tables} shown={shown} onChoose={choose} notices={notices}>
        {door}
        {rest}
      </SeatedTable>
    );
  }
  return (
    <Loaded from={loading} wholeScreen>
      {() => (
        <div class="stack narrow">
          <Heading>{contest.title}</Heading>
          {notices}
          {door}
          <Stage contest={contest} />
          {started && (
            <div class="card">
              <TableList tables={latestTables(contest)} />
            </div>
          )}
          {rest}
        </div>
      )}
    </Loaded>
  );
}

/** A Bunco night as its players see it, from joining to the result. It is the whole screen, heading included. */
export default function PartyNight(props: PartyProps): JSX.Element {
  const [isOver, setOver] = useState(props.contest.status === "finished");
  useRoundsTold(props.contest);
  return isOver ? <PartyResult contest={props.contest} /> : <Evening {...props} onOver={() => setOver(true)} />;
}
