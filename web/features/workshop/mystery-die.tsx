import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ROLL_MORE } from "../../../shared/dice-lab/chi-squared.ts";
import { Dice } from "../../../shared/engine/dice.ts";
import { percent } from "../../../shared/engine/percent.ts";
import { plainDie } from "../../../shared/workshop/die.ts";
import { distributionOf } from "../../../shared/workshop/distribution.ts";
import { fitOf } from "../../../shared/workshop/fit.ts";
import { chanceLoaded, drawMystery, heavyChance, type Mystery, strengthOf } from "../../../shared/workshop/mystery.ts";
import { Run, rowsOf } from "../../../shared/workshop/run.ts";
import { howMany } from "../../../shared/workshop/words.ts";
import { focusInView } from "../../ui/focus.ts";
import { Bench } from "./bench.tsx";
import { Counts, FitVerdict } from "./counts.tsx";
import { Download } from "./download.tsx";
import { Restartable } from "./restartable.tsx";
import { LatestRoll, RollButtons, useRolling } from "./rolling.tsx";
import { newSeed } from "./seed.ts";

type Answer = "fair" | "loaded";

export function mysteryInWords(mystery: Mystery): string {
  const [fair, loaded] = [percent(1 / mystery.sides), percent(heavyChance(mystery))];
  return `Half of these dice are fair. On the rest, one face comes up ${loaded} of the time instead of ${fair}. Everyone who opens this link gets a die of their own.`;
}

interface TruthProps {
  mystery: Mystery;
  run: Run;
  heavyFace?: number;
  answer: Answer;
}

function Truth({ mystery, run, heavyFace, answer }: TruthProps): JSX.Element {
  const isRight = (answer === "loaded") === !!heavyFace;
  // Finitely many rolls never prove anything, though the arithmetic may round to 0 or 1.
  const loaded = Math.min(1 - 1e-9, Math.max(1e-9, chanceLoaded(mystery, run.observed)));
  const backing = answer === "loaded" ? loaded : 1 - loaded;
  return (
    <div class={`card stack tight${isRight ? " won" : ""}`} tabIndex={-1} ref={focusInView}>
      <h2>{heavyFace ? `It was loaded towards ${heavyFace}.` : "It was fair."}</h2>
      <p>
        You said {answer} after {howMany(run.rolls, "roll")}, and you were {isRight ? "right" : "wrong"}.
      </p>
      <p class="dice-verdict">{strengthOf(backing)}</p>
      <p>
        Of all the mystery dice that would give these rolls, {percent(backing)} are {answer}. That holds however you
        chose when to stop.
      </p>
    </div>
  );
}

interface OneDieProps {
  mystery: Mystery;
  score: string;
  onAnswer: (isRight: boolean) => void;
  onNext: () => void;
}

function OneDie({ mystery, score, onAnswer, onNext }: OneDieProps): JSX.Element {
  // The truth is drawn here, so no link can hold it. Until the answer, only the rolls depend on it.
  const [{ run, heavyFace }] = useState(() => {
    const { die, heavyFace } = drawMystery(mystery, new Dice(newSeed()));
    return { run: new Run({ dice: [die], count: "face" }, newSeed()), heavyFace };
  });
  const rolling = useRolling(run);
  const [answer, setAnswer] = useState<Answer>();
  const fair = distributionOf({ dice: [plainDie(mystery.sides)], count: "face" });
  const fit = fitOf(run.observed, fair);
  function say(said: Answer): void {
    setAnswer(said);
    onAnswer((said === "loaded") === !!heavyFace);
  }
  return (
    <Bench>
      {answer ? (
        <div class="stack tight">
          <Truth mystery={mystery} run={run} heavyFace={heavyFace} answer={answer} />
          <button type="button" class="primary" onClick={onNext}>
            Try another die
          </button>
        </div>
      ) : (
        <div class="stack tight">
          <LatestRoll {...rolling} />
          <RollButtons {...rolling} amounts={[1, 10, 100]} />
        </div>
      )}
      <Counts
        count="face"
        distribution={fair}
        observed={run.observed}
        expected={fit.expected}
        dashes="what a fair die gives on average"
      >
        {answer && <FitVerdict {...fit} verdict={fit.verdict.replace(ROLL_MORE, "")} />}
        {answer && fit.test && (
          <small>
            This test is made for one look, after a number of rolls chosen beforehand. If you keep looking, and stop
            when the bars seem odd, it calls fair dice unusual too often.
          </small>
        )}
      </Counts>
      <div class="stack tight">
        {!answer && run.rolls > 0 && (
          <fieldset class="card" disabled={rolling.busy}>
            <legend class="unseen">Your answer</legend>
            <p class="dice-verdict">Are you sure yet?</p>
            <div class="row fill workshop-answers">
              <button type="button" onClick={() => say("fair")}>
                It is fair
              </button>
              <button type="button" onClick={() => say("loaded")}>
                It is loaded
              </button>
            </div>
          </fieldset>
        )}
        {score && <p>{score}</p>}
        {run.rolls > 0 && <Download title="The mystery die" rows={() => rowsOf(run)} />}
      </div>
    </Bench>
  );
}

export function MysteryDie({ mystery }: { mystery: Mystery }): JSX.Element {
  const [answers, setAnswers] = useState<boolean[]>([]);
  const score = `Right answers so far: ${answers.filter(Boolean).length} of ${answers.length}.`;
  return (
    <Restartable>
      {(restart) => (
        <OneDie
          mystery={mystery}
          score={answers.length ? score : ""}
          onAnswer={(isRight) => setAnswers([...answers, isRight])}
          onNext={restart}
        />
      )}
    </Restartable>
  );
}
