import type { JSX } from "preact";
import type { ContestReply, ContestSummaryReply } from "../../../shared/api/replies/contests.ts";
import { counted, listed } from "../../../shared/engine/words.ts";
import { listingOf } from "../../state/listings.ts";
import { Name } from "../../ui/name.tsx";
import { Due } from "./due.tsx";
import { formatOf, isPaused, pausedAfter } from "./format.ts";
import { TimeLeft } from "./time-left.tsx";
import "./contest.css";

const MOST_GAMES_NAMED = 3;

/** What is happening while a contest has `progress`. */
export const ENDING = "Finishing the last matches";

/** A game's options, as in " (level easy, no rival)". */
function describeOptions(options: unknown): string {
  const parts = Object.entries(options ?? {}).map(([name, value]) =>
    typeof value === "boolean" ? `${value ? "" : "no "}${name}` : `${name} ${value}`,
  );
  return parts.length ? ` (${parts.join(", ")})` : "";
}

/** A contest's format and settings in one line. */
export function describeSettings(contest: ContestSummaryReply): string {
  const { games, minutes, chips, maxMatches } = contest;
  const format = formatOf(contest);
  const names =
    games.length > MOST_GAMES_NAMED ? counted(games.length, "game") : listed(games.map((id) => listingOf(id).name));
  const parts = [
    format.label,
    minutes && counted(minutes, "minute"),
    chips && `a purse of ${chips}`,
    maxMatches && `${counted(maxMatches, "match", "matches")} each`,
    format.describePlay?.(contest) ?? names + describeOptions(contest.options),
    contest.realDice && "real dice",
  ];
  return parts.filter(Boolean).join(" · ");
}

/** How far a contest has come: not started, the time left, its round, or ended. */
export function ContestStatus({ contest }: { contest: ContestSummaryReply | ContestReply }): JSX.Element {
  const { status, startedAt, endsAt } = contest;
  if (status === "waiting") return <span class="tag">Not started</span>;
  if (status === "finished") return <span class="tag">{startedAt ? "Ended" : "Called off"}</span>;
  if ("progress" in contest && contest.progress) return <span class="tag">Ending</span>;
  if (contest.due) return <Due due={contest.due} room={contest.room} />;
  if (endsAt) return <TimeLeft until={endsAt} />;
  // A summary, as in a list of contests, lacks the format's own fields.
  if (!("standings" in contest)) return <span class="tag good">On now</span>;
  const endedRound = pausedAfter(contest);
  if (endedRound) return <span class="tag">{`Paused after round ${endedRound}`}</span>;
  return (
    <span class="tag good">
      {formatOf(contest).describeProgress?.(contest) ?? "On now"}
      {isPaused(contest) && ", then a pause"}
    </span>
  );
}

export function Note({ contest: { note } }: { contest: ContestSummaryReply }): JSX.Element | null {
  return note ? (
    <p class="contest-note" dir="auto">
      {note}
    </p>
  ) : null;
}

export function NameList({ names }: { names: string[] }): JSX.Element {
  return (
    <ul class="row contest-names">
      {names.toSorted(new Intl.Collator().compare).map((name, index) => (
        <li key={index}>
          <Name>{name}</Name>
        </li>
      ))}
    </ul>
  );
}

/** The top of a card about a contest: its title, status and settings. */
export function ContestHeader({ contest }: { contest: ContestSummaryReply }): JSX.Element {
  return (
    <>
      <div class="row contest-header">
        <h2 class="grow">
          <Name>{contest.title}</Name>
        </h2>
        <ContestStatus contest={contest} />
      </div>
      <p class="muted">{describeSettings(contest)}</p>
      <Note contest={contest} />
    </>
  );
}

/** The names of those who have joined a contest but have no place in it. */
export function Unranked({ contest }: { contest: ContestReply }): JSX.Element | null {
  const { unranked, status, nextCursor } = contest;
  if (!unranked.length) return status === "waiting" ? <p class="empty">Nobody has joined yet.</p> : null;
  const headings = {
    waiting: "Joined",
    playing: formatOf(contest).unrankedHeading,
    finished: contest.startedAt ? "Did not play" : "Had joined",
  };
  return (
    <>
      <h3>{`${headings[status]}: ${unranked.length}${nextCursor ? " and more" : ""}`}</h3>
      <NameList names={unranked} />
    </>
  );
}
