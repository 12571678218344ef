import type { JSX } from "preact";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import { codeOf, connected } from "../../client/api.ts";
import type { Place } from "../../client/router.ts";
import { Heading } from "../../common/heading.tsx";
import { Loaded } from "../../common/loaded.tsx";
import { useContest } from "../contests/live.ts";
import { Gathering } from "./gathering.tsx";
import { Party } from "./party.tsx";
import { Podium } from "./podium.tsx";
import { Race } from "./race.tsx";
import { SoundSwitch } from "./sound.tsx";
import "./wall.css";

/** The most that one reply holds. */
const MOST_SHOWN = 1000;

function Stage({ contest }: { contest: ContestReply }): JSX.Element {
  if (contest.status === "waiting") return <Gathering contest={contest} />;
  if (contest.status === "finished") return <Podium contest={contest} />;
  return contest.party ? <Party contest={contest} party={contest.party} /> : <Race contest={contest} />;
}

function FullScreen(): JSX.Element | null {
  if (!document.fullscreenEnabled) return null;
  return (
    <button type="button" class="wall-enlarge" onClick={() => document.documentElement.requestFullscreen()}>
      Full screen
    </button>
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

/** A contest for a projector, at `#/screen/CONTEST/KEY`. A browser that holds the host's key needs no other. */
export default function BigScreen({ id, screenKey }: Place): JSX.Element {
  const live = useContest(id, { screen: screenKey || undefined, limit: MOST_SHOWN });
  if (screenKey && live.error && ["members_only", "unauthorized"].includes(codeOf(live.error) ?? ""))
    return <StoppedLink />;
  return (
    <Loaded from={live} wholeScreen>
      {(contest) => (
        <div class="wall dark">
          <div class="wall-top">
            <Heading>{contest.title}</Heading>
            {!connected.value && <p role="status">The hall is not answering. Trying again…</p>}
            {contest.party && contest.status !== "finished" && <SoundSwitch />}
            <FullScreen />
          </div>
          <Stage contest={contest} />
        </div>
      )}
    </Loaded>
  );
}
