import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { ContestReply, ContestSummaryReply } from "../../../../shared/api/replies/contests.ts";
import { call, isRefusal } from "../../../client/api.ts";
import { IN_TAB, stored } from "../../../client/storage.ts";
import { Alert, useAction } from "../../../common/action.tsx";
import { Check } from "../../../ui/choice.tsx";
import { ask } from "../../../ui/dialog.tsx";
import { ProgressBar } from "../../../ui/progress-bar.tsx";
import { isPaused, pausedAfter } from "../../contests/format.ts";
import { takesEntries } from "../../contests/join.tsx";
import { ENDING } from "../../contests/summary.tsx";
import { datedTitle } from "../contest-names.ts";
import { jobs } from "../jobs.ts";
import { timeZoneOf } from "../time-zone.tsx";
import { Entrants } from "./entrants.tsx";
import { procedureFor } from "./procedures.tsx";
import type { DeskContestProps } from "./props.ts";
import { changeContest, contestJob, runContestJob } from "./requests.ts";
import { announce } from "./settings.ts";
import { allStandings, StandingsDownload } from "./standings-download.tsx";

export interface ControlsProps extends DeskContestProps {
  /** The room's newest. */
  contests: ContestSummaryReply[];
  /** Called with the id of a contest that has just been announced. */
  onMade: (id: string) => void;
  /** Fills the form for a new contest with this one's settings. */
  onDraft: (contest: ContestSummaryReply) => void;
}

/** The contest into which this tab is entering everyone, so that a reload goes on with that. */
const entering = stored("entering", "", IN_TAB);

async function enterEveryone(props: DeskContestProps): Promise<void> {
  entering.value = props.contest.id;
  await runContestJob(props, "everyone").catch((error) => {
    // A reload also cuts the request off, and must not count as the job's end.
    if (isRefusal(error)) entering.value = "";
    throw error;
  });
  entering.value = "";
}

async function start({ contest, token, refresh }: DeskContestProps): Promise<void> {
  const { id } = contest;
  if (procedureFor(contest).startsPaused) await call("POST /api/contests/{id}", { id, token, body: { paused: true } });
  await call("POST /api/contests/{id}/start", { id, token });
  await refresh();
}

function confirmEnd(contest: ContestReply): Promise<boolean> {
  if (contest.status === "waiting")
    return ask({ title: "Call it off?", text: "It counts for nothing.", yes: "Call it off", no: "Keep it" });
  const text = `${procedureFor(contest).endWarning(contest)} The result is then final.`;
  return ask({ title: "End it now?", text, yes: "End it", no: "Continue" });
}

async function end(props: DeskContestProps): Promise<void> {
  if (await confirmEnd(props.contest)) await runContestJob(props, "end");
}

async function holdAgain(props: ControlsProps): Promise<void> {
  const { contest, onDraft, onMade } = props;
  // One with a due time would start at once, and that time cannot be changed. So the host sees it in the form first.
  if (contest.due) onDraft(contest);
  else onMade(await announce(props, contest));
}

/** All that a host can do to a contest. */
export function Controls(props: ControlsProps): JSX.Element {
  const { room, contest, contests } = props;
  const { id, status, startedAt, practice, standings } = contest;
  const action = useAction();
  const entryProgress = jobs.value[contestJob("everyone", id)];
  useEffect(() => {
    if (entering.value === id && !entryProgress) action.run(() => enterEveryone(props));
  }, []);
  // A contest is also ended by its clock, or from another desk.
  const ending = status === "playing" && (jobs.value[contestJob("end", id)] ?? contest.progress);
  if (ending) return <ProgressBar label={ENDING} progress={ending} />;

  const button = (label: string, work: (props: ControlsProps) => Promise<void>, look = ""): JSX.Element => (
    <button
      key={label}
      type="button"
      class={look}
      aria-busy={action.busy}
      onClick={() => action.run(() => work(props))}
    >
      {label}
    </button>
  );
  const isOver = status === "finished";
  const paused = status === "playing" ? isPaused(contest) : undefined;
  const endedRound = paused && pausedAfter(contest);
  const togglePause = (): Promise<void> => changeContest(props, { paused: !paused });
  return (
    <>
      <ProgressBar label="Adding everyone" progress={entryProgress} />
      <div class="row fill">
        {takesEntries(contest) &&
          procedureFor(contest).mayEnterEveryone(contest) &&
          button("Add everyone", enterEveryone)}
        {status === "waiting" && button("Start", start, "primary")}
        {paused &&
          (endedRound
            ? button(`Start round ${endedRound + 1}`, togglePause, "primary")
            : button("Do not pause", togglePause))}
        {paused === false && button("Pause after this round", togglePause)}
        {!isOver && button(status === "waiting" ? "Call it off" : "End now", end)}
        {isOver && button("The same again", holdAgain, "primary")}
        {isOver && !contest.private && standings.length > 0 && (
          <StandingsDownload title={datedTitle(contest, contests, timeZoneOf(room))} read={() => allStandings(id)} />
        )}
      </div>
      <Alert>{action.error}</Alert>
      {(!isOver || startedAt) && !contest.private && (
        <Check checked={practice} onChange={(on) => action.run(() => changeContest(props, { practice: on }))}>
          Leave it out of the season
        </Check>
      )}
      {!isOver && <Entrants {...props} />}
    </>
  );
}
