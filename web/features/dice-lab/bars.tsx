import type { JSX } from "preact";
import type { Finding } from "../../../shared/dice-lab/findings.ts";
import { dieName, numeral, rollsIn } from "./subject.ts";
import "./dice-lab.css";

const [WIDTH, HEIGHT, TOP, FLOOR] = [320, 190, 20, 168];
/** With more bars than this, a count does not fit above each. */
const MOST_COUNTED = 12;
const COUNT_HEIGHT = 18;
const LABEL_STEPS = [1, 2, 5, 20];

/** A bar chart of how often each face came up, with a dashed line at what fair dice give on average. */
export function Bars({ finding }: { finding: Finding }): JSX.Element {
  const { faces, observed, expected } = finding;
  const step = WIDTH / faces.length;
  const tallest = Math.max(...observed, ...expected);
  const heightOf = (count = 0): number => (count / tallest) * (FLOOR - TOP);
  const labelEvery = LABEL_STEPS.find((each) => faces.length <= MOST_COUNTED * each) ?? 1;
  const fitsCounts = faces.length <= MOST_COUNTED && String(Math.round(tallest)).length * 8 < step;
  const line = expected.map((count, index) => `${index ? "V" : "M0 "}${FLOOR - heightOf(count)}h${step}`).join("");
  const label = `${dieName(finding)}, ${rollsIn(finding)}. Each came up between ${numeral(Math.min(...observed))} and ${numeral(Math.max(...observed))} times.`;
  return (
    <svg class="dice-chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      {faces.map((face, index) => {
        const [middle, height] = [(index + 0.5) * step, heightOf(observed[index])];
        const expectedHeight = heightOf(expected[index]);
        // A count is written just above its bar, or above the dashed line if that would run through it.
        const above = expectedHeight > height && expectedHeight - height < COUNT_HEIGHT ? expectedHeight : height;
        return (
          <g key={face}>
            <rect x={middle - step * 0.38} y={FLOOR - height} width={step * 0.76} height={height} />
            {fitsCounts && (
              <text x={middle} y={FLOOR - above - 5}>
                {observed[index]}
              </text>
            )}
            {face % labelEvery === 0 && (
              <text class="dice-face" x={Math.min(middle, WIDTH - 13)} y={HEIGHT - 4}>
                {face}
              </text>
            )}
          </g>
        );
      })}
      <path class="dice-axis" d={`M0 ${FLOOR}H${WIDTH}`} />
      <path class="dice-expected" d={line} />
    </svg>
  );
}
