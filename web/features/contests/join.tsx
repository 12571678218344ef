import type { ComponentChildren, JSX } from "preact";
import { call } from "../../client/api.ts";
import { signInLink } from "../../client/router.ts";
import { Alert, useAction } from "../../common/action.tsx";
import { OtherRoomNotice } from "../../common/other-room.tsx";
import { accounts } from "../../state/accounts.ts";
import type { Account } from "../../state/keyring.ts";
import { roomId } from "../../state/room.ts";
import { Name } from "../../ui/name.tsx";
import { type FollowedContest, followedContest, whyCannotPlay } from "./entries.ts";
import { type ContestProps, formatOf } from "./format.ts";
import { isExitFinal } from "./leave.tsx";

/** Whether anyone can still join. */
export const takesEntries = ({ status, format }: ContestProps["contest"]): boolean =>
  status === "waiting" || (status === "playing" && !formatOf({ format }).rounds?.closesAtStart);

export const notJoined = ({ contest, own }: FollowedContest): Account[] =>
  takesEntries(contest) ? accounts.value.filter(({ name }) => own.get(name) === null) : [];

interface JoinProps extends ContestProps {
  account: Account;
  onJoined?: () => void;
}

/** Says why a player who had joined a contest is no longer in it. */
export function ExitNotice({ contest, name }: { contest: string; name: string }): JSX.Element | null {
  const exit = followedContest(contest)?.exits.get(name);
  if (!exit) return null;
  return (
    <p class="notice" role="status" tabIndex={-1} data-exit>
      <Name>{name}</Name> {exit === "left" ? "has left this contest." : "was taken out of this contest by the host."}
    </p>
  );
}

/** Empty for someone who is out, and cannot come back by themselves. */
export function JoinButton({ contest, refresh, account, onJoined }: JoinProps): JSX.Element | null {
  const action = useAction();
  const exit = followedContest(contest.id)?.exits.get(account.name);
  if (exit === "taken-out" || (exit && isExitFinal(contest))) return null;
  async function join(): Promise<void> {
    await call("POST /api/contests/{id}/join", { id: contest.id, token: account.token });
    await refresh();
    onJoined?.();
  }
  return (
    <>
      <button type="button" class="primary" aria-busy={action.busy} onClick={() => action.run(join)}>
        <span>
          {exit ? "Join again as" : "Join as"} <Name>{account.name}</Name>
        </span>
      </button>
      <Alert>{action.error}</Alert>
    </>
  );
}

/** Shows `children` to someone who is signed in to the contest's room. Anyone else is shown how to get there. */
export function ForPlayers({ room, children }: { room: string; children: ComponentChildren }): JSX.Element {
  if (room !== roomId.value) return <OtherRoomNotice room={room} what="contest" />;
  if (accounts.value.length) return <>{children}</>;
  return (
    <a class="button primary" href={signInLink()}>
      Sign in to play
    </a>
  );
}

const REASONS = {
  over: " has ended.",
  "no-matches": " has played all the matches that this contest allows.",
  "no-chips": "'s purse is empty. The room's chips are untouched.",
};

/** Says why a player can open no more matches in a contest. Empty while they can. */
export function DoneNotice({ entries, name }: { entries: FollowedContest; name: string }): JSX.Element | null {
  const reason = whyCannotPlay(entries, name);
  if (!reason) return null;
  return (
    <p class="notice">
      <Name>{reason === "over" ? entries.contest.title : name}</Name>
      {REASONS[reason]}
    </p>
  );
}
