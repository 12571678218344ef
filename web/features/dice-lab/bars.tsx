import type { JSX } from "preact";
import type { Finding } from "../../../shared/dice-lab/findings.ts";
import { dieName, figure, rollsIn } from "./subject.ts";
import "./dice-lab.css";

const [WIDTH, HEIGHT, TOP, FLOOR] = [320, 190, 20, 168];
/** With more bars than this, there is no room for a count on each. */
const MOST_COUNTED = 12;
const COUNT_ROOM = 18;
const LABEL_STEPS = [1, 2, 5, 20];

/** A bar for each face as it showed, and a line across at what fair dice would give. */
export function Bars({ finding }: { finding: Finding }): JSX.Element {
  const { faces, observed, expected } = finding;
  const step = WIDTH / faces.length;
  const tallest = Math.max(...observed, ...expected);
  const heightOf = (count = 0): number => (count / tallest) * (FLOOR - TOP);
  const labelEvery = LABEL_STEPS.find((each) => faces.length <= MOST_COUNTED * each) ?? 1;
  const fitsCounts = faces.length <= MOST_COUNTED && String(Math.round(tallest)).length * 8 < step;
  const line = expected.map((count, index) => `${index ? "V" : "M0 "}${FLOOR - heightOf(count)}h${step}`).join("");
  const label = `${dieName(finding)}, ${rollsIn(finding)}. Each came up between ${figure(Math.min(...observed))} and ${figure(Math.max(...observed))} times.`;
  return (
    <svg class="dice-chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      {faces.map((face, index) => {
        const [middle, height] = [(index + 0.5) * step, heightOf(observed[index])];
        const due = heightOf(expected[index]);
        // A count sits on its bar, unless the dashes would run through it.
        const above = due > height && due - height < COUNT_ROOM ? due : height;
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
