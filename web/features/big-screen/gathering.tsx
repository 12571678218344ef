import type { JSX } from "preact";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import { DoorPanel } from "./door.tsx";
import { FittedName } from "./fitted.tsx";
import { usePage } from "./paging.ts";

/** Up to this many names are drawn larger. */
const FEW = 14;
const NAMES_ON_A_PAGE = 48;

/** It shows no join code. Whoever used one would be in the room twice, since the host has typed their name. */
function RealDicePanel(): JSX.Element {
  return (
    <section class="big-screen-panel">
      <h2>You need no phone</h2>
      <p class="big-screen-advice">Is your name not here? Tell the host. Your table is shown here at the start.</p>
    </section>
  );
}

interface GatheringProps {
  contest: ContestReply;
  tagline: string;
  isClosed?: boolean;
}

/** The big screen before the start: how to join, and who has joined. */
export function Gathering({ contest, tagline, isClosed }: GatheringProps): JSX.Element {
  const { unranked, joinCode } = contest;
  const names = usePage(unranked.toSorted(new Intl.Collator().compare), NAMES_ON_A_PAGE);
  return (
    <div class="big-screen-gathering">
      {contest.realDice ? <RealDicePanel /> : <DoorPanel joinCode={joinCode} isClosed={isClosed} />}
      <section>
        <h2>{unranked.length ? `Joined: ${unranked.length}` : "Who will be first?"}</h2>
        <p>{tagline}</p>
        <ul class={`big-screen-guests ${unranked.length > FEW ? "" : "few"}`}>
          {names.map((name) => (
            <li key={name}>
              <FittedName>{name}</FittedName>
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
