import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Run } from "../../../shared/workshop/run.ts";
import { howMany, nounOf } from "../../../shared/workshop/words.ts";
import { numeral } from "../dice-lab/words.ts";
import { useSlices } from "./slices.ts";
import { Tray } from "./tray.tsx";

const MOST_ROLLS = 10_000_000;
const ROLLS_IN_A_STEP = 500;

function* rolling(run: Run, times: number): Generator<void> {
  const goal = Math.min(MOST_ROLLS, run.rolls + times);
  while (run.rolls < goal) yield run.roll(Math.min(ROLLS_IN_A_STEP, goal - run.rolls));
}

interface Rolling {
  run: Run;
  busy: boolean;
  throws: number;
  roll: (times: number) => void;
}

/** Rolls a run's dice without holding up the page, and redraws the component as the counts grow. */
export function useRolling(run: Run): Rolling {
  const { busy, add } = useSlices();
  const [throws, setThrows] = useState(0);
  function roll(times: number): void {
    setThrows(throws + 1);
    add(rolling(run, times));
  }
  return { run, busy, throws, roll };
}

export function LatestRoll({ run, busy, throws }: Rolling): JSX.Element {
  const { trial, rolls } = run;
  const result = trial.count === "face" ? "" : ` The last ${nounOf(trial.count)} was ${run.result}.`;
  return (
    <Tray dice={trial.dice} faces={rolls ? run.faces : []} throwKey={throws} busy={busy}>
      {rolls ? `${howMany(rolls, "roll")}.${result}` : "No rolls yet."}
    </Tray>
  );
}

export function RollButtons({ run, roll, amounts }: Rolling & { amounts: number[] }): JSX.Element {
  if (run.rolls >= MOST_ROLLS) return <p>An experiment ends at {howMany(MOST_ROLLS, "roll")}.</p>;
  return (
    <div class="workshop-rolls">
      {amounts.map((times) => (
        <button key={times} type="button" class={times <= 100 ? "primary" : undefined} onClick={() => roll(times)}>
          Roll {numeral(times)}
        </button>
      ))}
    </div>
  );
}
