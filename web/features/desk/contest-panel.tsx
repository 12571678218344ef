import type { JSX } from "preact";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import type { BodyOf } from "../../../shared/api/routes/index.ts";
import { call } from "../../client/api.ts";
import { Alert, useAction } from "../../common/action.tsx";
import { Loaded } from "../../common/loaded.tsx";
import { linkTo } from "../../state/hall.ts";
import { Check } from "../../ui/choice.tsx";
import { Copy } from "../../ui/copy.tsx";
import { ask } from "../../ui/dialog.tsx";
import { Name } from "../../ui/name.tsx";
import { useContest } from "../contests/live.ts";
import { Stage, Unranked } from "../contests/parts.tsx";
import { ContestStandings } from "../contests/standings.tsx";
import { termsOf } from "../contests/terms.ts";
import { announce } from "./contest-form.tsx";
import { allStandings, Embedding, StandingsDownload } from "./contest-results.tsx";
import { changeRoom, type Hosted } from "./hosting.ts";

interface PanelProps {
  hosted: Hosted;
  onMade: (id: string) => void;
}

function confirmEnd({ status, party }: ContestReply): Promise<boolean> {
  if (status === "waiting")
    return ask({ title: "Call it off?", text: "It counts for nothing.", yes: "Call it off", no: "Keep it" });
  const open = party
    ? "The bell rings, and the house finishes this round"
    : "The house plays out the open matches, and an open adventure is lost";
  return ask({ title: "End it now?", text: `${open}. The result is then final.`, yes: "End it", no: "Play on" });
}

function Controls({
  hosted,
  onMade,
  contest,
  refresh,
}: PanelProps & { contest: ContestReply; refresh: () => Promise<void> }): JSX.Element {
  const action = useAction();
  const { id, title, status, party, practice, standings } = contest;
  const { token } = hosted;
  const order = (what: "everyone" | "start" | "end"): Promise<void> =>
    call(`POST /api/contests/{id}/${what}`, { id, token }).then(refresh);
  const adjust = (body: BodyOf<"POST /api/contests/{id}">): Promise<void> =>
    call("POST /api/contests/{id}", { id, token, body }).then(refresh);
  const button = (label: string, work: () => Promise<unknown>, look = ""): JSX.Element => (
    <button key={label} type="button" class={look} aria-busy={action.busy} onClick={() => action.run(work)}>
      {label}
    </button>
  );
  const isOver = status === "finished";
  return (
    <>
      <div class="row fill">
        {!isOver && button("Enter everyone", () => order("everyone"))}
        {status === "waiting" && button("Start", () => order("start"), "primary")}
        {status === "playing" &&
          party &&
          button(
            party.paused ? "Go on" : "Pause after this round",
            () => adjust({ paused: !party.paused }),
            party.paused ? "primary" : "",
          )}
        {!isOver &&
          button(
            status === "waiting" ? "Call it off" : "End now",
            async () => (await confirmEnd(contest)) && order("end"),
          )}
        {isOver && button("The same again", async () => onMade(await announce(hosted, contest)), "primary")}
        {isOver && standings.length > 0 && <StandingsDownload title={title} read={() => allStandings(id)} />}
      </div>
      <Alert>{action.error}</Alert>
      <Check checked={practice} onChange={(on) => action.run(() => adjust({ practice: on }))}>
        Leave it out of the season
      </Check>
    </>
  );
}

interface ScreenLinkProps {
  hosted: Hosted;
  contest: ContestReply;
  refresh: () => Promise<void>;
}

function ScreenLink({ hosted, contest: { id, screenKey }, refresh }: ScreenLinkProps): JSX.Element {
  const action = useAction();
  async function stopLinks(): Promise<void> {
    const text = "Every big-screen link of this room that you have copied stops working, and this one is replaced.";
    if (!(await ask({ title: "Stop the old links?", text, yes: "Stop them", no: "Keep them" }))) return;
    await changeRoom(hosted, { newScreenKey: true });
    await refresh();
  }
  return (
    <details>
      <summary>The big screen on another computer</summary>
      <div class="stack tight">
        <Copy
          key={screenKey}
          label="Its link shows this contest's names, and the join code until the end"
          value={linkTo(`#/screen/${id}/${screenKey}`)}
          button="Copy the link"
        />
        <button type="button" aria-busy={action.busy} onClick={() => action.run(stopLinks)}>
          Stop the old links
        </button>
        <Alert>{action.error}</Alert>
      </div>
    </details>
  );
}

/** One contest, live, with all that its host can do to it. */
export function ContestPanel({ id, ...props }: PanelProps & { id: string }): JSX.Element {
  const live = useContest(id);
  return (
    <Loaded from={live}>
      {(contest) => {
        return (
          <section class="card desk-contest" aria-label={contest.title}>
            <div class="stack tight">
              <div class="row">
                <h2 class="grow">
                  <Name>{contest.title}</Name>
                </h2>
                <Stage contest={contest} />
              </div>
              <p class="muted">{termsOf(contest)}</p>
              <Controls {...props} contest={contest} refresh={live.refresh} />
              <a class="button" href={`#/screen/${id}?room=${contest.room}`} target="_blank" rel="noreferrer">
                Open the big screen
              </a>
              <ScreenLink hosted={props.hosted} contest={contest} refresh={live.refresh} />
              <Embedding room={props.hosted.room} shows={{ contest: id }} title={contest.title} />
            </div>
            <div class="stack tight">
              {contest.startedAt && <ContestStandings contest={contest} />}
              <Unranked contest={contest} />
              {contest.nextCursor && <a href={`#/contest/${id}`}>See everyone</a>}
            </div>
          </section>
        );
      }}
    </Loaded>
  );
}
