import type { JSX } from "preact";
import { queryString } from "../../client/api.ts";
import { linkTo } from "../../state/hall.ts";
import { Copy } from "../../ui/copy.tsx";

/** `season` is a room's id. */
export type Embedded = { board: string; room: string } | { contest: string } | { season: string };

const escaped = (text: string): string => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** The code that shows a board, a contest or a season on another site. `title` names the frame for screen readers. */
export function EmbedSnippet({ shows, title }: { shows: Embedded; title: string }): JSX.Element {
  const address = linkTo(`embed.html${queryString(shows)}`);
  const code = `<iframe src="${escaped(address)}" title="${escaped(title)}" width="100%" height="480" style="border:0"></iframe>`;
  return (
    <div class="stack tight">
      <Copy label="Code for your site" value={code} button="Copy the code" />
      <a href={address} target="_blank" rel="noreferrer">
        See how it looks
      </a>
    </div>
  );
}
