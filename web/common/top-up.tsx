import type { JSX } from "preact";
import { call } from "../client/api.ts";
import { useNow } from "../client/clock.ts";
import { profileOf, refreshProfiles } from "../state/accounts.ts";
import type { Account } from "../state/keyring.ts";
import { room } from "../state/room.ts";
import { Alert, useAction } from "./action.tsx";

const WHEN = { weekday: "long", hour: "2-digit", minute: "2-digit" } as const;

/** For a player with fewer chips than the room's daily top-up: a button to take it, or the time when it is next due. */
export default function TopUp({ account }: { account: Account }): JSX.Element | null {
  const action = useAction();
  const now = useNow(60_000);
  const profile = profileOf(account);
  const { topUp } = room.value.rules;
  if (!profile || profile.chips >= topUp || profile.matchId) return null;
  const next = new Date(profile.nextTopUpAt ?? 0);
  if (next.getTime() > now) return <p>The next top-up is on {next.toLocaleString("en-GB", WHEN)}.</p>;
  const take = (): Promise<unknown> =>
    call("POST /api/me/top-up", { token: account.token }).finally(() => refreshProfiles([account]));
  return (
    <>
      <button type="button" class="primary" aria-busy={action.busy} onClick={() => action.run(take)}>
        Top up to {topUp}
      </button>
      <Alert>{action.error}</Alert>
    </>
  );
}
