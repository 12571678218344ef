import type { JSX } from "preact";
import type { Finding } from "../../../shared/dice-lab/findings.ts";
import { dieName, numeral, rollsIn } from "./words.ts";
import "./dice-lab.css";

const [WIDTH, HEIGHT, TOP, FLOOR] = [320, 190, 20, 168];
/** With more bars than this, a count does not fit above each. */
const MOST_COUNTED = 12;
const COUNT_HEIGHT = 18;
const LABEL_STEPS = [1, 2, 5, 10, 20, 50, 100];
const LETTER_WIDTH = 9;

type Name = number | string;

/** The names to write under the bars, by index: all of them, or else as many as fit, and round numbers if possible. */
function namesThatFit(names: readonly Name[], step: number): (Name | undefined)[] {
  if (names.length <= MOST_COUNTED && names.some((name) => typeof name === "string")) return [...names];
  const width = Math.max(...names.map((name) => String(name).length)) * LETTER_WIDTH + 8;
  const every = LABEL_STEPS.find((each) => each * step >= width) ?? 1;
  const [first] = names;
  const start = typeof first === "number" && names.at(-1) === first + names.length - 1 ? first : 0;
  return names.map((name, index) => ((start + index) % every ? undefined : name));
}

interface BarChartProps {
  names: readonly Name[];
  observed: readonly number[];
  expected?: readonly number[];
  /** What is charted, for screen readers. */
  subject: string;
}

/** A bar chart of how often each result came up, with a dashed line at what is expected. */
export function BarChart({ names, observed, expected = [], subject }: BarChartProps): JSX.Element {
  const step = WIDTH / names.length;
  const tallest = Math.max(1, ...observed, ...expected);
  const heightOf = (count = 0): number => (count / tallest) * (FLOOR - TOP);
  const fitsCounts = names.length <= MOST_COUNTED && numeral(tallest).length * 8 < step;
  const line = expected.map((count, index) => `${index ? "V" : "M0 "}${FLOOR - heightOf(count)}h${step}`).join("");
  const label = `${subject}. Each came up between ${numeral(Math.min(...observed))} and ${numeral(Math.max(...observed))} times.`;
  return (
    <svg class="dice-chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      {namesThatFit(names, step).map((name, index) => {
        const [middle, height] = [(index + 0.5) * step, heightOf(observed[index])];
        const expectedHeight = heightOf(expected[index]);
        // A count is written just above its bar, or above the dashed line if that would run through it.
        const above = expectedHeight > height && expectedHeight - height < COUNT_HEIGHT ? expectedHeight : height;
        const half = (String(name).length * LETTER_WIDTH) / 2;
        const isSqueezed = typeof name === "string" && names.length <= MOST_COUNTED && 2 * half > step - 2;
        return (
          <g key={index}>
            <rect x={middle - step * 0.38} y={FLOOR - height} width={step * 0.76} height={height} />
            {fitsCounts && (
              <text x={middle} y={FLOOR - above - 5}>
                {numeral(observed[index] ?? 0)}
              </text>
            )}
            {name !== undefined && (
              <text
                class="dice-face"
                x={isSqueezed ? middle : Math.max(half, Math.min(middle, WIDTH - half - 3))}
                y={HEIGHT - 4}
                textLength={isSqueezed ? step - 4 : undefined}
                lengthAdjust="spacingAndGlyphs"
              >
                {name}
              </text>
            )}
          </g>
        );
      })}
      <path class="dice-axis" d={`M0 ${FLOOR}H${WIDTH}`} />
      {line && <path class="dice-expected" d={line} />}
    </svg>
  );
}

export function Bars({ finding }: { finding: Finding }): JSX.Element {
  const { faces, observed, expected } = finding;
  const subject = `${dieName(finding)}, ${rollsIn(finding)}`;
  return <BarChart names={faces} observed={observed} expected={expected} subject={subject} />;
}
