import type { JSX } from "preact";
import "./cheer.css";

/** A decorative word that pops up once over the table. Give it an event's `seq` as its key, to play it again for each. */
export function Cheer({ children }: { children: string }): JSX.Element {
  return (
    <div class="cheer" aria-hidden="true">
      {children}
    </div>
  );
}
