import type { JSX } from "preact";
import { ActionButton } from "../../common/action.tsx";
import { linkTo } from "../../state/links.ts";
import { Copy } from "../../ui/copy.tsx";
import { ask } from "../../ui/dialog.tsx";
import { changeRoom, type Hosted } from "./hosting.ts";

/** One contest's big screen, for a browser that has the host's key. */
export const screenLink = ({ id, room }: { id: string; room: string }): string => `#/screen/${id}?room=${room}`;

/** The links to the big screen that follows the room. */
export function BigScreenLinks(hosted: Hosted): JSX.Element {
  const { id, screenKey } = hosted.room;
  async function stopLinks(): Promise<void> {
    const text = "Every big-screen link of this room that you have copied stops working, and this one is replaced.";
    if (await ask({ title: "Stop the old links?", text, yes: "Stop them", no: "Keep them" }))
      await changeRoom(hosted, { newScreenKey: true });
  }
  return (
    <section class="card stack tight" aria-label="The big screen">
      <div class="row">
        <a class="button" href={`#/screen/room-${id}`} target="_blank" rel="noreferrer">
          Open the big screen
        </a>
        <p class="muted">Leave it open on the projector. It shows the join code, and then each contest in turn.</p>
      </div>
      <details>
        <summary>The big screen on another computer</summary>
        <div class="stack tight">
          <Copy
            key={screenKey}
            label="Its link shows the join code, and the names in this room's contests"
            value={linkTo(`#/screen/room-${id}/${screenKey}`)}
            button="Copy the link"
          />
          <ActionButton onClick={stopLinks}>Stop the old links</ActionButton>
        </div>
      </details>
    </section>
  );
}
