import type { JSX } from "preact";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import { call } from "../../client/api.ts";
import { signInLink } from "../../client/router.ts";
import { Alert, useAction } from "../../common/action.tsx";
import { accounts } from "../../state/accounts.ts";
import type { Account } from "../../state/keyring.ts";
import { roomId } from "../../state/room.ts";
import { Name } from "../../ui/name.tsx";
import { Elsewhere } from "../matches/elsewhere.tsx";
import { NextSeat } from "./party-news.tsx";
import { hasJoined, latestTables, nextSeatOf } from "./party-seating.ts";

interface DoorProps {
  contest: ContestReply;
  refresh: () => Promise<void>;
}

function Unseated({ contest, refresh, account }: DoorProps & { account: Account }): JSX.Element {
  const action = useAction();
  const { id, status, party } = contest;
  const name = <Name>{account.name}</Name>;
  async function join(): Promise<void> {
    await call("POST /api/contests/{id}/join", { id, token: account.token });
    await refresh();
  }
  if (!hasJoined(contest, account.name)) {
    return (
      <>
        <button type="button" class="primary" aria-busy={action.busy} onClick={() => action.run(join)}>
          <span>Join as {name}</span>
        </button>
        <Alert>{action.error}</Alert>
      </>
    );
  }
  if (nextSeatOf(contest, account.name)) return <NextSeat contest={contest} account={account} />;
  const wait =
    status === "waiting"
      ? "is in. The table opens here when the host starts."
      : party?.round === party?.rounds
        ? "came too late for a seat: this is the last round."
        : "takes one of the house's seats in the next round.";
  return (
    <p class="notice">
      {name} {wait}
    </p>
  );
}

/** For whoever is at this screen and has no seat: the way in, or what they wait for. */
export function Door(props: DoorProps): JSX.Element {
  const { contest } = props;
  if (contest.room !== roomId.value) return <Elsewhere match={contest} what="contest" />;
  if (!accounts.value.length) {
    return (
      <a class="button primary" href={signInLink()}>
        Sign in to play
      </a>
    );
  }
  const seated = latestTables(contest).flatMap(({ names }) => names);
  return (
    <>
      {accounts.value.map(
        (account) => !seated.includes(account.name) && <Unseated key={account.name} {...props} account={account} />,
      )}
    </>
  );
}
