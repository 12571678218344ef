import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { sum } from "../../../shared/engine/numbers.ts";
import { percent } from "../../../shared/engine/percent.ts";
import { capitalised } from "../../../shared/engine/words.ts";
import type { Count, Distribution } from "../../../shared/workshop/distribution.ts";
import type { Fit } from "../../../shared/workshop/fit.ts";
import { howMany, nounOf } from "../../../shared/workshop/words.ts";
import { NumberTable } from "../../ui/number-table.tsx";
import { BarChart } from "../dice-lab/bars.tsx";
import { Verdict } from "../dice-lab/verdict.tsx";
import { numeral } from "../dice-lab/words.ts";

/** A chance is also given as a fraction while that is short enough to read. */
const LARGEST_DENOMINATOR = 10_000;

interface CountsProps {
  count: Count;
  distribution: Distribution;
  observed: readonly number[];
  /** Without it, nothing shows what the exact chances are. */
  expected?: readonly number[];
  /** What the dashes mark. */
  dashes: string;
  children?: ComponentChildren;
}

function CountsTable({
  count,
  distribution: { results, ways, allWays },
  observed,
  expected,
}: CountsProps): JSX.Element {
  const all = sum(observed);
  const chanceOf = (each = 0): JSX.Element => (
    <>
      {percent(each / allWays)}{" "}
      {allWays <= LARGEST_DENOMINATOR && <small class="workshop-fraction">{`${each}/${allWays}`}</small>}
    </>
  );
  const rows = results.map((result, index) => {
    const seen = observed[index] ?? 0;
    const exact = expected ? [numeral(expected[index] ?? 0, 1), chanceOf(ways[index])] : [];
    return [result, numeral(seen), percent(all && seen / all), ...exact];
  });
  const columns = [capitalised(count), "Seen", "Share", ...(expected ? ["Expected", "Chance"] : [])];
  return <NumberTable caption="How often each result came up" columns={columns} rows={rows} />;
}

/** An experiment's chart, and the same as a table. `children` go between the two. */
export function Counts(props: CountsProps): JSX.Element {
  const { count, distribution, observed, expected, dashes, children } = props;
  // Hundreds of rows are too many to redraw unseen while the dice roll.
  const [isOpen, setOpen] = useState(false);
  const subject = howMany(sum(observed), nounOf(count));
  return (
    <section class="card stack tight">
      <h2>{expected ? "Seen and expected" : "What came up"}</h2>
      <BarChart names={distribution.results} observed={observed} expected={expected} subject={subject} />
      <small>Bars show what came up. {expected && `Dashes mark ${dashes}.`}</small>
      {children}
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>The counts as a table</summary>
        {isOpen && <CountsTable {...props} />}
      </details>
    </section>
  );
}

export function FitVerdict({ verdict, test, isPooled }: Fit): JSX.Element {
  return (
    <>
      <Verdict verdict={verdict} test={test} />
      {isPooled && <small>Results that are expected fewer than five times were tested in groups.</small>}
    </>
  );
}
