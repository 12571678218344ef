import type { JSX } from "preact";
import { indexOfMove } from "../../shared/engine/moves.ts";
import { hints } from "./hints.ts";

/** Put this inside a move's button. While hints are on, it shows the coach's figure for the best of `moves`. */
export function Chance({ moves }: { moves: readonly unknown[] }): JSX.Element | null {
  const hint = hints.value.find(({ move }) => indexOfMove(moves, move) >= 0);
  if (!hint) return null;
  return (
    <span class={hint.best ? "chance best" : "chance"}>
      {" "}
      {hint.best && <span aria-hidden="true">★ </span>}
      {hint.text}
      <span class="unseen">
        {" "}
        {hint.meaning}
        {hint.best && ", the best"}
      </span>
    </span>
  );
}
