import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ROLL_MORE } from "../../../shared/dice-lab/chi-squared.ts";
import type { Die, Face } from "../../../shared/workshop/die.ts";
import { distributionOf, type Trial } from "../../../shared/workshop/distribution.ts";
import { fitOf } from "../../../shared/workshop/fit.ts";
import { linkTo } from "../../../shared/workshop/link.ts";
import { howMany, subjectOf } from "../../../shared/workshop/words.ts";
import { storageWorks, stored } from "../../client/storage.ts";
import { ask } from "../../ui/dialog.tsx";
import { Bench } from "./bench.tsx";
import { Counts, FitVerdict } from "./counts.tsx";
import { Download } from "./download.tsx";
import { FaceOf } from "./tray.tsx";

/** What was tapped, in order, by the experiment's link. */
const tallies = stored<Record<string, Face[]>>("workshop-tallies", {});

export function RealDice({ trial }: { trial: Trial }): JSX.Element {
  const distribution = useMemo(() => distributionOf(trial), [trial]);
  const { results } = distribution;
  const link = linkTo({ kind: "real", ...trial });
  function read(): Face[] {
    const kept = tallies.value[link];
    return Array.isArray(kept) ? kept.filter((result) => results.includes(result)) : [];
  }
  function keep(changed: Face[]): void {
    const { [link]: _, ...others } = tallies.value;
    tallies.value = changed.length ? { ...others, [link]: changed } : others;
  }
  const tally = read();
  async function clear(): Promise<void> {
    const text = `This forgets ${howMany(tally.length, "roll")}.`;
    if (await ask({ title: "Clear the tally?", text, yes: "Clear it", no: "Keep it" })) keep([]);
  }
  const observed = results.map((result) => tally.filter((each) => each === result).length);
  const fit = fitOf(observed, distribution, subjectOf(trial));
  return (
    <Bench>
      <div class="felt stack tight">
        <div class="workshop-tally" data-many={results.length > 6 || undefined}>
          {results.map((result, index) => (
            <button key={result} type="button" aria-label={`Tally ${result}`} onClick={() => keep([...read(), result])}>
              {trial.count === "face" ? (
                <FaceOf die={trial.dice[0] as Die} face={result} />
              ) : (
                <span class="workshop-face">{result}</span>
              )}
              <small>{observed[index]}</small>
            </button>
          ))}
        </div>
        <div class="row">
          <p class="grow" role="status">
            {tally.length ? `${howMany(tally.length, "roll")}. The last was ${tally.at(-1)}.` : "Tap what you rolled."}
          </p>
          <button type="button" aria-disabled={!tally.length} onClick={() => keep(read().slice(0, -1))}>
            Undo
          </button>
        </div>
      </div>
      <Counts
        count={trial.count}
        distribution={distribution}
        observed={observed}
        expected={fit.expected}
        dashes="what the exact chances give on average"
      >
        <FitVerdict {...fit} verdict={fit.verdict.replace(ROLL_MORE, "Clear the tally, and test again.")} />
        {fit.test && (
          <small>Choose how many rolls beforehand. Stopping when the verdict suits you makes it mislead.</small>
        )}
      </Counts>
      <div class="stack tight">
        {!storageWorks.value && <p class="notice">This browser cannot keep the tally. Download it before you leave.</p>}
        {tally.length > 0 && (
          <>
            <Download
              title="Tally"
              rows={() => [["roll", trial.count], ...tally.map((result, index) => [index + 1, result])]}
            />
            <button type="button" onClick={clear}>
              Clear the tally
            </button>
          </>
        )}
      </div>
    </Bench>
  );
}
