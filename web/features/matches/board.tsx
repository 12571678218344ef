import type { JSX } from "preact";
import type { LoadedView } from "../../common/game-view.ts";
import type { BoardProps } from "../../kit/types.ts";
import { showsBoards } from "../../state/host-keys.ts";
import { ErrorBoundary } from "../../ui/error-boundary.tsx";
import { PlainBoard } from "./plain-board.tsx";
import "./match.css";

const FOR_A_WATCHER = { seatViews: [], caughtUp: true, legalMoves: [], play: null, player: null };

type GameBoardProps = Omit<BoardProps, keyof typeof FOR_A_WATCHER> & Partial<BoardProps> & { of: LoadedView };

/** The game's own board, or the plain one if it has none that works. Without `play`, it can only be watched. */
export function GameBoard({ of: { Board, failed }, ...given }: GameBoardProps): JSX.Element {
  const props: BoardProps = { ...FOR_A_WATCHER, ...given };
  const plain = <PlainBoard {...props} />;
  const standIn = (
    <>
      {plain}
      <small>This game's own board could not be shown, so here is a plain one. Reload to try it again.</small>
    </>
  );
  if (!Board) return failed ? standIn : plain;
  return (
    <ErrorBoundary fallback={standIn}>
      <Board {...props} boardsHidden={!showsBoards.value} />
    </ErrorBoundary>
  );
}
