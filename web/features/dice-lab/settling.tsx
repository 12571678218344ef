import type { JSX } from "preact";
import type { Finding } from "../../../shared/dice-lab/findings.ts";
import { sum } from "../../../shared/engine/numbers.ts";
import { figure, unitOf } from "./subject.ts";
import { Figures } from "./table.tsx";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, FLOOR] = [320, 190, 40, 300, 12, 168];
const LABEL_ROOM = 42;

/** In percent: each face's share, and the widest gap between a share and the one expected. */
interface Step {
  rolls: number;
  shares: number[];
  gap: number;
}

function Lines({ steps, due }: { steps: Step[]; due: number[] }): JSX.Element {
  const [first, last] = [steps[0] as Step, steps.at(-1) as Step];
  const highest = Math.ceil(Math.max(...due, ...steps.flatMap(({ shares }) => shares)));
  const xOf = (rolls: number): number =>
    LEFT + ((RIGHT - LEFT) * Math.log(rolls / first.rolls)) / Math.log(last.rolls / first.rolls);
  const yOf = (share = 0): number => FLOOR - (share / highest) * (FLOOR - TOP);
  const tens = [10, 100, 1000, 10_000, 100_000].filter(
    (rolls) => xOf(rolls) > LEFT + LABEL_ROOM && xOf(rolls) < RIGHT - LABEL_ROOM,
  );
  const lineOf = (face: number): string =>
    `M${steps.map(({ rolls, shares }) => `${xOf(rolls)} ${yOf(shares[face])}`).join("L")}`;
  return (
    <svg class="dice-chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      <path class="dice-axis" d={`M${LEFT} ${TOP}V${FLOOR}H${RIGHT}`} />
      {due.map((_, face) => (
        <path key={face} class="dice-share" d={lineOf(face)} />
      ))}
      {[...new Set(due)].map((share) => (
        <path key={share} class="dice-expected" d={`M${LEFT} ${yOf(share)}H${RIGHT}`} />
      ))}
      {[0, highest].map((share) => (
        <text key={share} x={LEFT / 2 - 2} y={yOf(share) + 4}>
          {share}%
        </text>
      ))}
      {[first.rolls, ...tens, last.rolls].map((rolls) => (
        <text key={rolls} x={xOf(rolls)} y={HEIGHT - 4}>
          {figure(rolls)}
        </text>
      ))}
    </svg>
  );
}

export function Settling({ finding }: { finding: Finding }): JSX.Element {
  const unit = unitOf(finding);
  const due = finding.expected.map((count) => (100 * count) / finding.rolls);
  const steps = finding.settling.map((counts): Step => {
    const rolls = sum(counts);
    const shares = counts.map((count) => (100 * count) / rolls);
    return { rolls, shares, gap: Math.max(...shares.map((share, face) => Math.abs(share - (due[face] ?? 0)))) };
  });
  const [first, last] = [steps[0] as Step, steps.at(-1) as Step];
  return (
    <section class="card stack tight">
      <h2>How the shares settle</h2>
      {steps.length < 2 ? (
        <p class="muted">
          This needs the {unit}s of more players. One player's are followed only for the six-sided die.
        </p>
      ) : (
        <>
          <Lines steps={steps} due={due} />
          <small>Each line is one share as the {unit}s add up. Dashes mark what is expected.</small>
          <p>
            The widest gap from the expected share was {figure(first.gap, 1)} percentage points at {figure(first.rolls)}
            , and is {figure(last.gap, 1)} at {figure(last.rolls)} {unit}s.
          </p>
          <Figures
            summary="The shares as a table"
            columns={["After", "Lowest", "Highest", "Widest gap"]}
            rows={steps.map(({ rolls, shares, gap }) => [
              figure(rolls),
              `${figure(Math.min(...shares), 1)}%`,
              `${figure(Math.max(...shares), 1)}%`,
              figure(gap, 1),
            ])}
          />
        </>
      )}
    </section>
  );
}
