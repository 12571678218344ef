import type { ComponentChildren, JSX } from "preact";
import { call } from "../../client/api.ts";
import { signInLink } from "../../client/router.ts";
import { Alert, useAction } from "../../common/action.tsx";
import { OtherRoomNotice } from "../../common/other-room.tsx";
import { accounts } from "../../state/accounts.ts";
import type { Account } from "../../state/keyring.ts";
import { roomId } from "../../state/room.ts";
import { Name } from "../../ui/name.tsx";
import { type FollowedContest, whyCannotPlay } from "./entries.ts";
import type { ContestProps } from "./format.ts";

export const notJoined = ({ contest, own }: FollowedContest): Account[] =>
  contest.status === "finished" ? [] : accounts.value.filter(({ name }) => own.get(name) === null);

interface JoinProps extends ContestProps {
  account: Account;
  onJoined?: () => void;
}

export function JoinButton({ contest, refresh, account, onJoined }: JoinProps): JSX.Element {
  const action = useAction();
  async function join(): Promise<void> {
    await call("POST /api/contests/{id}/join", { id: contest.id, token: account.token });
    await refresh();
    onJoined?.();
  }
  return (
    <>
      <button type="button" class="primary" aria-busy={action.busy} onClick={() => action.run(join)}>
        <span>
          Join as <Name>{account.name}</Name>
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
