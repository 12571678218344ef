import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { bestOf, type Choice, forEachMove, MARGIN } from "../../../shared/coach/consult.ts";
import { percent } from "../../../shared/coach/wording.ts";
import { type Hint, hints } from "../../kit/chance.tsx";
import { askSolver } from "./ask.ts";
import "./hints.css";

function hintsFrom(choices: Choice[]): Hint[] {
  const best = bestOf(choices).chance;
  return choices
    .toSorted((one, other) => other.chance - one.chance)
    .map(({ move, chance }) => ({ move, text: percent(chance), best: best - chance <= MARGIN }));
}

function summaryOf(choices: Choice[]): string {
  const { label, chance } = bestOf(choices);
  const odds = `Your chance of winning is ${percent(chance)}`;
  if (choices.length === 1) return `${odds}.`;
  return choices.every((each) => chance - each.chance <= MARGIN)
    ? `${odds}, whichever you choose.`
    : `${odds} with the best move, ${label}.`;
}

/** The button that turns hints on and off. Each move's chance is shown on the board, by `Chance`. */
export default function Hints({ match }: { match: MatchReply }): JSX.Element {
  const [wanted, setWanted] = useState(false);
  const [summary, setSummary] = useState("");

  // A layout effect, so that the last position's chances are never painted on the new position's buttons.
  useLayoutEffect(() => {
    if (!wanted) return setSummary("");
    // Placeholders keep the buttons the same size while the solver works.
    hints.value = match.legalMoves.map((move) => ({ move, text: "…", best: false }));
    let current = true;
    const show = (choices: Choice[] | null, otherwise: string): void => {
      if (!current) return;
      hints.value = choices ? hintsFrom(choices) : [];
      setSummary(choices ? summaryOf(choices) : otherwise);
    };
    askSolver(match, [match]).then(
      ({ advice }) => show(forEachMove(advice[0] ?? null, match.legalMoves), "The coach cannot be exact here."),
      () => show(null, "The coach did not answer. It will try again at your next move."),
    );
    return () => {
      current = false;
      hints.value = [];
    };
  }, [wanted, match.version]);

  return (
    <div class="row hints">
      <button type="button" onClick={() => setWanted(!wanted)}>
        {wanted ? "Hide hints" : "Show hints"}
      </button>
      <p role="status">{wanted && <small>{summary || "Working out the odds…"}</small>}</p>
    </div>
  );
}
