import type { JSX } from "preact";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import { counted } from "../../../shared/engine/words.ts";
import { Chips } from "../../ui/chips.tsx";
import { Name } from "../../ui/name.tsx";
import type { Entries, Entry } from "../setup/purse.ts";
import { Stage } from "./parts.tsx";
import { ordinal } from "./terms.ts";

function Figures({ contest, entry }: { contest: ContestReply; entry: Entry }): JSX.Element {
  const { status, format, maxMatches, startedAt } = contest;
  const { place, score, played } = entry;
  if (!startedAt) return <span>{status === "waiting" ? "In, and waiting for the host" : "It did not start"}</span>;
  const isOn = status === "playing";
  return (
    <>
      {format === "chips" ? <Chips count={score} /> : <b>{counted(score, "win")}</b>}
      {place ? <b>{ordinal(place)} place</b> : <span>{isOn ? "No place yet" : "Did not play"}</span>}
      {isOn && maxMatches !== null && <small>{counted(maxMatches - played, "match", "matches")} left</small>}
    </>
  );
}

/** The score, place and time left of each player here who has joined. It stays in view as the page scrolls. */
export function Strip({ entries: { contest, own } }: { entries: Entries }): JSX.Element | null {
  const entered = [...own].flatMap(([name, entry]) => (entry ? [{ name, entry }] : []));
  if (!entered.length) return null;
  return (
    <a class="contest-strip" href={`#/contest/${contest.id}`}>
      <div class="grow">
        <small class="contest-title">
          <Name>{contest.title}</Name>
        </small>
        {entered.map(({ name, entry }) => (
          <p key={name} class="row">
            {own.size > 1 && <Name>{name}</Name>}
            <Figures contest={contest} entry={entry} />
          </p>
        ))}
      </div>
      <Stage contest={contest} />
    </a>
  );
}
