import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { percent } from "../../../shared/engine/percent.ts";
import { listed } from "../../../shared/engine/words.ts";
import type { Face } from "../../../shared/workshop/die.ts";
import { type Count, type Distribution, likeliestOf } from "../../../shared/workshop/distribution.ts";
import { nounOf } from "../../../shared/workshop/words.ts";
import { Select } from "../../ui/choice.tsx";

/** The result that someone thinks likeliest, or that all are alike, or that they would rather not say. */
export type Prediction = { result: Face } | "alike" | "none";

const MOST_BUTTONS = 26;
const MOST_LISTED = 6;

interface PredictProps {
  count: Count;
  results: Face[];
  onPredict: (prediction: Prediction) => void;
}

export function Predict({ count, results, onPredict }: PredictProps): JSX.Element {
  const [chosen, choose] = useState(results[0] as Face);
  return (
    <section class="card stack tight">
      <h2>Predict first</h2>
      <p>Which {nounOf(count)} is the most likely?</p>
      {results.length <= MOST_BUTTONS ? (
        <div class="workshop-results">
          {results.map((result) => (
            <button key={result} type="button" onClick={() => onPredict({ result })}>
              {result}
            </button>
          ))}
        </div>
      ) : (
        <div class="row entry">
          <Select
            label="My prediction"
            options={results.map((each) => [each, each])}
            value={chosen}
            onChange={choose}
          />
          <button type="button" onClick={() => onPredict({ result: chosen })}>
            Predict
          </button>
        </div>
      )}
      <button type="button" onClick={() => onPredict("alike")}>
        All are equally likely
      </button>
      <button type="button" class="quiet" onClick={() => onPredict("none")}>
        Roll without a prediction
      </button>
    </section>
  );
}

export function predictionInWords(prediction: Prediction): string {
  if (prediction === "none") return "";
  return `You predicted ${prediction === "alike" ? "that all are equally likely" : prediction.result}.`;
}

/** What the exact chances say, and whether the prediction agrees with them. */
export function answerTo(prediction: Prediction, distribution: Distribution): string {
  const { results, ways, allWays } = distribution;
  const likeliest = likeliestOf(distribution);
  const chance = percent(Math.max(...ways) / allWays);
  if (likeliest.length === results.length) {
    const lead = prediction === "alike" ? "You were right. " : "";
    return `${lead}All are equally likely, at ${chance} each.`;
  }
  const named = likeliest.length > MOST_LISTED ? `${likeliest.length} of the results` : listed(likeliest.map(String));
  const answer = `The likeliest ${likeliest.length > 1 ? `are ${named}, at ${chance} each` : `is ${named}, at ${chance}`}.`;
  if (typeof prediction === "string") return answer;
  if (likeliest.includes(prediction.result)) return `You were right. ${answer}`;
  const own = (ways[results.indexOf(prediction.result)] ?? 0) / allWays;
  return `${answer} The chance of ${prediction.result} is ${percent(own)}.`;
}
