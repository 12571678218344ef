import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "../../../shared/engine/words.ts";
import { PIG_GOALS } from "../../../shared/games/pig-goals.ts";
import { BadSetup } from "../../../shared/workshop/bad-setup.ts";
import { COUNTS } from "../../../shared/workshop/distribution.ts";
import { type Experiment, linkTo, readLink, WORKSHOP } from "../../../shared/workshop/link.ts";
import { LOADS, type Load, MOST_MYSTERY_SIDES, type Mystery } from "../../../shared/workshop/mystery.ts";
import { Alert } from "../../common/action.tsx";
import { Check, Choice } from "../../ui/choice.tsx";
import { Field } from "../../ui/field.tsx";
import { DiceFields, diceOf, draftOf } from "./dice-fields.tsx";

type Of<Kind> = Extract<Experiment, { kind: Kind }>;

interface FormProps {
  /** Makes the link from what was typed. It may throw `BadSetup`. */
  link: () => string;
  onDone: () => void;
  children: ComponentChildren;
}

/** A form is checked by reading its link, so the two cannot disagree. */
function Form({ link, onDone, children }: FormProps): JSX.Element {
  const [error, setError] = useState("");
  function submit(event: Event): void {
    event.preventDefault();
    try {
      location.hash = linkTo(readLink(link()));
      onDone();
    } catch (failure) {
      if (!(failure instanceof BadSetup)) throw failure;
      setError(failure.message);
    }
  }
  return (
    <form class="stack" noValidate onSubmit={submit} onInput={() => setError("")}>
      {children}
      <Alert>{error}</Alert>
      <button type="submit" class="primary">
        Use this set-up
      </button>
    </form>
  );
}

interface SetupProps<Shown = Experiment> {
  experiment: Shown;
  onDone: () => void;
}

function TrialSetup({ experiment, onDone }: SetupProps<Of<"roll" | "real">>): JSX.Element {
  const [drafts, setDrafts] = useState(experiment.dice.map(draftOf));
  const [count, setCount] = useState(experiment.count);
  function changeDice(changed: typeof drafts): void {
    if (changed.length === 1) setCount("face");
    else if (drafts.length === 1) setCount("total");
    setDrafts(changed);
  }
  return (
    <Form link={() => linkTo({ kind: experiment.kind, dice: diceOf(drafts), count })} onDone={onDone}>
      <DiceFields drafts={drafts} onChange={changeDice} />
      {drafts.length > 1 && (
        <Choice
          legend="What to count"
          options={COUNTS.map((each) => [each, capitalised(each)])}
          value={count}
          onChange={setCount}
        />
      )}
    </Form>
  );
}

function MysterySetup({ experiment, onDone }: SetupProps<Mystery>): JSX.Element {
  const [sides, setSides] = useState(String(experiment.sides));
  const [load, setLoad] = useState(experiment.load);
  const loads = (Object.keys(LOADS) as Load[]).map((each) => [each, capitalised(each)] as const);
  return (
    <Form link={() => `${WORKSHOP}/mystery?${new URLSearchParams({ sides: sides.trim(), load })}`} onDone={onDone}>
      <Field label={`Sides, from 2 to ${MOST_MYSTERY_SIDES}`} inputMode="numeric" value={sides} onChange={setSides} />
      <Choice legend="The load, if there is one" options={loads} value={load} onChange={setLoad} />
    </Form>
  );
}

function PigSetup({ experiment, onDone }: SetupProps<Of<"pig">>): JSX.Element {
  const [holds, setHolds] = useState(experiment.strategies.map(String));
  const [goal, setGoal] = useState(experiment.goal);
  const query = new URLSearchParams({ hold: holds.join(), goal: String(goal) });
  return (
    <Form link={() => `${WORKSHOP}/pig?${query}`} onDone={onDone}>
      {["A", "B"].map((player, seat) => (
        <div key={player}>
          <Field
            label={`${player} holds at`}
            inputMode="numeric"
            disabled={holds[seat] === "best"}
            value={holds[seat] === "best" ? "" : holds[seat]}
            onChange={(text) => setHolds(holds.with(seat, text))}
          />
          <Check
            checked={holds[seat] === "best"}
            onChange={(isBest) => setHolds(holds.with(seat, isBest ? "best" : "20"))}
          >
            {player} uses best play instead
          </Check>
        </div>
      ))}
      <Choice legend="Points to win" options={PIG_GOALS.map((each) => [each, each])} value={goal} onChange={setGoal} />
    </Form>
  );
}

export function Setup({ experiment, onDone }: SetupProps): JSX.Element {
  if (experiment.kind === "mystery") return <MysterySetup experiment={experiment} onDone={onDone} />;
  if (experiment.kind === "pig") return <PigSetup experiment={experiment} onDone={onDone} />;
  return <TrialSetup experiment={experiment} onDone={onDone} />;
}
