import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { indexOfMove } from "../../shared/engine/moves.ts";

export interface Hint {
  move: unknown;
  text: string;
  best: boolean;
}

/** The coach's hints for the present move, best first. Empty unless the player has turned hints on. */
export const hints = signal<readonly Hint[]>([]);

/** Put this inside a move's button. While hints are on, it shows the chance of winning with the best of `moves`. */
export function Chance({ moves }: { moves: readonly unknown[] }): JSX.Element | null {
  const hint = hints.value.find(({ move }) => indexOfMove(moves, move) >= 0);
  if (!hint) return null;
  return (
    <span class={hint.best ? "chance best" : "chance"}>
      {" "}
      {hint.best && <span aria-hidden="true">★ </span>}
      {hint.text}
      <span class="unseen"> to win{hint.best && ", the best"}</span>
    </span>
  );
}
