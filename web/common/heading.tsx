import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { firstPlace, place } from "../client/router.ts";
import { hall } from "../state/hall.ts";
import { playerOnTurn } from "../state/own-matches.ts";
import { Sentence } from "../ui/name.tsx";

/**
 * A screen's heading. It sets the tab's title, and takes the focus on arrival, as a new page would. Give a `tab` if the
 * heading has a player's name, because the browser's history keeps titles.
 */
export function Heading({ children, tab = children }: { children: string; tab?: string }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const { title } = hall.value;
  const lead = playerOnTurn.value ? "Your turn" : tab;
  useEffect(() => {
    document.title = lead ? `${lead} · ${title}` : title;
  }, [lead, title]);
  useLayoutEffect(() => {
    if (place.peek() === firstPlace) return;
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1}>
      <Sentence>{children}</Sentence>
    </h1>
  );
}

/** The screen for a link that leads nowhere. `children` gives the cause, if one is known. */
export function NotFound({ children }: { children?: ComponentChildren }): JSX.Element {
  return (
    <div class="card stack narrow">
      <Heading>This link does not work</Heading>
      <p role="alert">{children ?? "The hall has no such page. Part of the link may be missing."}</p>
      <a class="button" href="#/">
        Back to the games
      </a>
    </div>
  );
}
