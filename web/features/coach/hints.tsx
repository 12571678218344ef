import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { type Choice, forEachMove } from "../../../shared/coach/consult.ts";
import { hintsFrom, summaryOf } from "../../../shared/coach/hints.ts";
import { IN_TAB, stored } from "../../client/storage.ts";
import { hints } from "../../kit/hints.ts";
import { askSolver } from "./ask.ts";
import "./hints.css";

/** The id of the match in which hints are on. */
const hintedMatch = stored("hinted-match", "", IN_TAB);

interface HintsProps {
  match: MatchReply;
  /** The board is still showing earlier moves, whose outcome the odds would give away. */
  behind: boolean;
}

/** The button that turns hints on and off. Each move's figure is shown on the board, by `Chance`. */
export default function Hints({ match, behind }: HintsProps): JSX.Element {
  const wanted = hintedMatch.value === match.id;
  const toggle = (): void => {
    hintedMatch.value = wanted ? "" : match.id;
  };
  const [summary, setSummary] = useState("");

  // A layout effect, so that the last position's figures are never painted on the new position's buttons.
  useLayoutEffect(() => {
    if (!wanted) return setSummary("");
    // Placeholders keep the buttons the same size while the solver works.
    hints.value = match.legalMoves.map((move) => ({ move, text: "…", meaning: "", best: false }));
    let current = true;
    const show = (choices: Choice[] | null, otherwise: string): void => {
      if (!current) return;
      hints.value = choices ? hintsFrom(choices) : [];
      setSummary(choices ? summaryOf(choices) : otherwise);
    };
    if (behind) setSummary("The odds will show when it is your move.");
    else {
      askSolver(match, [match]).then(
        ({ advice }) => show(forEachMove(advice[0] ?? null, match.legalMoves), "The coach cannot be exact here."),
        () => show(null, "The coach did not answer. It will try again at your next move."),
      );
    }
    return () => {
      current = false;
      hints.value = [];
    };
  }, [wanted, behind, match.version]);

  return (
    <div class="row hints">
      <button type="button" onClick={toggle}>
        {wanted ? "Hide hints" : "Show hints"}
      </button>
      <p role="status">{wanted && <small>{summary || "Working out the odds…"}</small>}</p>
    </div>
  );
}
