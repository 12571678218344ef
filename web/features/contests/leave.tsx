import type { JSX } from "preact";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import { call } from "../../client/api.ts";
import { ActionButton } from "../../common/action.tsx";
import { accounts, refreshProfiles } from "../../state/accounts.ts";
import type { Account } from "../../state/keyring.ts";
import { ask } from "../../ui/dialog.tsx";
import { Name } from "../../ui/name.tsx";
import { isolated } from "../../ui/name-text.ts";
import { type ContestProps, formatOf } from "./format.ts";

const DRAWN_MS = 100;

/** Nobody comes back into a contest with rounds once it has begun. */
export const isExitFinal = (contest: ContestReply): boolean => !!formatOf(contest).rounds && !!contest.startedAt;

function costOfLeaving(contest: ContestReply): string {
  if (!contest.startedAt) return "The contest starts without you, unless you join again.";
  if (isExitFinal(contest)) return "You will not be ranked, and the others continue without you. This is for good.";
  return "You will not be ranked, and an open match in it counts as a loss. If you join again, you continue from your score.";
}

/** Leaves a contest for one of the players at this screen. */
export function LeaveButton({ contest, refresh, account }: ContestProps & { account: Account }): JSX.Element {
  const { name, token } = account;
  async function leave(): Promise<void> {
    const text = costOfLeaving(contest);
    if (!(await ask({ title: `Leave this contest, ${isolated(name)}?`, text, yes: "Leave", no: "Stay" }))) return;
    await call("POST /api/contests/{id}/leave", { id: contest.id, token });
    await Promise.all([refresh(), refreshProfiles([account])]);
    // This button goes, so the focus moves to the notice that they are out, once that has been drawn.
    setTimeout(() => document.querySelector<HTMLElement>("[data-exit]")?.focus(), DRAWN_MS);
  }
  return (
    <ActionButton class="quiet" onClick={leave}>
      <span>
        Leave this contest
        {accounts.value.length > 1 && (
          <>
            {" "}
            as <Name>{name}</Name>
          </>
        )}
      </span>
    </ActionButton>
  );
}
