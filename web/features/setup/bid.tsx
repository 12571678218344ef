import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import { counted, listed } from "../../../shared/engine/words.ts";
import type { HouseRules } from "../../../shared/rooms/house-rules.ts";
import { call } from "../../client/api.ts";
import { readAsMember } from "../../client/reading.ts";
import type { Odds } from "../../kit/types.ts";
import { profileOf, refreshProfiles } from "../../state/accounts.ts";
import type { Account } from "../../state/keyring.ts";
import type { Listing } from "../../state/listings.ts";
import { room } from "../../state/room.ts";
import { ask } from "../../ui/dialog.tsx";
import { Name } from "../../ui/name.tsx";
import { isolated } from "../../ui/name-text.ts";
import { type ContestId, chipsOf } from "../contests/entries.ts";
import { choose, planFor } from "./plan.ts";
import type { Bidder } from "./seating.ts";
import "./setup.css";

/** Ten chips, or fewer if that is more than half of the player's chips or more than the house rules allow. */
const defaultBid = (chips: number | undefined, maxBid: number | null): string =>
  String(Math.min(10, maxBid ?? 10, Math.ceil((chips ?? 100) / 2)));

/** An earlier bid, or the default one if the player's chips or the house rules no longer allow it. */
export const affordable = (bid: string, chips: number | undefined, maxBid = room.value.rules.maxBid): string =>
  Number(bid) > Math.min(chips ?? Infinity, maxBid ?? Infinity) ? defaultBid(chips, maxBid) : bid;

function plannedBid(game: Listing, { name }: Account, chips: number | undefined, maxBid: number | null): string {
  const bid = planFor(game).bids[name];
  if (bid?.typed === undefined) return defaultBid(chips, maxBid);
  // A bid that was typed with these same chips is left alone even if it is too high: the server then says why.
  return bid.chips === chips ? bid.typed : affordable(bid.typed, chips, maxBid);
}

interface Bids {
  maxBid: number | null;
  contest: ContestId;
  of(account: Account): string;
  choose(account: Account, typed: string): void;
}

/**
 * Keeps a form's bids as they were first shown, until they are typed over. Chips and house rules can change at any
 * moment, and a bid that followed them could change just before a tap. The server refuses one that is no longer allowed.
 */
export function useBids(game: Listing, maxBid: number | null, contest: ContestId): Bids {
  const shown = useRef(new Map<string, string>()).current;
  const keyOf = ({ name }: Account): string => `${game.id} ${contest} ${name}`;
  return {
    maxBid,
    contest,
    of(account) {
      const chips = chipsOf(account, contest);
      const bid = shown.get(keyOf(account)) ?? plannedBid(game, account, chips, maxBid);
      // The bid is fixed once the chips are known, and no open match is about to change them.
      if (chips !== undefined && !profileOf(account)?.matchId) shown.set(keyOf(account), bid);
      return bid;
    },
    choose(account, typed) {
      shown.set(keyOf(account), typed);
      choose(game, { bids: { ...planFor(game).bids, [account.name]: { typed, chips: chipsOf(account, contest) } } });
    },
  };
}

/** Reads a player's chips or purse from the server, because the count on this page may be out of date. */
async function chipsNow(account: Account, contest: ContestId): Promise<number> {
  if (contest) {
    const query = { player: account.name, limit: 1, stamp: Date.now() };
    return (await readAsMember("GET /api/contests/{id}", { id: contest, query })).own?.score ?? 0;
  }
  const { chips } = await call("GET /api/me", { token: account.token });
  if (chips !== chipsOf(account)) await refreshProfiles([account]);
  return chips;
}

/** Whether to go ahead. It asks first if anyone is bidding all that they have. */
export async function confirmAllIn(bidders: Bidder[], contest?: ContestId): Promise<boolean> {
  const isAllIn = async ({ account, bid }: Bidder): Promise<boolean> =>
    Number(bid) > 0 && Number(bid) === (await chipsNow(account, contest));
  const allIn = await Promise.all(bidders.map(isAllIn));
  const names = bidders.filter((_, index) => allIn[index]).map(({ account }) => isolated(account.name));
  const until = room.value.rules.topUp ? "until a top-up, of which there is one a day" : "for good";
  const left = contest
    ? "an empty purse for the rest of the contest. The room's chips are not at stake."
    : `no chips to bid, ${until}. Friendly tables and the free games stay open.`;
  const text = `A loss leaves ${listed(names)} with ${left}`;
  return !names.length || ask({ title: "Bid everything?", text, yes: "Bid it all", no: "Think again" });
}

interface BidProps {
  bids: Bids;
  account: Account;
  /** The chance to win is one in this many, if the game knows it. */
  oneIn: number | undefined;
}

export function Bid({ bids, account, oneIn }: BidProps): JSX.Element {
  const id = useId();
  const { contest, maxBid } = bids;
  const chips = chipsOf(account, contest);
  const has = chips && `has ${contest ? `${chips} in the purse` : counted(chips, "chip")}`;
  const limits = [has, maxBid && `may bid up to ${maxBid}`].filter(Boolean).join(", ");
  return (
    <div class="bid">
      <label for={id}>
        <Name>{account.name}</Name>'s bid {limits && <small>{`(${limits})`}</small>}
      </label>
      <input
        id={id}
        inputMode="numeric"
        autocomplete="off"
        value={bids.of(account)}
        aria-describedby={oneIn ? `${id}odds` : undefined}
        onInput={(event) => bids.choose(account, event.currentTarget.value)}
      />
      {oneIn && (
        <p id={`${id}odds`}>
          <small>Chance to win</small>{" "}
          <b>
            1 in {oneIn} ({Math.round(100 / oneIn)}%)
          </b>
        </p>
      )}
    </div>
  );
}

interface TermsProps {
  odds: Odds | undefined;
  payout: HouseRules["payout"];
  seats: number;
}

export function BidTerms({ odds, payout, seats }: TermsProps): JSX.Element {
  const multiplies = payout === "fair" && seats > 2;
  const gain = multiplies ? `${seats - 1} times your bid, or less if the win is shared` : "your own bid";
  return (
    <small>
      Win and you gain {gain}; lose and it is gone. {odds?.note} Chips are play money.
    </small>
  );
}
