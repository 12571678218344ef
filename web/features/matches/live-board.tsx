import type { JSX } from "preact";
import { connected } from "../../client/api.ts";
import { Alert } from "../../common/action.tsx";
import type { LoadedView } from "../../common/game-view.ts";
import { profileOf } from "../../state/accounts.ts";
import type { Account } from "../../state/keyring.ts";
import { ownerOf } from "../../state/match-feed.ts";
import { useHasLasted } from "../../ui/has-lasted.ts";
import { GameBoard } from "./board.tsx";
import { HandBar, HandStatus, OtherHands } from "./hand-bar.tsx";
import type { LiveMatch } from "./live.ts";
import type { Outbox } from "./outbox.ts";

interface LiveBoardProps {
  live: LiveMatch;
  view: LoadedView;
  /** The player at this screen who may move now, if any. */
  mover: Account | undefined;
  /** The player whose side the board takes while nobody here may move. */
  viewer: Account | undefined;
}

/** The board of a match in play, as far as its moves have been shown. Empty before the start. */
export function LiveBoard({ live, view, mover, viewer }: LiveBoardProps): JSX.Element | null {
  const { moment, hands } = live;
  if (!moment) return null;
  const legalMoves = mover && hands.legalMoves;
  // The reply may be any seat's own, so a board gets it without what is private.
  const { seat: _seat, seatView: _seatView, ...match } = live.match.value;
  const { openSeat, seatOnTurn } = hands.cover;
  const looker = hands.areHidden ? ownerOf(match, openSeat ?? seatOnTurn ?? null) : undefined;
  return (
    <>
      <HandBar live={live} />
      <GameBoard
        // What a player had picked hints at their hand, so the board starts afresh when that is covered.
        key={hands.areHidden ? openSeat : undefined}
        of={view}
        {...moment}
        match={hands.areHidden ? { ...match, beats: [], legalMoves: legalMoves ?? [] } : match}
        seatViews={hands.seatViews}
        caughtUp={!live.isBehind}
        legalMoves={legalMoves ?? []}
        play={legalMoves ? (move) => live.move(move) : null}
        player={profileOf(looker ?? mover ?? viewer)}
      />
      <HandStatus live={live} />
      <OtherHands live={live} />
    </>
  );
}

const SLOW_MS = 300;

/** Below a board: says that a move is taking long to send, or why one was not played. */
export function MoveStatus({ outbox }: { outbox: Outbox }): JSX.Element {
  const isSlow = useHasLasted(outbox.pending.value.length > 0, SLOW_MS);
  return (
    <>
      {isSlow && (
        <p class="notice sending" role="status">
          Your move is {connected.value ? "on the way…" : "kept until the hall answers."}
        </p>
      )}
      <Alert>{outbox.refusal.value}</Alert>
    </>
  );
}
