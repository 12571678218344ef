import type { JSX } from "preact";
import { ActionButton } from "../../common/action.tsx";
import { changeRoom, type Hosted } from "./hosting.ts";

/** It stands beside the room's title, so that every section has it. */
export function PauseButton(hosted: Hosted): JSX.Element {
  const { paused } = hosted.room;
  return (
    <>
      <p role="status">
        {paused && (
          <>
            <b>The room is paused.</b> A timed contest's clock keeps running.
          </>
        )}
      </p>
      <ActionButton class={paused ? "primary" : undefined} onClick={() => changeRoom(hosted, { paused: !paused })}>
        {paused ? "Resume the room" : "Pause the room"}
      </ActionButton>
    </>
  );
}
