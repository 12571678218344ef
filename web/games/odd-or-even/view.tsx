import type { JSX } from "preact";
import type { OddOrEvenFact, OddOrEvenMove, OddOrEvenView } from "../../../shared/games/odd-or-even.ts";
import type { BoardProps, GameView } from "../../kit/index.ts";
import { chosenStrength, EVEN_ODDS, STRENGTH_RULE, Strength, Tray } from "../../kit/index.ts";

const CALLS = [
  ["odd", "1, 3 or 5"],
  ["even", "2, 4 or 6"],
] as const;

function Board({ view, story, play }: BoardProps<OddOrEvenView, OddOrEvenMove, OddOrEvenFact>): JSX.Element {
  const thrown = story.find((event) => event.type === "throw");
  return (
    <>
      <div class="felt">
        <Tray count={1} thrown={thrown} scores={() => !!thrown?.right}>
          {thrown ? `The call was ${view.guess}: ${thrown.right ? "right!" : "wrong."}` : "Odd, or even?"}
        </Tray>
      </div>
      {play && (
        <div class="card stack">
          <div class="row fill">
            {CALLS.map(([guess, faces]) => (
              <button
                key={guess}
                type="button"
                class="primary"
                onClick={() => play({ guess, strength: chosenStrength.value })}
              >
                Call {guess} <small>{faces}</small>
              </button>
            ))}
          </div>
          <Strength />
        </div>
      )}
    </>
  );
}

export default {
  intro: "The quickest game in the hall. Make your call, throw one die, and see.",
  rules: ["Call odd or even, then one die is thrown. A right call wins, and a wrong one loses.", STRENGTH_RULE],
  farewell: "The die goes back in its cup. Come again!",
  odds: EVEN_ODDS,
  Board,
} satisfies GameView<OddOrEvenView, OddOrEvenMove, OddOrEvenFact>;
