import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { listed } from "../../../shared/engine/words.ts";
import type { HouseRules } from "../../../shared/rooms/house-rules.ts";
import { call } from "../../client/api.ts";
import { readAsMember } from "../../client/reading.ts";
import type { Odds } from "../../kit/types.ts";
import { refreshProfiles } from "../../state/accounts.ts";
import type { Account } from "../../state/keyring.ts";
import { room } from "../../state/room.ts";
import { ask } from "../../ui/dialog.tsx";
import { Name } from "../../ui/name.tsx";
import { isolated } from "../../ui/names.ts";
import { chipsOf, type Within } from "./purse.ts";
import type { Bidder } from "./seating.ts";

export const isBroke = (account: Account): boolean => chipsOf(account) === 0;

/** Ten chips, or fewer where that would be everything or too much. */
export const usualBid = (chips: number | undefined, maxBid: number | null): string =>
  String(Math.min(10, maxBid ?? 10, Math.ceil((chips ?? 100) / 2)));

/** An earlier bid, or the usual one if the chips or the house rules no longer allow it. */
export const affordable = (bid: string, chips: number | undefined, maxBid = room.value.rules.maxBid): string =>
  Number(bid) > Math.min(chips ?? Infinity, maxBid ?? Infinity) ? usualBid(chips, maxBid) : bid;

/** Asks the hall, because the count on this page may be old. */
async function chipsNow(account: Account, contest: Within): Promise<number> {
  if (contest) {
    const query = { player: account.name, limit: 1, stamp: Date.now() };
    return (await readAsMember("GET /api/contests/{id}", { id: contest, query })).own?.score ?? 0;
  }
  const { chips } = await call("GET /api/me", { token: account.token });
  if (chips !== chipsOf(account)) await refreshProfiles([account]);
  return chips;
}

export async function confirmAllIn(bidders: Bidder[], contest?: Within): Promise<boolean> {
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
  account: Account;
  contest?: Within;
  value: string;
  maxBid: number | null;
  /** The chance to win, where the game knows it. */
  oneIn: number | undefined;
  onChange: (value: string) => void;
}

export function Bid({ account, contest, value, maxBid, oneIn, onChange }: BidProps): JSX.Element {
  const id = useId();
  const chips = chipsOf(account, contest);
  return (
    <div class="bid">
      <label for={id}>
        <Name>{account.name}</Name>'s bid{" "}
        {chips && (
          <small>
            of {contest && "a purse of "}
            {chips}
          </small>
        )}{" "}
        {maxBid && <small>(at most {maxBid})</small>}
      </label>
      <input
        id={id}
        inputMode="numeric"
        autocomplete="off"
        value={value}
        aria-describedby={oneIn ? `${id}odds` : undefined}
        onInput={(event) => onChange(event.currentTarget.value)}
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
