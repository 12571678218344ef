import { useRef } from "preact/hooks";
import { profileOf } from "../../state/accounts.ts";
import type { Account } from "../../state/keyring.ts";
import type { Listing } from "../../state/listings.ts";
import { bidFor, chooseBid } from "./plan.ts";
import { chipsOf, type Within } from "./purse.ts";

interface ShownBids {
  of(account: Account): string;
  choose(account: Account, typed: string): void;
}

/**
 * Keeps a form's bids as they were first shown, until they are typed over. Chips and house rules can change at any
 * moment, and a bid that followed them could change just before a tap. The hall refuses one that is no longer allowed.
 */
export function useShownBids(game: Listing, maxBid: number | null, contest?: Within): ShownBids {
  const shown = useRef(new Map<string, string>()).current;
  const keyOf = ({ name }: Account): string => `${game.id} ${contest} ${name}`;
  return {
    of(account) {
      const planned = bidFor(game, account, maxBid, contest);
      const bid = shown.get(keyOf(account)) ?? planned;
      // It is kept once the chips are known, and no open match is about to change them.
      if (chipsOf(account, contest) !== undefined && !profileOf(account)?.matchId) shown.set(keyOf(account), bid);
      return bid;
    },
    choose(account, typed) {
      shown.set(keyOf(account), typed);
      chooseBid(game, account, typed, contest);
    },
  };
}
