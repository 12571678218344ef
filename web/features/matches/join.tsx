import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { signInLink } from "../../client/router.ts";
import { Alert, submits, useAction } from "../../common/action.tsx";
import { NameForm } from "../../common/name-form.tsx";
import type { GameView } from "../../kit/types.ts";
import { accounts, current, profileOf, refreshProfiles } from "../../state/accounts.ts";
import type { Account } from "../../state/keyring.ts";
import type { Listing } from "../../state/listings.ts";
import { betting } from "../../state/room.ts";
import { Select } from "../../ui/choice.tsx";
import { Name, Sentence } from "../../ui/name.tsx";
import { Bid, BidTerms, confirmAllIn, useBids } from "../setup/bid.tsx";
import { InMatch, isInMatch, NoChips } from "../setup/obstacles.tsx";
import { isBroke } from "../setup/plan.ts";
import { takeSeat } from "../setup/seating.ts";
import type { LiveMatch } from "./live.ts";
import { useSeats } from "./missing-players.tsx";

export interface TableProps {
  live: LiveMatch;
  game: Listing;
  view: GameView;
}

/** These refusals say only that the table has changed, which its screen is about to show. */
const OUT_OF_DATE = ["already_seated", "match_full", "match_over"];

function SignInLink(): JSX.Element {
  return (
    <a class="button quiet" href={signInLink()}>
      Sign in with a key
    </a>
  );
}

function SeatForm({ live, game, view, account }: TableProps & { account: Account }): JSX.Element {
  const action = useAction();
  const { id, seatCount, friendly, maxBid, payout, contest } = live.match.value;
  const bids = useBids(game, maxBid, contest);
  const bid = betting.value && game.forChips && !friendly ? bids.of(account) : undefined;
  const { value: seats, error } = useSeats(live.match.value, account);
  const refusal = seats?.refusal;

  async function join(): Promise<void> {
    if (!(await confirmAllIn([{ account, bid }], contest))) return;
    await live.accept(await takeSeat(id, { account, bid }).finally(() => refreshProfiles([account])));
  }

  if (bid !== undefined && !contest && isBroke(account)) return <NoChips account={account} game={game} />;
  if (isInMatch(account) && profileOf(account)?.matchId !== id) return <InMatch account={account} />;
  if (!seats && !error) return <p class="loading">Looking for a seat…</p>;
  if (refusal && !OUT_OF_DATE.includes(refusal.code)) {
    return (
      <p>
        <Sentence about={[account]}>{refusal.detail}</Sentence>{" "}
        {contest ? <a href={`#/contest/${contest}`}>See the contest</a> : <a href="#/tables">See other tables</a>}
      </p>
    );
  }
  return (
    <form class="stack tight" onSubmit={submits(action, join)}>
      {bid !== undefined && <Bid bids={bids} account={account} oneIn={view.odds?.oneIn(seatCount)} />}
      <Alert>{action.error}</Alert>
      <button type="submit" class="primary" aria-busy={action.busy} data-focus>
        Take a seat
        {bid === undefined && (
          <small>
            as <Name>{account.name}</Name>
          </small>
        )}
      </button>
      {bid !== undefined && <BidTerms odds={view.odds} payout={payout} seats={seatCount} />}
    </form>
  );
}

/** Offers a seat to any player on this device who has none, and to a new one. */
export function Join(props: TableProps): JSX.Element {
  const { seats, rematchOf } = props.live.match.value;
  const all = accounts.value;
  const [picked, setPicked] = useState({ name: current.value?.name, among: all.length });
  const unseated = all.filter((account) => !seats.some(({ name }) => name === account.name));
  // A player who has been added since the last pick was presumably added to sit here, so select them.
  const wanted = all.length > picked.among ? all.at(-1)?.name : picked.name;
  const account = unseated.find(({ name }) => name === wanted) ?? unseated[0];
  const nobodyAtFirst = useRef(!account).current;
  if (!all.length && !rematchOf) return <NameForm />;
  if (!all.length) {
    return (
      <div class="stack tight">
        <p>The seats are kept for those who played. You can watch.</p>
        <SignInLink />
      </div>
    );
  }
  return (
    <div class="stack">
      {account && unseated.length > 1 && (
        <Select
          label="Player"
          options={unseated.map(({ name }) => [name, name] as const)}
          value={account.name}
          onChange={(name) => setPicked({ name, among: all.length })}
        />
      )}
      {account && <SeatForm key={account.name} {...props} account={account} />}
      <details open={nobodyAtFirst && !account}>
        <summary>Someone else?</summary>
        {!rematchOf && <NameForm another />}
        <SignInLink />
      </details>
    </div>
  );
}
