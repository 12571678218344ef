import type { JSX } from "preact";
import { connected } from "./client/api.ts";
import { type Place, place } from "./client/router.ts";
import { storageWorks } from "./client/storage.ts";
import { onDemand } from "./common/loaded.tsx";
import { accounts, profileOf } from "./state/accounts.ts";
import { roomContests, showsContests } from "./state/hall.ts";
import { hostKeys } from "./state/host-keys.ts";
import { keyring } from "./state/keyring.ts";
import { lessonRanOut } from "./state/lesson.ts";
import { feeds } from "./state/match-feed.ts";
import { ownMatches } from "./state/own-matches.ts";
import { playerWasRefused } from "./state/refused-keys.ts";
import { room, roomId, roomParam } from "./state/room.ts";
import { withFormats } from "./with-formats.ts";

const MatchNotices = onDemand(() => withFormats(import("./features/matches/notices.tsx")));
const ContestNotices = onDemand(() => withFormats(import("./features/contests/notices.tsx")));
const RoomNotice = onDemand(() => import("./features/rooms/notice.tsx"));
const RoomPause = onDemand(() => import("./features/rooms/pause.tsx"));
const SignedOutNotice = onDemand(() => import("./features/rooms/signed-out.tsx"));
const KeepKey = onDemand(() => import("./features/account/keep-key.tsx"));

function StatusNotices({ screen, id, note }: Place): JSX.Element {
  const clockRuns = feeds.value.some(({ match }) => match.value.deadline);
  return (
    <div class="notices stack tight" role="status">
      {!connected.value && (
        <p class="notice offline">
          The hall is not answering. This page keeps trying.
          {clockRuns && " The countdown runs on, and the house makes a move that is missed."}
        </p>
      )}
      {(roomParam.value || keyring.value.length > accounts.value.length) && <RoomNotice screen={screen} />}
      {room.value.paused && <RoomPause screen={screen} />}
      {(playerWasRefused.value || lessonRanOut.value) && <SignedOutNotice />}
      {note && <p class="notice">{note}</p>}
      {ownMatches.value.length > 0 && <MatchNotices except={screen === "match" ? id : ""} />}
      {!storageWorks.value && accounts.value.some(({ savedAs }) => !savedAs) && (
        <p class="notice">
          This browser will forget you when the page closes. <a href="#/players">Save your key</a> first.
        </p>
      )}
      {storageWorks.value && accounts.value.some((each) => profileOf(each)?.gamesPlayed) && <KeepKey screen={screen} />}
    </div>
  );
}

/** No contest code is fetched until the room's list has a contest. */
function RoomContests(): JSX.Element | null {
  const contests = roomContests.value;
  return contests?.length ? <ContestNotices contests={contests} /> : null;
}

function DeskLink(): JSX.Element | null {
  const shown = hostKeys.value.length > 0 && !["desk", "match", "report"].includes(place.value.screen);
  return shown ? (
    <p class="notice">
      This browser holds a host's key. <a href="#/desk">Back to the desk</a>
    </p>
  ) : null;
}

/** All that may stand between the header and a screen. */
export function Notices(here: Place): JSX.Element {
  return (
    <>
      <StatusNotices {...here} />
      <DeskLink />
      {showsContests.value && <RoomContests key={roomId.value} />}
    </>
  );
}
