import type { JSX } from "preact";
import type { ContestReply, ContestSummaryReply } from "../../../shared/api/replies/contests.ts";
import { Name } from "../../ui/name.tsx";
import { TimeLeft } from "./time-left.tsx";
import "./contest.css";

/** How far a contest has come: its clock, its round, or a word. */
export function Stage({ contest }: { contest: ContestSummaryReply & Pick<ContestReply, "party"> }): JSX.Element {
  const { status, startedAt, endsAt, party } = contest;
  if (status === "waiting") return <span class="tag">Not started</span>;
  if (status === "finished") return <span class="tag">{startedAt ? "Ended" : "Called off"}</span>;
  if (endsAt) return <TimeLeft until={endsAt} />;
  return (
    <span class="tag good">
      {party ? `Round ${party.round} of ${party.rounds}` : "On now"}
      {party?.paused && ", then a pause"}
    </span>
  );
}

const UNRANKED = { waiting: "Joined", playing: "Yet to finish a match", finished: "Did not play" };

export function Unranked({
  contest: { unranked, status, nextCursor, party },
}: {
  contest: ContestReply;
}): JSX.Element | null {
  if (!unranked.length) return status === "waiting" ? <p class="empty">Nobody has joined yet.</p> : null;
  const title = party && status === "playing" ? "Not ranked yet" : UNRANKED[status];
  return (
    <>
      <h3>{`${title}: ${unranked.length}${nextCursor ? " and more" : ""}`}</h3>
      <ul class="row contest-names">
        {unranked.toSorted(new Intl.Collator().compare).map((name) => (
          <li key={name}>
            <Name>{name}</Name>
          </li>
        ))}
      </ul>
    </>
  );
}
