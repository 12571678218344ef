import type { JSX } from "preact";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import { codeOf, connected } from "../../client/api.ts";
import type { Place } from "../../client/router.ts";
import { Heading } from "../../common/heading.tsx";
import type { FormatScreens } from "../contests/format.ts";
import { useContest } from "../contests/live.ts";
import { WithFormatScreen } from "../contests/page.tsx";
import { Gathering } from "./gathering.tsx";
import "./screen.css";

/** The most standings that one reply can hold. */
const MOST_SHOWN = 1000;

function ContestOnScreen({
  contest,
  parts,
}: {
  contest: ContestReply;
  parts: FormatScreens["big-screen"];
}): JSX.Element {
  const { tagline, Controls, Playing, Finished } = parts;
  const { title, status } = contest;
  return (
    <div class="big-screen dark">
      <div class="big-screen-top">
        <Heading>{title}</Heading>
        {!connected.value && <p role="status">The hall is not answering. Trying again…</p>}
        {Controls && status !== "finished" && <Controls />}
        {document.fullscreenEnabled && (
          <button type="button" class="big-screen-enlarge" onClick={() => document.documentElement.requestFullscreen()}>
            Full screen
          </button>
        )}
      </div>
      {status === "waiting" && <Gathering contest={contest} tagline={tagline(contest)} />}
      {status === "playing" && <Playing contest={contest} />}
      {status === "finished" && <Finished contest={contest} />}
    </div>
  );
}

function StoppedLink(): JSX.Element {
  return (
    <div class="card stack narrow">
      <Heading>This link has been stopped</Heading>
      <p>Ask the host for the big screen's new link. It is on the desk, under Contests.</p>
    </div>
  );
}

/** A contest for a projector, at `#/screen/CONTEST/KEY`. In a browser that has the host's key, KEY can be left out. */
export default function BigScreen({ id, screenKey }: Place): JSX.Element {
  const live = useContest(id, { screen: screenKey || undefined, limit: MOST_SHOWN });
  if (screenKey && live.error && ["members_only", "unauthorized"].includes(codeOf(live.error) ?? ""))
    return <StoppedLink />;
  return (
    <WithFormatScreen from={live} name="big-screen">
      {(parts, contest) => <ContestOnScreen contest={contest} parts={parts} />}
    </WithFormatScreen>
  );
}
