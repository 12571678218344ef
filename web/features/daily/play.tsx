import type { JSX } from "preact";
import { call } from "../../client/api.ts";
import type { Action } from "../../common/action.tsx";
import { refreshProfiles } from "../../state/accounts.ts";
import type { Account } from "../../state/keyring.ts";
import { enterMatch, remember } from "../../state/match-memory.ts";
import type { DailyStanding } from "./standing.ts";

interface PlayProps extends Pick<DailyStanding, "stage"> {
  account: Account;
  action: Action;
  isPrimary?: boolean;
}

/** Opens today's daily, or goes back to it. There is no button once it has been played. */
export function PlayDaily({ account, action, stage, isPrimary = true }: PlayProps): JSX.Element | null {
  async function play(): Promise<void> {
    const match = await call("POST /api/daily", { token: account.token }).finally(() => refreshProfiles([account]));
    remember(match, account.name);
    enterMatch(match);
  }
  return stage === "to play" || stage === "playing" ? (
    <button
      type="button"
      class={isPrimary ? "primary" : undefined}
      aria-busy={action.busy}
      onClick={() => action.run(play)}
    >
      {stage === "playing" ? "Continue" : "Play now"}
    </button>
  ) : null;
}
