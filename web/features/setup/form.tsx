import type { ComponentChildren, JSX } from "preact";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { listed } from "../../../shared/engine/words.ts";
import { codeOf } from "../../client/api.ts";
import { Alert, submits, useAction } from "../../common/action.tsx";
import type { GameView } from "../../kit/types.ts";
import { accounts, chosenName, refreshProfiles } from "../../state/accounts.ts";
import { loadHall } from "../../state/hall.ts";
import type { Account } from "../../state/keyring.ts";
import type { Listing } from "../../state/listings.ts";
import { enterMatch } from "../../state/match-memory.ts";
import { room } from "../../state/room.ts";
import { Select } from "../../ui/choice.tsx";
import type { FollowedContest } from "../contests/entries.ts";
import { Bid, BidTerms, confirmAllIn, useBids } from "./bid.tsx";
import { confirmUnadded, InMatch, isInMatch } from "./obstacles.tsx";
import { OptionsForm } from "./options-form.tsx";
import { choose, forgetEarlierOptions, planFor } from "./plan.ts";
import type { Bidder } from "./seating.ts";

export interface SetupProps {
  game: Listing;
  view: GameView;
  /** The player who opens the match. */
  player: Account;
}

/** A menu to choose who plays, shown when this browser holds several players. */
export function PlayerMenu({ player }: { player: Account }): JSX.Element | null {
  if (accounts.value.length < 2) return null;
  return (
    <Select
      label="Player"
      options={accounts.value.map(({ name }) => [name, name] as const)}
      value={player.name}
      onChange={(name) => {
        chosenName.value = name;
      }}
    />
  );
}

/** A button that opens a match. `options` are the game's. */
export interface Opener {
  label: string;
  open(bidders: Bidder[], options: unknown): Promise<MatchReply>;
}

interface MatchFormProps extends Omit<SetupProps, "player"> {
  players: Account[];
  seats: number;
  forChips: boolean;
  /** The contest that the match counts in. */
  entries?: FollowedContest;
  hidden?: boolean;
  hidesOptions?: boolean;
  submit: Opener;
  alternative?: Opener;
  /** More fields, shown below the bids. */
  children?: ComponentChildren;
}

/** The form that opens a match, in or outside a contest: the game's options, each player's bid, and the buttons. */
export function MatchForm(props: MatchFormProps): JSX.Element {
  const { game, view, players, seats, forChips, entries, submit, alternative } = props;
  const action = useAction();
  const { maxBid, payout } = room.value.rules;
  const bids = useBids(game, maxBid, entries?.contest.id);
  const bidders = players.map((account) => ({ account, bid: forChips ? bids.of(account) : undefined }));
  const options = planFor(game).options ?? view.options?.initial;
  // While this form is opening a match, its players are in that match, which is no reason to warn them.
  const inOtherMatch = action.busy ? [] : players.filter(isInMatch);
  const disabled = inOtherMatch.length > 0;

  async function start({ open }: Opener): Promise<void> {
    if (!(await confirmUnadded()) || !(await confirmAllIn(bidders, bids.contest))) return;
    try {
      enterMatch(await open(bidders, options));
    } catch (error) {
      if (codeOf(error) === "invalid_request" && forgetEarlierOptions(game))
        throw new Error("The options from last time no longer apply. Check them, and try again.");
      // A refusal suggests that the page's copy of the chips, open matches or house rules is out of date.
      loadHall();
      refreshProfiles(players);
      entries?.refresh();
      throw error;
    }
  }

  return (
    <form class="stack" onSubmit={submits(action, () => start(submit))} hidden={props.hidden}>
      {view.options && !props.hidesOptions && (
        <OptionsForm of={view.options} value={options} onChange={(chosen) => choose(game, { options: chosen })} />
      )}
      {forChips &&
        players.map((account) => (
          <Bid key={account.name} bids={bids} account={account} oneIn={view.odds?.oneIn(seats)} />
        ))}
      {props.children}
      {/* A phone pins a lone button that is ready to the foot of the screen. More would cover the form. */}
      <div class={alternative || disabled ? "stack" : "stack tight setup-start"}>
        <Alert>{action.error}</Alert>
        {inOtherMatch.map((account) => (
          <InMatch key={account.name} account={account} />
        ))}
        {forChips && (
          <small class="setup-stake">{`${bidders.length > 1 ? "Bids" : "Your bid"}: ${listed(bidders.map(({ bid }) => bid || "none"))}`}</small>
        )}
        <button type="submit" class="primary" disabled={disabled} aria-busy={action.busy} data-focus>
          {submit.label}
        </button>
        {alternative && (
          <button type="button" disabled={disabled} onClick={() => action.run(() => start(alternative))}>
            {alternative.label}
          </button>
        )}
      </div>
      {forChips && <BidTerms odds={view.odds} payout={payout} seats={seats} />}
    </form>
  );
}
