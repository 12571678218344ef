import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { BadSetup } from "../../../shared/workshop/bad-setup.ts";
import { type Experiment, linkTo, type Pairing, readLink, WORKSHOP } from "../../../shared/workshop/link.ts";
import { TITLES } from "../../../shared/workshop/ready.ts";
import { trialInWords } from "../../../shared/workshop/words.ts";
import type { Place } from "../../client/router.ts";
import { useLoad } from "../../client/use-live.ts";
import { Heading, NotFound } from "../../common/heading.tsx";
import { Loaded } from "../../common/loaded.tsx";
import { useKeptFocus } from "../../ui/focus.ts";
import { HandOut } from "./hand-out.tsx";
import { MysteryDie, mysteryInWords } from "./mystery-die.tsx";
import { RealDice } from "./real-dice.tsx";
import { Restartable } from "./restartable.tsx";
import { RollMany } from "./roll-many.tsx";
import { Setup } from "./setup.tsx";
import { Shelf } from "./shelf.tsx";
import "./workshop.css";

function summaryOf(experiment: Experiment): string {
  if (experiment.kind === "mystery") return mysteryInWords(experiment);
  if (experiment.kind !== "pig") return trialInWords(experiment);
  return `Each roll adds to a turn's points, but a 1 loses them. “Hold at 20” keeps them at 20 or more. A die picks who starts, and the first to ${experiment.goal} wins.`;
}

/** Pig's rules and solver load only for this experiment. */
function Pig({ pairing }: { pairing: Pairing }): JSX.Element {
  const code = useLoad(() => import("./pig-strategies.tsx"), []);
  return (
    <Loaded from={code}>
      {({ PigStrategies }) => (
        <Restartable>{(restart) => <PigStrategies pairing={pairing} onRestart={restart} />}</Restartable>
      )}
    </Loaded>
  );
}

function Running({ experiment }: { experiment: Experiment }): JSX.Element {
  if (experiment.kind === "mystery") return <MysteryDie mystery={experiment} />;
  if (experiment.kind === "pig") return <Pig pairing={experiment} />;
  if (experiment.kind === "real") return <RealDice trial={experiment} />;
  return <Restartable>{(restart) => <RollMany trial={experiment} onRestart={restart} />}</Restartable>;
}

const PANELS = { setup: "Change the set-up", link: "Hand it out" };

function Opened({ experiment }: { experiment: Experiment }): JSX.Element {
  const [panel, setPanel] = useState("");
  return (
    <>
      <div class="workshop-top" ref={useKeptFocus<HTMLDivElement>()}>
        <Heading>{TITLES[experiment.kind]}</Heading>
        <p>{summaryOf(experiment)}</p>
        <div class="row">
          {Object.entries(PANELS).map(([each, label]) => (
            <button
              key={each}
              type="button"
              class="quiet"
              aria-expanded={panel === each}
              onClick={() => setPanel(panel === each ? "" : each)}
            >
              {label}
            </button>
          ))}
        </div>
      </div>
      {panel && (
        <div class="card">
          {panel === "setup" ? (
            <Setup experiment={experiment} onDone={() => setPanel("")} />
          ) : (
            <HandOut hash={linkTo(experiment)} />
          )}
        </div>
      )}
      <Running experiment={experiment} />
    </>
  );
}

function read(link: string): Experiment | BadSetup {
  try {
    return readLink(link);
  } catch (failure) {
    if (failure instanceof BadSetup) return failure;
    throw failure;
  }
}

function Linked({ link }: { link: string }): JSX.Element {
  const found = useMemo(() => read(link), [link]);
  if (found instanceof BadSetup) return <NotFound>{found.message}</NotFound>;
  return (
    <>
      <a class="back" href={WORKSHOP}>
        ‹ Back to the workshop
      </a>
      <Opened experiment={found} />
    </>
  );
}

/** The screen at `#/workshop`. It reads nothing from the hall, so it needs no account. */
export default function WorkshopScreen({ id }: Place): JSX.Element {
  return <div class="stack workshop">{id ? <Linked key={location.hash} link={location.hash} /> : <Shelf />}</div>;
}
