import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { RoomReply } from "../../../shared/api/replies/rooms.ts";
import type { ReplyOf } from "../../../shared/api/routes/index.ts";
import { codeOf, connected } from "../../client/api.ts";
import { QUICK_POLL_MS } from "../../client/polling.ts";
import { keysFor, readAsMember } from "../../client/reading.ts";
import { type Place, roomOnScreen } from "../../client/router.ts";
import { type Load, useLive } from "../../client/use-live.ts";
import { useWakeLock } from "../../client/wake-lock.ts";
import { Heading } from "../../common/heading.tsx";
import { Loaded } from "../../common/loaded.tsx";
import { awaitsStart } from "../contests/awaits-start.ts";
import { WithFormatScreen } from "../contests/format-screen.tsx";
import { useContest } from "../contests/live.ts";
import { useReadAroundPause } from "../rooms/pause.tsx";
import { Doorway } from "./door.tsx";
import { Fitted } from "./fitted.tsx";
import { Gathering } from "./gathering.tsx";
import "./screen.css";

/** The most standings that one reply can hold. */
const MOST_SHOWN = 1000;

interface FrameProps {
  title: string;
  isPaused?: boolean;
  controls?: ComponentChildren;
  children?: ComponentChildren;
}

/** Unlike a phone's pause, it hides nothing: the host may have paused so that everyone looks at this screen. */
function PauseSign(): JSX.Element {
  useReadAroundPause();
  return (
    <strong class="big-screen-paused" role="status">
      Paused
    </strong>
  );
}

function Frame({ title, isPaused, controls, children }: FrameProps): JSX.Element {
  return (
    <div class="big-screen dark">
      <div class="big-screen-top">
        <Fitted text={title}>
          <Heading>{title}</Heading>
        </Fitted>
        {isPaused && <PauseSign />}
        {!connected.value && <p role="status">The hall is not answering. Trying again…</p>}
        {controls}
        {document.fullscreenEnabled && (
          <button type="button" class="big-screen-enlarge" onClick={() => document.documentElement.requestFullscreen()}>
            Full screen
          </button>
        )}
      </div>
      {children}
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

const isStopped = (screenKey: string, { error }: Load<unknown>): boolean =>
  !!screenKey && ["members_only", "unauthorized"].includes(codeOf(error) ?? "");

interface ScreenProps {
  id: string;
  screenKey: string;
}

interface ContestScreenProps extends ScreenProps {
  /** The room, if this screen follows it. */
  room?: RoomReply;
  /** Tells the room's screen that this contest is not being played, so that another may start at any moment. */
  awaitsNext?: Signal<boolean>;
}

function ContestScreen({ id, screenKey, room, awaitsNext }: ContestScreenProps): JSX.Element {
  const live = useContest(id, { screen: screenKey || undefined, limit: MOST_SHOWN }, awaitsStart);
  useEffect(() => {
    if (awaitsNext) awaitsNext.value = live.value?.status !== "playing";
  }, [live.value?.status]);
  if (isStopped(screenKey, live)) return <StoppedLink />;
  if (live.value?.standingsHidden) {
    return (
      <Frame title={live.value.title}>
        <h2 class="big-screen-message">The standings are hidden. Ask the host for the big screen's link.</h2>
      </Frame>
    );
  }
  return (
    <WithFormatScreen from={live} name="big-screen" meanwhile={room && <Frame title={room.title} />}>
      {({ tagline, Controls, Playing, Finished }, contest) => (
        <Frame
          title={contest.title}
          isPaused={contest.roomPaused}
          controls={
            <>
              {contest.realDice && (
                <strong class="big-screen-real">
                  {contest.status === "finished" ? "Played with real dice" : "Real dice"}
                </strong>
              )}
              {Controls && contest.status !== "finished" && <Controls />}
            </>
          }
        >
          {contest.status === "waiting" && (
            <Gathering contest={contest} tagline={tagline(contest)} isClosed={room?.open === false} />
          )}
          {contest.status === "playing" && <Playing contest={contest} refresh={live.refresh} />}
          {contest.status === "finished" &&
            (contest.startedAt ? (
              <Finished contest={contest} />
            ) : (
              <h2 class="big-screen-message">This contest was called off.</h2>
            ))}
        </Frame>
      )}
    </WithFormatScreen>
  );
}

/** The room's door, and then each contest in turn. The server says which. */
function RoomScreen({ id, screenKey }: ScreenProps): JSX.Element {
  const awaitsNext = useSignal(false);
  // The main hall is usually read with no key, which would not give its join code.
  const key = keysFor(id).find(Boolean);
  const live = useLive<ReplyOf<"GET /api/rooms/{id}/screen">>(
    {
      read: () =>
        readAsMember("GET /api/rooms/{id}/screen", { id, query: { screen: screenKey || undefined }, token: key }),
      topics: [
        { follow: "room", room: id, key },
        { follow: "contests", room: id, key },
      ],
      // Unless a contest is being played, any of the room's may start.
      pollMs: ({ contest }) => (!contest || awaitsNext.peek() ? QUICK_POLL_MS : undefined),
    },
    [],
  );
  if (isStopped(screenKey, live)) return <StoppedLink />;
  return (
    <Loaded from={live} wholeScreen>
      {({ room, contest, joinCode }) =>
        contest ? (
          <ContestScreen key={contest} id={contest} screenKey={screenKey} room={room} awaitsNext={awaitsNext} />
        ) : (
          <Frame title={room.title} isPaused={room.paused}>
            <Doorway joinCode={joinCode} isClosed={!room.open} />
          </Frame>
        )
      }
    </Loaded>
  );
}

/**
 * The screen for a projector: a room's at `#/screen/room-ID/KEY`, or one contest's at `#/screen/ID/KEY`. In a browser
 * that has the host's key, KEY can be left out.
 */
export default function BigScreen(here: Place): JSX.Element {
  const room = roomOnScreen(here);
  useWakeLock();
  return room ? (
    <RoomScreen id={room} screenKey={here.screenKey} />
  ) : (
    <ContestScreen id={here.id} screenKey={here.screenKey} />
  );
}
