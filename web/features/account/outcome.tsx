import type { JSX } from "preact";
import type { RowReply } from "../../../shared/api/replies/players.ts";
import { counted } from "../../../shared/engine/words.ts";
import { listingOf } from "../../state/listings.ts";
import "./outcome.css";

/** How the match in a row of a history went for its player. */
export function Outcome({ row, showsChips }: { row: RowReply; showsChips?: boolean }): JSX.Element {
  const { game, won, draw, score, change } = row;
  // A match played alone counts as a draw, and a row does not say how many played. A score is true in either case.
  if (draw && score !== undefined && listingOf(game ?? "").minSeats === 1) return <b>Scored {score}</b>;
  const outcome = draw ? (
    <b>Drawn</b>
  ) : (
    <b class={won ? "good" : "bad"}>
      {won ? "Won" : "Lost"} {change && showsChips ? counted(Math.abs(change), "chip") : ""}
    </b>
  );
  if (score === undefined) return outcome;
  return (
    <p class="with-score">
      {outcome}
      <small>Scored {score}</small>
    </p>
  );
}
