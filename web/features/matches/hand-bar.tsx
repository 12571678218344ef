import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { connected } from "../../client/api.ts";
import { ownerOf } from "../../state/match-feed.ts";
import { Name } from "../../ui/name.tsx";
import type { LiveMatch } from "./live.ts";
import "./hand-bar.css";

interface HandProps {
  live: LiveMatch;
}

/** The seats whose hands can be asked for here. The first is the one that is open, or else the next to play. */
function coveredSeats({ hands, moment, match }: LiveMatch): number[] {
  const { isShared, seats, openSeat } = hands.cover;
  if (!hands.areHidden || !isShared || moment?.turn === null) return [];
  const first = openSeat ?? seats.find((seat) => seat >= (match.value.turn ?? 0)) ?? seats[0];
  return first === undefined ? [] : [first, ...seats.filter((seat) => seat !== first)];
}

function HandButton({ live, seat }: HandProps & { seat: number }): JSX.Element {
  const { cover } = live.hands;
  const isOpen = seat === cover.openSeat;
  // The screen may have been passed on already, so the hand of whoever has just moved is not offered.
  const isMoving = seat === live.outbox.movingSeat;
  const isOnTurn = !isOpen && seat === cover.seatOnTurn;
  const name = <Name>{live.match.value.seats[seat]?.name}</Name>;
  const toggle = (): void => {
    if (isOpen) cover.hide();
    else if (!isMoving) cover.show(seat);
  };
  return (
    <button
      type="button"
      class={isOnTurn && !isMoving ? "hand-button primary" : "hand-button"}
      aria-disabled={isMoving}
      data-focus={isOnTurn || undefined}
      onClick={toggle}
    >
      <span>
        {isMoving ? "Sending" : isOpen ? "Cover" : "Show"} {name}'s {isMoving ? "move…" : "hand"}
      </span>
    </button>
  );
}

/** Above the board of a shared screen: the button that shows or covers a hand. */
export function HandBar({ live }: HandProps): JSX.Element | null {
  const [first] = coveredSeats(live);
  const { openSeat, seatOnTurn } = live.hands.cover;
  // The last player may have scrolled down a tall board, and the next starts from this button.
  useLayoutEffect(() => {
    if (first !== undefined && (openSeat ?? seatOnTurn) !== undefined) scrollTo(0, 0);
  }, [openSeat, seatOnTurn]);
  return first === undefined ? null : <HandButton live={live} seat={first} />;
}

/** Below the board of a shared screen: lets a player look at their hand out of turn. */
export function OtherHands({ live }: HandProps): JSX.Element | null {
  const [first, ...others] = coveredSeats(live);
  if (!others.length) return null;
  return (
    // The key folds it when a hand is shown or covered.
    <details class="card" key={`${first} ${live.hands.cover.openSeat}`}>
      <summary>Another hand</summary>
      <div class="stack tight">
        {others.map((seat) => (
          <HandButton key={seat} live={live} seat={seat} />
        ))}
      </div>
    </details>
  );
}

/** Below the board: why a player whose key is here has no hand in view. */
export function HandStatus({ live }: HandProps): JSX.Element | null {
  const match = live.match.value;
  const { hands } = live;
  const mover = ownerOf(match, match.turn);
  if (hands.isAwaited && !connected.value) {
    return (
      <p class="notice" role="status">
        Your hand will show when the hall answers.
      </p>
    );
  }
  if (!hands.areHidden || !mover || hands.cover.seatOnTurn !== undefined) return null;
  return (
    <details class="card">
      <summary>
        <Name>{mover.name}</Name> is playing on another device
      </summary>
      <div class="stack tight">
        <p>If you share this screen instead, each hand stays covered until its player asks to see it.</p>
        <button type="button" onClick={() => hands.cover.admit(match.turn as number)}>
          Share this screen
        </button>
      </div>
    </details>
  );
}
