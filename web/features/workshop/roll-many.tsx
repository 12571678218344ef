import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Trial } from "../../../shared/workshop/distribution.ts";
import { fitOf } from "../../../shared/workshop/fit.ts";
import { Run, rowsOf } from "../../../shared/workshop/run.ts";
import { howMany, subjectOf } from "../../../shared/workshop/words.ts";
import { Check } from "../../ui/choice.tsx";
import { Bench } from "./bench.tsx";
import { Counts, FitVerdict } from "./counts.tsx";
import { Download } from "./download.tsx";
import { answerTo, Predict, type Prediction, predictionInWords } from "./prediction.tsx";
import { LatestRoll, RollButtons, useRolling } from "./rolling.tsx";
import { newSeed } from "./seed.ts";

/** A spreadsheet has room for few more. */
const MOST_IN_A_FILE = 1_000_000;

export function RollMany({ trial, onRestart }: { trial: Trial; onRestart: () => void }): JSX.Element {
  const [run] = useState(() => new Run(trial, newSeed()));
  const rolling = useRolling(run);
  const [prediction, setPrediction] = useState<Prediction>();
  const [isCompared, setCompared] = useState(false);
  const { distribution, observed, rolls } = run;
  if (!prediction) {
    return (
      <Bench>
        <LatestRoll {...rolling} />
        <Predict count={trial.count} results={distribution.results} onPredict={setPrediction} />
      </Bench>
    );
  }
  const fit = isCompared ? fitOf(observed, distribution, subjectOf(trial)) : undefined;
  return (
    <Bench>
      <div class="stack tight">
        <LatestRoll {...rolling} />
        <RollButtons {...rolling} amounts={[1, 10, 100, 10_000, 1_000_000]} />
      </div>
      <Counts
        count={trial.count}
        distribution={distribution}
        observed={observed}
        expected={fit?.expected}
        dashes="what the exact chances give on average"
      >
        {rolls > 0 && (
          <Check checked={isCompared} onChange={setCompared}>
            Compare with the exact chances
          </Check>
        )}
        <p role="status">
          {predictionInWords(prediction)} {isCompared && answerTo(prediction, distribution)}
        </p>
        {fit && <FitVerdict {...fit} />}
      </Counts>
      {rolls > 0 && (
        <div class="stack tight">
          <Download title="Roll many" rows={() => rowsOf(run, MOST_IN_A_FILE)} />
          {rolls > MOST_IN_A_FILE && <small>The file has the first {howMany(MOST_IN_A_FILE, "roll")}.</small>}
          <button type="button" onClick={onRestart}>
            Start again
          </button>
        </div>
      )}
    </Bench>
  );
}
