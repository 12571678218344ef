import type { JSX } from "preact";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import { ROUNDS_IN_A_SET } from "../../../shared/formats/bunco-night/terms.ts";
import { Name } from "../../ui/name.tsx";
import { usePage } from "./pages.ts";
import { WayIn } from "./way-in.tsx";

const FEW = 14;
const NAMES_ON_A_PAGE = 48;

function termsOf({ format, minutes, chips, sets }: ContestReply): string {
  if (format === "party-bunco") return `Party Bunco: ${(sets ?? 1) * ROUNDS_IN_A_SET} rounds, a new partner in each`;
  const time = minutes === 1 ? "one minute" : `${minutes} minutes`;
  return format === "chips" ? `${chips} chips each. Who has most after ${time}?` : `Who wins most matches in ${time}?`;
}

/** Before the start: how to get in, and who has. */
export function Gathering({ contest }: { contest: ContestReply }): JSX.Element {
  const { unranked, joinCode } = contest;
  const names = usePage(unranked.toSorted(new Intl.Collator().compare), NAMES_ON_A_PAGE);
  return (
    <div class="wall-gathering">
      <section class="wall-panel">
        <h2>{joinCode ? "Scan, or type the code" : "Sign in, and join"}</h2>
        <WayIn joinCode={joinCode} />
      </section>
      <section>
        <h2>{unranked.length ? `${unranked.length} here` : "Who will be first?"}</h2>
        <p>{termsOf(contest)}</p>
        <ul class={`wall-guests ${unranked.length > FEW ? "" : "few"}`}>
          {names.map((name) => (
            <li key={name}>
              <Name>{name}</Name>
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
