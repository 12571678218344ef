import type { JSX } from "preact";
import type { BoardProps } from "../../kit/types.ts";
import { Guard } from "../../ui/guard.tsx";
import type { LoadedView } from "./load.ts";
import { PlainBoard } from "./plain-board.tsx";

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
    <Guard fallback={standIn}>
      <Board {...props} />
    </Guard>
  );
}
