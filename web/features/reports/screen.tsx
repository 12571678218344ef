import type { JSX } from "preact";
import type { Place } from "../../client/router.ts";
import { useLive } from "../../client/use-live.ts";
import { Heading, NotFound } from "../../common/heading.tsx";
import { Loaded } from "../../common/loaded.tsx";
import { hostKeys } from "../../state/host-keys.ts";
import { hostedRooms, loadRooms } from "../desk/hosting.ts";
import { ContestReport } from "./contest-report.tsx";
import { PlayerReport } from "./player-report.tsx";
import "./reports.css";

function Report({ query }: Place): JSX.Element {
  const hosted = hostedRooms.value.find(({ room }) => room.id === query.get("room"));
  const [contest, tag] = [query.get("contest"), query.get("player")];
  if (!hosted) {
    return (
      <div class="card stack narrow">
        <Heading>Only for the room's host</Heading>
        <p>This browser holds no host's key for this report's room.</p>
        <a class="button" href="#/desk">
          Go to the desk
        </a>
      </div>
    );
  }
  if (tag) return <PlayerReport key={tag} hosted={hosted} tag={tag} contest={contest} />;
  return contest ? <ContestReport key={contest} hosted={hosted} id={contest} /> : <NotFound />;
}

export default function ReportScreen(here: Place): JSX.Element {
  const room = here.query.get("room") ?? "";
  // Another device may delete the room, or replace its key.
  const isHosted = hostedRooms.value.some((hosted) => hosted.room.id === room);
  const rooms = useLive(
    { read: () => loadRooms().then(() => true), topics: isHosted ? [{ follow: "room", room }] : [] },
    [hostKeys.value.join()],
  );
  return (
    <Loaded from={rooms} wholeScreen>
      {() => <Report {...here} />}
    </Loaded>
  );
}
