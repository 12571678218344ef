import type { JSX } from "preact";
import "./daily.css";

/** The day as a leaf of a calendar. */
export function Leaf({ day }: { day: string }): JSX.Element {
  const date = new Date(day);
  return (
    <time class="daily-leaf" dateTime={day}>
      <span>{date.toLocaleDateString("en", { month: "short", timeZone: "UTC" })}</span> <b>{date.getUTCDate()}</b>
    </time>
  );
}
