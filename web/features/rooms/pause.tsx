import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { wake } from "../../client/wake.ts";
import { current } from "../../state/accounts.ts";
import { hostsRoom } from "../../state/host-keys.ts";
import { PageCover } from "../../ui/page-cover.tsx";
import "./pause.css";

/** A room may be left paused, so the ways in and out of it stay open. */
const NEVER_COVERED = ["players", "join", "card"];

/** A match learns of a pause when it is read. So all that is on the page is read as a pause begins, and as it ends. */
export function useReadAroundPause(): void {
  useEffect(() => {
    wake();
    return wake;
  }, []);
}

function Paused({ screen }: { screen: string }): JSX.Element {
  useReadAroundPause();
  // The host may want to show the class something meanwhile.
  if (!current.value || hostsRoom.value || NEVER_COVERED.includes(screen))
    return <p class="notice">The host has paused the room. No match starts until they resume it.</p>;
  return (
    <PageCover class="pause-cover dark" title="Paused. Look up!">
      <p>The host has paused the room. Your match will wait, and this page will resume by itself.</p>
      <a href="#/players">Sign out, or switch room</a>
    </PageCover>
  );
}

/** Shown while the present room is paused. The desk and the big screen speak for their own rooms. */
export default function RoomPause({ screen }: { screen: string }): JSX.Element | null {
  return screen === "desk" || screen === "screen" ? null : <Paused screen={screen} />;
}
