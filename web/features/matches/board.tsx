import type { JSX } from "preact";
import type { LoadedView } from "../../common/game-view.ts";
import type { BoardProps } from "../../kit/types.ts";
import { showsBoards } from "../../state/host-keys.ts";
import { ErrorBoundary } from "../../ui/error-boundary.tsx";
import { PlainBoard } from "./plain-board.tsx";
import "./match.css";

/** The game's own board, or the plain one if it has none that works. */
export function GameBoard({ of: { Board, failed }, ...props }: BoardProps & { of: LoadedView }): JSX.Element {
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
