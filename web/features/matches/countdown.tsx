import type { JSX, RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { useNow } from "../../client/clock.ts";
import "./countdown.css";

const HURRY_SECONDS = 5;
/** A contest's strip covers this much of the top of the screen. */
const STRIP_PX = 44;

function useHasScrolledAway(element: RefObject<Element | null>): boolean {
  const [isAway, setAway] = useState(false);
  useEffect(() => {
    const covered = document.querySelector(".contest-strip") ? STRIP_PX : 0;
    // The margin below is so that an element which is merely further down the page counts as in view.
    const observer = new IntersectionObserver((entries) => setAway((entries.at(-1)?.intersectionRatio ?? 1) < 0.75), {
      rootMargin: `${-covered}px 0px 1000% 0px`,
      threshold: 0.75,
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return isAway;
}

/** The seconds left for a move. When it scrolls off the screen, a copy stays in the corner. */
export function Countdown({ deadline, secondsPerMove }: MatchReply): JSX.Element {
  const timer = useRef<HTMLSpanElement>(null);
  const isAway = useHasScrolledAway(timer);
  const whole = secondsPerMove ?? 1;
  const left = Math.max(0, Math.min(whole, Math.ceil((Date.parse(deadline ?? "") - useNow(250)) / 1000)));
  const classes = `countdown ${left > HURRY_SECONDS ? "" : "bad"}`;
  const style = { "--left": left / whole };
  return (
    <>
      <span ref={timer} class={classes} role="timer" aria-live="off" style={style}>
        {left} s<span class="unseen"> left for this move</span>
      </span>
      {isAway && (
        <span class={`${classes} pinned`} aria-hidden="true" style={style}>
          {left} s
        </span>
      )}
    </>
  );
}
