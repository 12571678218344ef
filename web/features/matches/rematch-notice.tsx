import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { serverNow } from "../../client/clock.ts";
import { place } from "../../client/router.ts";
import { accountAt } from "../../state/accounts.ts";
import { listingOf } from "../../state/listings.ts";
import { mayChange } from "../../state/match-pace.ts";
import { forgetOwnMatches } from "../../state/own-matches.ts";
import { Name } from "../../ui/name.tsx";
import { cannotCome, useSeats } from "./missing-players.tsx";
import { useWatched } from "./watch.ts";

/** Tells players who have left a match's screen that another of its players waits for them at a rematch. */
export function RematchNotice({ match, names }: { match: MatchReply; names: string[] }): JSX.Element | null {
  const { id, rematchId } = match;
  const [rematch] = useWatched(rematchId ? [rematchId] : []);
  const isWaiting = rematch?.status === "waiting";
  const isTooLate = !mayChange(match, serverNow()) && (!rematchId || (!!rematch && !isWaiting));
  useEffect(() => {
    if (isTooLate) forgetOwnMatches((each) => each.id === id && !!each.seen);
  }, [isTooLate, names.length]);
  const awaited = isWaiting ? names.filter((name) => !rematch.seats.some((seat) => seat.name === name)) : [];
  const missing = useSeats(rematch ?? match, accountAt(match, awaited[0])).value?.missing ?? [];
  const canCome = missing.some((each) => awaited.includes(each.name) && !cannotCome(each));
  if (!rematch || !canCome || place.value.id === rematchId) return null;
  return (
    <div class="notice row">
      <p class="grow">
        <Name>{rematch.seats[0]?.name}</Name> wants a rematch of {listingOf(match.game).name}.{" "}
        <a href={`#/match/${rematchId}`}>Go to the rematch</a>
      </p>
      <button type="button" class="quiet" onClick={() => forgetOwnMatches((each) => each.id === id)}>
        Not now
      </button>
    </div>
  );
}
