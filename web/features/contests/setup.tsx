import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { call } from "../../client/api.ts";
import { Alert, submits, useAction } from "../../common/action.tsx";
import { accounts, chosenName, refreshProfiles } from "../../state/accounts.ts";
import { loadHall } from "../../state/hall.ts";
import type { Account } from "../../state/keyring.ts";
import type { Listing } from "../../state/listings.ts";
import { enterMatch, remember } from "../../state/match-memory.ts";
import { room } from "../../state/room.ts";
import { Check, Select } from "../../ui/choice.tsx";
import { Guard } from "../../ui/guard.tsx";
import { Name } from "../../ui/name.tsx";
import { readMatch } from "../matches/load.ts";
import { Bid, BidTerms, confirmAllIn } from "../setup/bid.tsx";
import type { SetupProps } from "../setup/form.tsx";
import { InMatch, isInMatch } from "../setup/obstacles.tsx";
import { choose, planFor } from "../setup/plan.ts";
import { barrierFor, type Entries, stepOutOf } from "../setup/purse.ts";
import { type Bidder, openMatch } from "../setup/seating.ts";
import { useShownBids } from "../setup/shown-bids.ts";
import { Barrier } from "./barrier.tsx";

type Props = SetupProps & { entries: Entries };

/** A repeat gives the same table, so `call` may send it again when a whole class asks at once. */
async function findTable(id: string, game: Listing, seats: number, { account, bid }: Bidder): Promise<MatchReply> {
  const body = { game: game.id, seats, bid };
  const match = await call("POST /api/contests/{id}/tables", { id, token: account.token, body });
  remember(match, account.name);
  return match.events.length === match.seq ? match : readMatch(match.id);
}

function Form({ game, view, host, entries }: Props): JSX.Element {
  const action = useAction();
  const [invited, setInvited] = useState<string[]>([]);
  const { id, format } = entries.contest;
  const { maxBid, payout } = room.value.rules;
  const canPlay = ({ name }: Account): boolean => !!entries.own.get(name) && !barrierFor(entries, name);
  const others = game.maxSeats > 1 ? accounts.value.filter((each) => each !== host && canPlay(each)) : [];
  const players = [host, ...others.filter(({ name }) => invited.includes(name))];
  const bids = useShownBids(game, maxBid, id);
  const bidders = players.map((account) => ({
    account,
    bid: format === "chips" ? bids.of(account) : undefined,
  }));
  const findsTable = game.maxSeats > 1 && players.length === 1;
  const seats = Math.max(game.minSeats, findsTable ? 2 : players.length);
  const options = planFor(game).options ?? view.options?.initial;
  const elsewhere = action.busy ? [] : players.filter(isInMatch);

  const playHere = (): Promise<MatchReply> =>
    openMatch(bidders, { game: game.id, options, seats: Math.max(game.minSeats, players.length), contest: id }, true);
  const playOthers = (): Promise<MatchReply> => findTable(id, game, seats, bidders[0] as Bidder);
  const start = (open: () => Promise<MatchReply>) => async (): Promise<void> => {
    if (!(await confirmAllIn(bidders, id))) return;
    try {
      enterMatch(await open());
    } catch (error) {
      loadHall();
      refreshProfiles(players);
      entries.refresh();
      throw error;
    }
  };

  return (
    <form class="stack" onSubmit={submits(action, start(findsTable ? playOthers : playHere))}>
      {others.map(({ name }) => (
        <Check
          key={name}
          checked={invited.includes(name)}
          onChange={(on) => setInvited(on ? [...invited, name] : invited.filter((each) => each !== name))}
        >
          Play with <Name>{name}</Name>, at this screen
        </Check>
      ))}
      {view.options && !findsTable && (
        <Guard fallback={<small>The options could not be shown, so the usual ones apply.</small>}>
          <view.options.Form value={options} onChange={(chosen) => choose(game, { options: chosen })} />
        </Guard>
      )}
      {bidders.map(
        ({ account, bid }) =>
          bid !== undefined && (
            <Bid
              key={account.name}
              account={account}
              contest={id}
              value={bid}
              maxBid={maxBid}
              oneIn={view.odds?.oneIn(seats)}
              onChange={(typed) => bids.choose(account, typed)}
            />
          ),
      )}
      <Alert>{action.error}</Alert>
      {elsewhere.map((account) => (
        <InMatch key={account.name} account={account} />
      ))}
      <button type="submit" class="primary" disabled={elsewhere.length > 0} aria-busy={action.busy} data-focus>
        {findsTable ? "Find a table" : `Play ${game.name}`}
      </button>
      {findsTable && (
        <button type="button" disabled={elsewhere.length > 0} onClick={() => action.run(start(playHere))}>
          {game.minSeats > 1 ? "Play against the house" : "Play alone"}
        </button>
      )}
      {format === "chips" && <BidTerms odds={view.odds} payout={payout} seats={seats} />}
    </form>
  );
}

/** The way into a match of a contest, which has settled all but the bid. */
export default function ContestSetup(props: Props): JSX.Element {
  const { entries, host } = props;
  const { id, title, format } = entries.contest;
  const isBarred = !!barrierFor(entries, host.name);
  return (
    <>
      {accounts.value.length > 1 && (
        <Select
          label="Player"
          options={accounts.value.map(({ name }) => [name, name] as const)}
          value={host.name}
          onChange={(name) => {
            chosenName.value = name;
          }}
        />
      )}
      {isBarred ? (
        <>
          <Barrier entries={entries} name={host.name} />
          <a class="button primary" href={`#/contest/${id}`} data-focus>
            See the standings
          </a>
        </>
      ) : (
        <>
          <p>
            This match counts in <Name>{title}</Name>.{format === "wins" && " There are no bids."}
          </p>
          <Form {...props} />
        </>
      )}
      <button type="button" class={isBarred ? "" : "quiet"} onClick={() => stepOutOf(id)}>
        Play outside the contest
      </button>
    </>
  );
}
