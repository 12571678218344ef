// What every format's page has.

import type { JSX } from "preact";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import { Heading } from "../../common/heading.tsx";
import { isolated } from "../../ui/name-text.ts";
import { labLink } from "../dice-lab/subject.ts";
import { ContestStatus, describeSettings, Note } from "./summary.tsx";

interface PageHeaderProps {
  contest: ContestReply;
  /** For a page that shows the time left or the round elsewhere. */
  hidesStatus?: boolean;
}

export function PageHeader({ contest, hidesStatus }: PageHeaderProps): JSX.Element {
  return (
    <div class="stack tight">
      <div class="row">
        <Heading tab={contest.title}>{isolated(contest.title)}</Heading>
        {!hidesStatus && <ContestStatus contest={contest} />}
      </div>
      <p class="muted">{describeSettings(contest)}</p>
      <Note contest={contest} />
    </div>
  );
}

/** Empty unless the hall has rolled dice for the contest. */
export function RollsLink({
  contest: { id, room, startedAt, realDice },
}: {
  contest: ContestReply;
}): JSX.Element | null {
  if (!startedAt || realDice) return null;
  return (
    <a class="button quiet" href={labLink({ room, contest: id })}>
      This contest's rolls in the dice lab
    </a>
  );
}
