import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ContestReply } from "../../../../shared/api/replies/contests.ts";
import { Loaded } from "../../../common/loaded.tsx";
import { linkTo } from "../../../state/links.ts";
import { Copy } from "../../../ui/copy.tsx";
import type { ContestProps } from "../../contests/format.ts";
import { useContest } from "../../contests/live.ts";
import { ContestStandings } from "../../contests/standings.tsx";
import { ContestHeader, Unranked } from "../../contests/summary.tsx";
import { screenLink } from "../big-screen.tsx";
import { Embedding } from "../embedding.tsx";
import { reportLink } from "../report-links.ts";
import { Controls, type ControlsProps } from "./controls.tsx";
import type { ContestFormProps } from "./form.tsx";
import { procedureFor } from "./procedures.tsx";
import type { DeskContestProps } from "./props.ts";
import "./panel.css";

interface ListedProps extends Omit<ControlsProps, keyof DeskContestProps>, ContestFormProps {}

function OwnScreen({ contest }: { contest: ContestReply }): JSX.Element {
  const { id, screenKey } = contest;
  return (
    <details>
      <summary>A big screen for this contest only</summary>
      <div class="stack tight">
        <a href={screenLink(contest)} target="_blank" rel="noreferrer">
          Open it here
        </a>
        <Copy
          key={screenKey}
          label="This link shows the contest's names, and the join code until the end"
          value={linkTo(`#/screen/${id}/${screenKey}`)}
          button="Copy the link"
        />
      </div>
    </details>
  );
}

/** A whole class's standings would push the rest of the desk far down. */
const FIRST_PLACES = 10;

function UsualResults({ contest }: { contest: ContestReply }): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const standings = showsAll ? contest.standings : contest.standings.slice(0, FIRST_PLACES);
  return (
    <>
      {contest.startedAt && <ContestStandings contest={{ ...contest, standings }} />}
      {contest.standings.length > FIRST_PLACES && (
        <button type="button" class="quiet" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer places" : "Show more places"}
        </button>
      )}
      <Unranked contest={contest} />
    </>
  );
}

function Panel({ hosted, formatScreens, ...rest }: ListedProps & ContestProps): JSX.Element {
  const props = { ...hosted, ...rest };
  const { room, contest } = props;
  const { id, title, status } = contest;
  const { Results = UsualResults, RealTables } = formatScreens[contest.format] ?? {};
  const { BeforeStart } = procedureFor(contest);
  const tables = contest.realDice && status === "playing" && RealTables && <RealTables {...props} />;
  return (
    <section class="card desk-contest" aria-label={title}>
      {tables && (
        <div class="stack tight desk-wide">
          <ContestHeader contest={contest} />
          {tables}
        </div>
      )}
      <div class="stack tight">
        {!tables && <ContestHeader contest={contest} />}
        {status === "waiting" && BeforeStart && <BeforeStart {...props} />}
        <Controls {...props} />
        {contest.startedAt && (
          <a class="button" href={reportLink(room.id, id)}>
            Report on each player
          </a>
        )}
        {!contest.private && (
          <>
            <OwnScreen contest={contest} />
            <Embedding room={room} shows={{ contest: id }} title={title} />
          </>
        )}
      </div>
      <div class="stack tight">
        <Results contest={contest} />
        {contest.nextCursor && <a href={`#/contest/${id}`}>See everyone</a>}
      </div>
    </section>
  );
}

/** One contest, kept up to date, with all that its host can do to it. */
export function ContestPanel({ id, ...props }: ListedProps & { id: string }): JSX.Element {
  const live = useContest(id);
  return <Loaded from={live}>{(contest) => <Panel {...props} contest={contest} refresh={live.refresh} />}</Loaded>;
}
