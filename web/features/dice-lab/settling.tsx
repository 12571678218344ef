import type { JSX } from "preact";
import type { Finding } from "../../../shared/dice-lab/findings.ts";
import { sum } from "../../../shared/engine/numbers.ts";
import { howMany } from "../../../shared/workshop/words.ts";
import { NumberTable } from "../../ui/number-table.tsx";
import { numeral, unitOf } from "./words.ts";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, FLOOR] = [320, 190, 40, 300, 12, 168];
const LABEL_WIDTH = 42;

/** The state after some number of rolls: each face's share in percent, and the largest gap from an expected share. */
interface Step {
  rolls: number;
  shares: number[];
  gap: number;
}

function Lines({ steps, expectedShares }: { steps: Step[]; expectedShares: number[] }): JSX.Element {
  const [first, last] = [steps[0] as Step, steps.at(-1) as Step];
  const highest = Math.ceil(Math.max(...expectedShares, ...steps.flatMap(({ shares }) => shares)));
  const xOf = (rolls: number): number =>
    LEFT + ((RIGHT - LEFT) * Math.log(rolls / first.rolls)) / Math.log(last.rolls / first.rolls);
  const yOf = (share = 0): number => FLOOR - (share / highest) * (FLOOR - TOP);
  const tens = [10, 100, 1000, 10_000, 100_000].filter(
    (rolls) => xOf(rolls) > LEFT + LABEL_WIDTH && xOf(rolls) < RIGHT - LABEL_WIDTH,
  );
  const lineOf = (face: number): string =>
    `M${steps.map(({ rolls, shares }) => `${xOf(rolls)} ${yOf(shares[face])}`).join("L")}`;
  return (
    <svg class="dice-chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      <path class="dice-axis" d={`M${LEFT} ${TOP}V${FLOOR}H${RIGHT}`} />
      {expectedShares.map((_, face) => (
        <path key={face} class="dice-share" d={lineOf(face)} />
      ))}
      {[...new Set(expectedShares)].map((share) => (
        <path key={share} class="dice-expected" d={`M${LEFT} ${yOf(share)}H${RIGHT}`} />
      ))}
      {[0, highest].map((share) => (
        <text key={share} x={LEFT / 2 - 2} y={yOf(share) + 4}>
          {share}%
        </text>
      ))}
      {[first.rolls, ...tens, last.rolls].map((rolls) => (
        <text key={rolls} x={xOf(rolls)} y={HEIGHT - 4}>
          {numeral(rolls)}
        </text>
      ))}
    </svg>
  );
}

/** How each face's share nears the expected one as the rolls add up. */
export function Settling({ finding }: { finding: Finding }): JSX.Element {
  const unit = unitOf(finding);
  const expectedShares = finding.expected.map((count) => (100 * count) / finding.rolls);
  const steps = finding.settling.map((counts): Step => {
    const rolls = sum(counts);
    const shares = counts.map((count) => (100 * count) / rolls);
    return {
      rolls,
      shares,
      gap: Math.max(...shares.map((share, face) => Math.abs(share - (expectedShares[face] ?? 0)))),
    };
  });
  const [first, last] = [steps[0] as Step, steps.at(-1) as Step];
  const rows = steps.map(({ rolls, shares, gap }) => [
    numeral(rolls),
    `${numeral(Math.min(...shares), 1)}%`,
    `${numeral(Math.max(...shares), 1)}%`,
    numeral(gap, 1),
  ]);
  return (
    <section class="card stack tight">
      <h2>How the shares settle</h2>
      {steps.length < 2 ? (
        <p class="muted">
          This needs the {unit}s of more players. One player's are followed only for the six-sided die.
        </p>
      ) : (
        <>
          <Lines steps={steps} expectedShares={expectedShares} />
          <small>Each line is one share as the {unit}s add up. Dashes mark what is expected.</small>
          <p>
            The widest gap from the expected share was {numeral(first.gap, 1)} percentage points after{" "}
            {howMany(first.rolls, unit)}, and {numeral(last.gap, 1)} after {numeral(last.rolls)}.
          </p>
          <details>
            <summary>The shares as a table</summary>
            <NumberTable columns={["After", "Lowest", "Highest", "Widest gap"]} rows={rows} />
          </details>
        </>
      )}
    </section>
  );
}
