import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { codeOf } from "../../client/api.ts";
import { Alert, useAction } from "../../common/action.tsx";
import { accountAt, profileOf, refreshProfiles } from "../../state/accounts.ts";
import { loadHall } from "../../state/hall.ts";
import { enterMatch, satHere } from "../../state/match-memory.ts";
import { Name } from "../../ui/name.tsx";
import { chipsOf, followedContest, whyCannotPlay } from "../contests/entries.ts";
import { affordable, confirmAllIn } from "../setup/bid.tsx";
import { isBroke } from "../setup/plan.ts";
import { type Bidder, joinRematch } from "../setup/seating.ts";
import { shownBid } from "./bids.ts";
import { cannotCome, Obstacle, useSeats } from "./missing-players.tsx";
import { peopleIn } from "./people.ts";
import { mayHaveRematch } from "./tracking.ts";
import { useWatched } from "./watch.ts";

/** The players to seat in a rematch: those who played at this screen or, if none did, all whose keys it holds. */
function playedHere(match: MatchReply): Bidder[] {
  const held = peopleIn(match).flatMap(({ name, bid }) => {
    const account = accountAt(match, name);
    return account
      ? [{ account, bid: shownBid({ bid }) ? affordable(String(bid), chipsOf(account, match.contest)) : undefined }]
      : [];
  });
  const here = held.filter(({ account }) => satHere(match.id, account.name));
  return here.length ? here : held;
}

function canPlay({ contest }: MatchReply, { account, bid }: Bidder): boolean {
  if (!contest) return !bid || !isBroke(account);
  const entries = followedContest(contest);
  return !!entries && !whyCannotPlay(entries, account.name);
}

export const offersRematch = (match: MatchReply): boolean =>
  match.status === "finished" && mayHaveRematch(match) && playedHere(match).some((each) => canPlay(match, each));

/** A key for a player's shown bid. It changes once this match's result has reached their chips or purse. */
function bidKeyOf({ id, contest }: MatchReply, { account }: Bidder): string {
  const entry = followedContest(contest)?.own.get(account.name);
  return `${account.name} ${contest ? entry?.played : profileOf(account) && profileOf(account)?.matchId === id}`;
}

/** A button that seats everyone at this screen at the same table again. It also says when someone else has asked. */
export function Rematch({ match }: { match: MatchReply }): JSX.Element {
  const action = useAction();
  const { id, rematchId } = match;
  const [opened] = useWatched(rematchId ? [rematchId] : []);
  // A bid stays as first shown, so that it cannot change just before a tap. It is worked out again if it is refused.
  const shown = useRef(new Map<string, Bidder>()).current;
  const here = playedHere(match).map((bidder) => {
    const key = bidKeyOf(match, bidder);
    if (!shown.has(key)) shown.set(key, bidder);
    // Betting may have been turned off since, or the rematch opened while it was.
    const takesBid = bidder.bid && !(opened?.status === "waiting" && opened.friendly);
    return { ...bidder, bid: takesBid ? (shown.get(key)?.bid ?? bidder.bid) : undefined };
  });
  const bidders = here.filter((each) => canPlay(match, each));
  const allSeated = bidders.every(({ account }) => opened?.seats.some(({ name }) => name === account.name));
  const asker = opened?.status === "waiting" ? opened.seats[0] : undefined;
  const isElsewhere = ({ name }: { name: string }): boolean => !here.some(({ account }) => account.name === name);
  const asksAs = asker || peopleIn(match).some(isElsewhere) ? bidders[0]?.account : undefined;
  const { value: seats } = useSeats(opened && asker ? opened : match, asksAs);
  const hindered = seats?.missing.filter((each) => isElsewhere(each) && each.obstacle) ?? [];
  const absent = hindered.filter(cannotCome);
  const awaitsNobody = peopleIn(match).filter(isElsewhere).length === absent.length;

  async function play(): Promise<void> {
    if (!(await confirmAllIn(bidders, match.contest))) return;
    try {
      enterMatch(await joinRematch(id, bidders, awaitsNobody));
    } catch (error) {
      if (codeOf(error) !== "invalid_bid") throw error;
      await Promise.all([loadHall(), refreshProfiles(), followedContest(match.contest)?.refresh()]);
      shown.clear();
      throw error;
    }
  }

  if (asker && seats?.refusal?.code === "not_invited") return <WatchRematch {...match} />;
  if (opened && opened.status !== "cancelled" && (allSeated || !asker) && !action.busy) {
    return (
      <a class="button primary" href={`#/match/${opened.id}`}>
        Go to the rematch
      </a>
    );
  }
  return (
    <div class="stack tight">
      <p role="status" class={asker ? "notice" : "unseen"}>
        {asker && (
          <>
            <Name>{asker.name}</Name> wants a rematch.
          </>
        )}
      </p>
      {(asker ? absent : hindered).map((each) => (
        <Obstacle key={each.name} {...each} />
      ))}
      <Alert>{action.error}</Alert>
      <button type="button" class="primary" aria-busy={action.busy} onClick={() => action.run(play)}>
        {asker ? "Join the rematch" : "Rematch"}
        {absent.length > 0 && <small>with the house in {absent.length > 1 ? "their seats" : "that seat"}</small>}
        {here.map(
          (each) =>
            each.bid && (
              <small key={each.account.name}>
                <Name>{each.account.name}</Name> {canPlay(match, each) ? `bids ${each.bid}` : "sits out"}
              </small>
            ),
        )}
      </button>
    </div>
  );
}

/** For whoever has no seat to take: a link to the match that follows at this table. */
export function WatchRematch({ rematchId }: MatchReply): JSX.Element | null {
  const [rematch] = useWatched(rematchId ? [rematchId] : []);
  if (!rematch || rematch.status === "cancelled") return null;
  return (
    <a class="button primary" href={`#/match/${rematchId}`}>
      {rematch.status === "finished" ? "See" : "Watch"} the rematch
    </a>
  );
}
