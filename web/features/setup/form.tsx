import type { JSX } from "preact";
import { USUAL_SECONDS_PER_MOVE } from "../../../shared/core/times.ts";
import { Alert, submits, useAction } from "../../common/action.tsx";
import type { GameView } from "../../kit/types.ts";
import { accounts, chosenName, refreshProfiles } from "../../state/accounts.ts";
import { loadHall } from "../../state/hall.ts";
import type { Account } from "../../state/keyring.ts";
import type { Listing } from "../../state/listings.ts";
import { enterMatch } from "../../state/match-memory.ts";
import { room } from "../../state/room.ts";
import { Check, Select } from "../../ui/choice.tsx";
import { Guard } from "../../ui/guard.tsx";
import { Bid, BidTerms, confirmAllIn, isBroke } from "./bid.tsx";
import { Company } from "./company.tsx";
import { confirmUnadded, InMatch, isInMatch, NoChips } from "./obstacles.tsx";
import { choose, countdownFor, type Plan, partyFor, planFor, takesBids } from "./plan.ts";
import { openMatch } from "./seating.ts";
import { useShownBids } from "./shown-bids.ts";

const COUNTDOWNS = [5, 10, 20, 30, 60, 120, 300, 600].map((each) => [each, `${each} seconds a move`] as const);

function countdownsFor({ company, listed }: Plan): (readonly [number | null, string])[] {
  const none = [0, "None"] as const;
  if (company !== "link") return [none, ...COUNTDOWNS];
  return [[null, `The usual: ${USUAL_SECONDS_PER_MOVE} seconds`], ...(listed ? [] : [none]), ...COUNTDOWNS];
}

export interface SetupProps {
  game: Listing;
  view: GameView;
  host: Account;
}

export function SetupForm({ game, view, host }: SetupProps): JSX.Element {
  const action = useAction();
  const plan = planFor(game);
  const party = partyFor(game, plan, host);
  const options = plan.options ?? view.options?.initial;
  const forChips = takesBids(game, plan);
  const { maxBid, payout } = room.value.rules;
  const bids = useShownBids(game, maxBid);
  const bidders = party.players.map((account) => ({
    account,
    bid: forChips ? bids.of(account) : undefined,
  }));
  const byLink = plan.company === "link";
  const secondsPerMove = countdownFor(plan);
  // While this form is opening a match, the one that they are in is that one.
  const elsewhere = action.busy ? [] : party.players.filter(isInMatch);

  async function start(): Promise<void> {
    if (!(await confirmUnadded()) || !(await confirmAllIn(bidders))) return;
    const proposal = {
      game: game.id,
      options,
      seats: party.seats,
      secondsPerMove,
      friendly: plan.friendly,
      public: byLink && plan.listed,
    };
    try {
      enterMatch(await openMatch(bidders, proposal, !byLink));
    } catch (error) {
      // A refusal means that the page's idea of chips, open matches or house rules may be old.
      loadHall();
      refreshProfiles(party.players);
      throw error;
    }
  }

  return (
    <>
      {game.maxSeats > 1 && <Company game={game} plan={plan} party={party} />}
      {plan.company !== "screen" && accounts.value.length > 1 && (
        <Select
          label="Player"
          options={accounts.value.map(({ name }) => [name, name] as const)}
          value={host.name}
          onChange={(name) => {
            chosenName.value = name;
          }}
        />
      )}
      {game.forChips && (
        <Check checked={plan.friendly} onChange={(friendly) => choose(game, { friendly })}>
          Friendly: no bids
        </Check>
      )}
      {forChips && party.players.some(isBroke) ? (
        <NoChips account={host} game={game} />
      ) : (
        <form class="stack" onSubmit={submits(action, start)} hidden={!!party.obstacle}>
          {view.options && (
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
                  value={bid}
                  maxBid={maxBid}
                  oneIn={view.odds?.oneIn(party.seats)}
                  onChange={(typed) => bids.choose(account, typed)}
                />
              ),
          )}
          <Select
            label="Countdown"
            options={countdownsFor(plan)}
            value={secondsPerMove}
            onChange={(seconds) => choose(game, { secondsPerMove: seconds })}
          />
          <Alert>{action.error}</Alert>
          {elsewhere.map((account) => (
            <InMatch key={account.name} account={account} />
          ))}
          <button type="submit" class="primary" disabled={elsewhere.length > 0} aria-busy={action.busy} data-focus>
            {byLink ? "Open the table" : `Play ${game.name}`}
          </button>
          {forChips && <BidTerms odds={view.odds} payout={payout} seats={party.seats} />}
        </form>
      )}
    </>
  );
}
