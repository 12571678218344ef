import type { ComponentChildren, JSX } from "preact";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import { DieShape } from "../../ui/art/dice.tsx";
import { BigScreenChart } from "../dice-lab/big-screen.tsx";
import { JoinInstructions } from "./door.tsx";

/** The column beside a running contest: `children`, a chart of the dice so far, and how latecomers can join. */
export function Side({ contest, children }: { contest: ContestReply; children: ComponentChildren }): JSX.Element {
  return (
    <aside class="big-screen-side">
      <div class="big-screen-panel">{children}</div>
      <div class="big-screen-picture">
        <BigScreenChart contest={contest}>
          <svg class="art" viewBox="0 0 130 80" aria-hidden="true">
            <DieShape face={5} at="translate(6 36) rotate(-18)" />
            <DieShape face={3} at="translate(88 22) rotate(16)" />
            <DieShape face={6} at="translate(47 8) rotate(5)" red />
          </svg>
        </BigScreenChart>
      </div>
      {contest.joinCode && <JoinInstructions joinCode={contest.joinCode} />}
    </aside>
  );
}
