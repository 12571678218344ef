import type { JSX } from "preact";
import type { MatchReply, SeatsReply } from "../../../shared/api/replies/matches.ts";
import { call } from "../../client/api.ts";
import { QUICK_POLL_MS, SLOW_POLL_MS } from "../../client/polling.ts";
import { type LiveLoad, useLive } from "../../client/use-live.ts";
import { profileOf } from "../../state/accounts.ts";
import type { Account } from "../../state/keyring.ts";
import { Name } from "../../ui/name.tsx";

export type Missing = SeatsReply["missing"][number];

const OBSTACLES: Record<string, string> = {
  no_chips: "has no chips left",
  no_matches_left: "has no matches left in the contest",
  not_entered: "is no longer in the contest",
  not_invited: "was turned away",
  player_not_found: "is no longer in this room",
};

/** Someone who is in another match can still come, once that has ended. */
export const cannotCome = ({ obstacle }: Missing): boolean => !!obstacle && obstacle !== "already_playing";

/** Whether a player could sit at a waiting table, or at a finished match's rematch, and who else is missing from it. */
export function useSeats({ id, version, status }: MatchReply, account: Account | undefined): LiveLoad<SeatsReply> {
  const token = account?.token;
  return useLive<SeatsReply>(
    {
      read: async () => (token ? call("GET /api/matches/{id}/seats", { id, token }) : { refusal: null, missing: [] }),
      // No push tells a table what becomes of those whom it waits for.
      pollMs: ({ missing }) => (status === "waiting" && missing.length ? 2 * QUICK_POLL_MS : SLOW_POLL_MS),
    },
    [id, version, token, profileOf(account)?.version],
  );
}

/** Says what keeps a player from a rematch, if anything does. */
export function Obstacle(missing: Missing): JSX.Element | null {
  const { name, obstacle } = missing;
  if (!obstacle) return null;
  return (
    <p class="notice" role="status">
      <Name>{name}</Name>{" "}
      {cannotCome(missing) ? `${OBSTACLES[obstacle] ?? "cannot play"}, and cannot come.` : "is in another match."}
    </p>
  );
}
