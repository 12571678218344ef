import type { ComponentChildren, JSX } from "preact";
import { Alert, useAction } from "../../common/action.tsx";
import { ask } from "../../ui/dialog.tsx";
import { changeContest, runContestJob } from "../desk/contests/requests.ts";
import { dropSecondTap } from "./double-tap.ts";
import type { RoundProps } from "./tables.tsx";

export interface HostProps extends RoundProps {
  token: string;
}

/** One of the host's steps. */
export function Step({ work, children }: { work: () => Promise<unknown>; children: ComponentChildren }): JSX.Element {
  const action = useAction();
  return (
    <>
      <Alert>{action.error}</Alert>
      <div onClickCapture={dropSecondTap}>
        <button type="button" class="primary" aria-busy={action.busy} onClick={() => action.run(work)}>
          {children}
        </button>
      </div>
    </>
  );
}

/** Once every result is in: on to the next round, or to the podium. */
export function NextStep(props: HostProps): JSX.Element | null {
  const { round } = props;
  const startRound = round.number + 1;
  const goOn = (): Promise<void> => changeContest(props, { startRound });
  async function finish(): Promise<void> {
    const text = "The results are then final, and can no longer be corrected.";
    if (!(await ask({ title: "Show the podium?", text, yes: "Show it", no: "Not yet" }))) return;
    await runContestJob(props, "end");
  }
  if (round.awaited) return null;
  return round.isLast ? <Step work={finish}>Show the podium</Step> : <Step work={goOn}>Start round {startRound}</Step>;
}
