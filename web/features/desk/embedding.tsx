import type { JSX } from "preact";
import type { RoomReply } from "../../../shared/api/replies/rooms.ts";
import { queryString } from "../../client/api.ts";
import { linkTo } from "../../state/links.ts";
import { Copy } from "../../ui/copy.tsx";
import { deskLink } from "./hosting.ts";

export const whatIsPublic = ({ betting }: { betting: boolean }): string =>
  `Anyone who has a link into the room, or sees it on your site, can then read every player's name, ${betting ? "chips, " : ""}results, matches and dice. Cards and the join code stay secret.`;

/** What to show on another site. `season` is a room's id. */
type Embedded = { board: string; room: string } | { contest: string } | { season: string };

const escaped = (text: string): string => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** The HTML that shows a leaderboard, a contest or a season on another site. `title` names the frame for screen readers. */
export function Embedding({ room, shows, title }: { room: RoomReply; shows: Embedded; title: string }): JSX.Element {
  const address = linkTo(`embed.html${queryString(shows)}`);
  const code = `<iframe src="${escaped(address)}" title="${escaped(title)}" width="100%" height="480" style="border:0"></iframe>`;
  return (
    <details>
      <summary>Show it on your own site</summary>
      {room.rules.membersOnly ? (
        <p class="notice">
          This room is private, so another site can show nothing of it. To change that, turn off "Members only" under{" "}
          <a href={deskLink(room, "rules")}>House rules</a>. {whatIsPublic(room.rules)}
        </p>
      ) : !room.rules.showBoards ? (
        <p class="notice">
          This room's leaderboards are hidden, so another site cannot show them. To change that, turn on "Show the
          leaderboards to players" under <a href={deskLink(room, "rules")}>House rules</a>.
        </p>
      ) : (
        <div class="stack tight">
          <Copy label="Code for your site" value={code} button="Copy the code" />
          <a href={address} target="_blank" rel="noreferrer">
            See how it looks
          </a>
        </div>
      )}
    </details>
  );
}
