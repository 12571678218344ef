import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { ContestReply, ContestSummaryReply } from "../../../shared/api/replies/contests.ts";
import type { BodyOf } from "../../../shared/api/routes/index.ts";
import { call, isRefusal } from "../../client/api.ts";
import { IN_TAB, stored } from "../../client/storage.ts";
import { Alert, useAction } from "../../common/action.tsx";
import { Loaded } from "../../common/loaded.tsx";
import { linkTo } from "../../state/links.ts";
import { Check } from "../../ui/choice.tsx";
import { Copy } from "../../ui/copy.tsx";
import { ask } from "../../ui/dialog.tsx";
import { ProgressBar } from "../../ui/progress-bar.tsx";
import type { ContestProps } from "../contests/format.ts";
import { formatOf } from "../contests/format.ts";
import { takesEntries } from "../contests/join.tsx";
import { useContest } from "../contests/live.ts";
import { ContestStandings } from "../contests/standings.tsx";
import { ContestHeader, ENDING, Unranked } from "../contests/summary.tsx";
import type { ContestFormProps } from "./contest-form.tsx";
import { announce } from "./contest-form.tsx";
import { ContestGuests } from "./contest-guests.tsx";
import { datedTitle } from "./contest-names.ts";
import { ContestPeople } from "./contest-people.tsx";
import { allStandings, Embedding, StandingsDownload } from "./contest-results.tsx";
import { finishJob, jobs } from "./jobs.ts";
import { reportLink } from "./report-links.ts";
import { timeZoneOf } from "./time-zone.tsx";

interface ListedProps extends ContestFormProps {
  /** The room's newest. */
  contests: ContestSummaryReply[];
  /** Fills the form for a new contest with this one's settings. */
  onDraft: (contest: ContestSummaryReply) => void;
}

type PanelProps = ListedProps & ContestProps;

/** The contest into which this tab is entering everyone, so that a reload goes on with that. */
const entering = stored("entering", "", IN_TAB);

function confirmEnd(contest: ContestReply): Promise<boolean> {
  if (contest.status === "waiting")
    return ask({ title: "Call it off?", text: "It counts for nothing.", yes: "Call it off", no: "Keep it" });
  const warning = contest.realDice ? "A table without a result counts as not played." : formatOf(contest).endWarning;
  const text = `${warning} The result is then final.`;
  return ask({ title: "End it now?", text, yes: "End it", no: "Play on" });
}

function Controls({ hosted, onMade, onDraft, contest, contests, refresh }: PanelProps): JSX.Element {
  const action = useAction();
  const { id, status, startedAt, practice, standings } = contest;
  const paused = contest.realDice ? undefined : formatOf(contest).isPaused?.(contest);
  const { token } = hosted;
  async function start(): Promise<void> {
    // People need time to change real tables, so each round waits for the host.
    if (contest.realDice) await call("POST /api/contests/{id}", { id, token, body: { paused: true } });
    await call("POST /api/contests/{id}/start", { id, token });
    await refresh();
  }
  const runJob = (what: "everyone" | "end"): Promise<void> =>
    finishJob(`${what} ${id}`, (query) => call(`POST /api/contests/{id}/${what}`, { id, token, query })).then(refresh);
  async function enterEveryone(): Promise<void> {
    entering.value = id;
    await runJob("everyone").catch((error) => {
      // A reload also cuts the request off, and must not count as the job's end.
      if (isRefusal(error)) entering.value = "";
      throw error;
    });
    entering.value = "";
  }
  useEffect(() => {
    if (entering.value === id && !jobs.value[`everyone ${id}`]) action.run(enterEveryone);
  }, []);
  // A contest is also ended by its clock, or from another desk.
  const ending = status === "playing" ? (jobs.value[`end ${id}`] ?? contest.progress) : undefined;
  const adjust = (body: BodyOf<"POST /api/contests/{id}">): Promise<void> =>
    call("POST /api/contests/{id}", { id, token, body }).then(refresh);
  // One with a due time would start at once, and that time cannot be changed. So the host sees it in the form first.
  const holdAgain = async (): Promise<void> =>
    contest.due ? onDraft(contest) : onMade(await announce(hosted, contest));
  const button = (label: string, work: () => Promise<unknown>, look = ""): JSX.Element => (
    <button key={label} type="button" class={look} aria-busy={action.busy} onClick={() => action.run(work)}>
      {label}
    </button>
  );
  const isOver = status === "finished";
  // Once real tables are in play, one stray tap would give the ghosts' seats to members who stayed at home.
  const mayEnterEveryone = takesEntries(contest) && !contest.private && !(contest.realDice && startedAt);
  if (ending) return <ProgressBar label={ENDING} progress={ending} />;
  return (
    <>
      <ProgressBar label="Entering everyone" progress={jobs.value[`everyone ${id}`]} />
      <div class="row fill">
        {mayEnterEveryone && button("Enter everyone", enterEveryone)}
        {status === "waiting" && button("Start", start, "primary")}
        {status === "playing" &&
          paused !== undefined &&
          button(
            paused ? "Go on" : "Pause after this round",
            () => adjust({ paused: !paused }),
            paused ? "primary" : "",
          )}
        {!isOver &&
          button(
            status === "waiting" ? "Call it off" : "End now",
            async () => (await confirmEnd(contest)) && runJob("end"),
          )}
        {isOver && button("The same again", holdAgain, "primary")}
        {isOver && !contest.private && standings.length > 0 && (
          <StandingsDownload
            title={datedTitle(contest, contests, timeZoneOf(hosted.room))}
            read={() => allStandings(id)}
          />
        )}
      </div>
      <Alert>{action.error}</Alert>
      {(!isOver || startedAt) && !contest.private && (
        <Check checked={practice} onChange={(on) => action.run(() => adjust({ practice: on }))}>
          Leave it out of the season
        </Check>
      )}
      {!isOver && <ContestPeople hosted={hosted} contest={contest} refresh={refresh} />}
    </>
  );
}

function OwnScreen({ id, room, screenKey }: ContestReply): JSX.Element {
  return (
    <details>
      <summary>A screen for this contest alone</summary>
      <div class="stack tight">
        <a href={`#/screen/${id}?room=${room}`} target="_blank" rel="noreferrer">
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

function UsualResults({ contest }: { contest: ContestReply }): JSX.Element {
  return (
    <>
      {contest.startedAt && <ContestStandings contest={contest} />}
      <Unranked contest={contest} />
    </>
  );
}

function Panel(props: PanelProps): JSX.Element {
  const Results = props.formatScreens[props.contest.format]?.Results ?? UsualResults;
  const { hosted, contest, refresh } = props;
  const { id, title, realDice, status } = contest;
  const RealTables = realDice && status === "playing" && props.formatScreens[contest.format]?.RealTables;
  return (
    <section class="card desk-contest" aria-label={title}>
      {RealTables && (
        <div class="stack tight desk-wide">
          <ContestHeader contest={contest} />
          <RealTables contest={contest} refresh={refresh} token={hosted.token} />
        </div>
      )}
      <div class="stack tight">
        {!RealTables && <ContestHeader contest={contest} />}
        {realDice && status === "waiting" && <ContestGuests hosted={hosted} contest={contest} refresh={refresh} />}
        <Controls {...props} />
        {contest.startedAt && (
          <a class="button" href={reportLink(hosted.room.id, id)}>
            Report on each player
          </a>
        )}
        {!contest.private && (
          <>
            <OwnScreen {...contest} />
            <Embedding room={hosted.room} shows={{ contest: id }} title={title} />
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
