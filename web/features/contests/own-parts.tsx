import type { ComponentChildren, JSX } from "preact";
import type { ContestSummaryReply } from "../../../shared/api/replies/contests.ts";
import { loadCode } from "../../client/load-code.ts";
import { useLoad } from "../../client/use-live.ts";
import { type FormatScreens, formatOf, loadFormatScreen } from "./format.ts";

interface OwnPartsProps {
  contest: ContestSummaryReply;
  children: (parts: FormatScreens["own"]) => ComponentChildren;
}

/** Loads what a private contest's format shows to its players. It draws nothing until then. */
export function WithOwnParts({ contest, children }: OwnPartsProps): JSX.Element {
  const parts = useLoad(() => loadCode(() => loadFormatScreen(formatOf(contest), "own")), [contest.format]).value;
  return <>{parts && children(parts)}</>;
}

/** The private contests that are on, the first to end first. */
export function Reminders({ contests }: { contests: ContestSummaryReply[] }): JSX.Element {
  const running = contests
    .filter((contest) => contest.private && contest.status === "playing")
    .sort((one, other) => Date.parse(one.endsAt ?? "") - Date.parse(other.endsAt ?? ""));
  return (
    <>
      {running.map((contest) => (
        <WithOwnParts key={contest.id} contest={contest}>
          {({ Reminder }) => <Reminder contest={contest} />}
        </WithOwnParts>
      ))}
    </>
  );
}
