import type { JSX } from "preact";
import { useNow } from "../../client/clock.ts";

const HURRY_SECONDS = 30;

/** Seconds as "9:05", or "1:09:05". */
function clockFace(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const twoDigits = (count: number): string => String(count).padStart(2, "0");
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

/** Counts down to `until` by the server's clock, whatever this device's clock says. */
export function TimeLeft({ until }: { until: string }): JSX.Element {
  const left = Math.max(0, Math.ceil((Date.parse(until) - useNow(250)) / 1000));
  return (
    <span class={`time-left ${left > HURRY_SECONDS ? "" : "bad"}`} role="timer" aria-live="off">
      {clockFace(left)}
      <span class="unseen"> left</span>
    </span>
  );
}

/** "in 5 s", and then "now". */
export function Seconds({ until }: { until: string }): JSX.Element {
  const left = Math.ceil((Date.parse(until) - useNow(250)) / 1000);
  return <b role="timer">{left > 0 ? `in ${left} s` : "now"}</b>;
}
