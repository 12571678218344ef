import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { PARTY_GAME } from "../../../shared/formats/bunco-night/terms.ts";
import { call } from "../../client/api.ts";
import { IN_TAB, stored } from "../../client/storage.ts";
import { Alert, useAction } from "../../common/action.tsx";
import type { LiveMatch } from "../../features/matches/live.ts";
import { profileOf } from "../../state/accounts.ts";
import { type Account, keySuffix } from "../../state/keyring.ts";
import { feedWith } from "../../state/match-feed.ts";
import { isOpen } from "../../state/match-memory.ts";
import { Name } from "../../ui/name.tsx";

/**
 * The requests to take a seat back, each by its night and the end of its player's key. Between rounds, they wait here
 * for the next table to open.
 */
const returning = stored<string[]>("returning", [], IN_TAB);

/** The id of an open match outside the night that keeps a player from their seat. */
function otherMatchOf(account: Account): string | undefined {
  const match = feedWith(profileOf(account)?.matchId ?? "")?.match.value;
  return match && match.game !== PARTY_GAME && isOpen(match) ? match.id : undefined;
}

interface SeatProps {
  account: Account;
  live: LiveMatch;
}

const isOnAutoplay = ({ account, live }: SeatProps): boolean =>
  live.match.value.seats.some(({ name, house }) => name === account.name && house);

async function changeSeat(action: "autoplay" | "resume", { account: { token }, live }: SeatProps): Promise<void> {
  await live.accept(await call(`POST /api/matches/{id}/${action}`, { id: live.match.peek().id, token }));
}

export function OtherMatchNotice({ account, started }: { account: Account; started: boolean }): JSX.Element | null {
  const id = otherMatchOf(account);
  if (!id) return null;
  return (
    <p class="notice">
      <Name>{account.name}</Name> is in another match. Until it ends, the house {started ? "plays" : "will play"} for
      them here. <a href={`#/match/${id}`}>Go to that match</a>
    </p>
  );
}

/** Says that the house is playing a seat, with a button to take it back: now, or when the next round opens. */
export function AutoplayNotice(props: SeatProps): JSX.Element | null {
  const { account, live } = props;
  const action = useAction();
  const match = live.match.value;
  const request = `${match.contest} ${keySuffix(account.token)}`;
  const isReturning = returning.value.includes(request);
  useEffect(() => {
    if (!isReturning || !isOpen(match)) return;
    returning.value = returning.value.filter((each) => each !== request);
    action.run(() => changeSeat("resume", props));
  }, [isReturning, match.id]);
  if (!isOnAutoplay(props) || otherMatchOf(account)) return null;
  const name = <Name>{account.name}</Name>;
  if (isReturning) return <p class="notice">{name} takes the seat back in the next round.</p>;
  const comeBack = (): void => {
    returning.value = [...returning.value, request];
  };
  return (
    <div class="notice stack tight">
      <p>
        The house is playing for {name}, round after round. {isOpen(match) && action.error}
      </p>
      <button type="button" class="primary" onClick={comeBack}>
        Take the seat back
      </button>
    </div>
  );
}

export function AutoplayButton(props: SeatProps): JSX.Element | null {
  const action = useAction();
  if (isOnAutoplay(props) || !isOpen(props.live.match.value)) return null;
  return (
    <>
      <button type="button" onClick={() => action.run(() => changeSeat("autoplay", props))}>
        <span>
          Autoplay for <Name>{props.account.name}</Name>
        </span>
      </button>
      <Alert>{action.error}</Alert>
    </>
  );
}
