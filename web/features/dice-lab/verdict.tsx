import type { JSX } from "preact";
import type { Finding } from "../../../shared/dice-lab/findings.ts";
import { counted } from "../../../shared/engine/words.ts";
import { numeral } from "./words.ts";

/** The test's verdict in words, and then in figures. */
export function Verdict({ verdict, test }: Pick<Finding, "verdict" | "test">): JSX.Element {
  return (
    <>
      <p class="dice-verdict">{verdict}</p>
      {test && (
        <small>
          Chi-squared is {numeral(test.statistic, 2)} with {counted(test.degrees, "degree")} of freedom: p{" "}
          {test.p < 0.001 ? "< 0.001" : `= ${numeral(test.p, 3)}`}.
        </small>
      )}
    </>
  );
}
