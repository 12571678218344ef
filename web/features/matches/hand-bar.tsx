import type { JSX } from "preact";
import { connected } from "../../client/api.ts";
import { ownerOf } from "../../state/match-feed.ts";
import { Name } from "../../ui/name.tsx";
import type { LiveMatch } from "./live.ts";
import "./hand-bar.css";

/** Above the board of a shared screen: the buttons that show and cover a hand. */
export function HandBar({ live }: { live: LiveMatch }): JSX.Element | null {
  const match = live.match.value;
  const { hands } = live;
  const { cover } = hands;
  const { seats, openSeat, seatOnTurn } = cover;
  if (!hands.areHidden || live.moment?.turn === null || !cover.isShared || !seats.length) return null;

  // With nobody here on turn, it offers the hand of whoever plays next.
  const first = openSeat ?? seatOnTurn ?? seats.find((seat) => seat > (match.turn ?? 0)) ?? (seats[0] as number);
  const others = seats.filter((seat) => seat !== first);
  const toggle = (seat: number): JSX.Element => {
    const isOpen = seat === openSeat;
    const isNext = !isOpen && seat === seatOnTurn;
    return (
      <button
        type="button"
        class={isNext ? "primary" : undefined}
        data-focus={isNext || undefined}
        onClick={() => (isOpen ? cover.hide() : cover.show(seat))}
      >
        <span>
          {isOpen ? "Cover" : "Show"} <Name>{match.seats[seat]?.name}</Name>'s hand
        </span>
      </button>
    );
  };
  return (
    <section class="hand-bar" aria-label="Hidden hands">
      {toggle(first)}
      {others.length > 0 && (
        // The key folds it when a hand is shown or covered.
        <details key={`${first} ${openSeat}`}>
          <summary>Another hand</summary>
          <div class="stack tight">{others.map(toggle)}</div>
        </details>
      )}
    </section>
  );
}

/** Below the board: why a player whose key is here has no hand in view. */
export function HandStatus({ live }: { live: LiveMatch }): JSX.Element | null {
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
        <span>
          <Name>{mover.name}</Name> is playing on another device
        </span>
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
