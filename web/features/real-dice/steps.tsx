import type { ComponentChildren, JSX } from "preact";
import { call } from "../../client/api.ts";
import { Alert, useAction } from "../../common/action.tsx";
import { ask } from "../../ui/dialog.tsx";
import { finishJob } from "../desk/jobs.ts";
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
export function NextStep({ contest: { id }, refresh, round, token }: HostProps): JSX.Element | null {
  const startRound = round.number + 1;
  const goOn = (): Promise<void> => call("POST /api/contests/{id}", { id, token, body: { startRound } }).then(refresh);
  async function finish(): Promise<void> {
    const text = "The results are then final, and can no longer be corrected.";
    if (!(await ask({ title: "Show the podium?", text, yes: "Show it", no: "Not yet" }))) return;
    await finishJob(`end ${id}`, (query) => call("POST /api/contests/{id}/end", { id, token, query }));
    await refresh();
  }
  if (round.awaited) return null;
  return round.isLast ? <Step work={finish}>Show the podium</Step> : <Step work={goOn}>Start round {startRound}</Step>;
}
