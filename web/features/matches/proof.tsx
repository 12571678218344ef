import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import type { Catalogue } from "../../../shared/engine/catalogue.ts";
import { type CheckResult, checkMatch } from "../../../shared/engine/check.ts";
import { commitmentSeen } from "../../state/match-memory.ts";

/** Checks a finished match's dice in this browser, and says what it found. */
export function Proof({ match, rules }: { match: MatchReply; rules: Catalogue }): JSX.Element {
  const [findings, setFindings] = useState<CheckResult[]>([]);
  const seen = commitmentSeen(match.id);
  const fair = findings.every(({ passed }) => passed);
  return (
    <section class="card stack tight">
      <h2>Fair dice</h2>
      <p>Your browser can work out every roll again from the seed, without taking the hall's word for any.</p>
      <button type="button" class="primary" onClick={() => setFindings(checkMatch(rules, match, match.events, seen))}>
        Check the dice
      </button>
      <div class="stack tight" role="status">
        {findings.length > 0 && <h3>{fair ? "The dice check out." : "This match fails the check."}</h3>}
        {findings.map(({ subject, passed, text }) => (
          <p key={subject}>
            <b class={passed ? "tag good" : "tag bad"}>{passed ? "Passed" : "Failed"}</b> {text}
          </p>
        ))}
      </div>
      <small>
        {!seen && "This browser did not see the match while it was open, so it has no earlier commitment to compare. "}
        Whoever runs the hall knows the seed all along: the check shows that no roll was changed, not that nobody
        looked.
      </small>
      <details>
        <summary>The commitment and the seed</summary>
        Commitment <code>{match.commitment}</code>
        Seed <code>{match.seed}</code>
      </details>
    </section>
  );
}
