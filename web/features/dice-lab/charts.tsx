import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Finding } from "../../../shared/dice-lab/findings.ts";
import { TOTALS } from "../../../shared/dice-lab/roll-counts.ts";
import { counted } from "../../../shared/engine/words.ts";
import { useLoad } from "../../client/load.ts";
import { Alert, useAction } from "../../common/action.tsx";
import { Loaded } from "../../common/loaded.tsx";
import { Select } from "../../ui/choice.tsx";
import { Bars } from "./bars.tsx";
import { Settling } from "./settling.tsx";
import { dieName, figure, type Lab, readLab, rollsIn, type Subject, useContestLab } from "./subject.ts";
import { Figures } from "./table.tsx";

function Faces({ finding }: { finding: Finding }): JSX.Element {
  const { kind, faces, observed, expected, rolls, test, verdict } = finding;
  return (
    <section class="card stack tight">
      <h2>Seen and expected</h2>
      <Bars finding={finding} />
      <small>Bars show what came up. Dashes mark what fair dice give on average.</small>
      <p class="dice-verdict">{verdict}</p>
      {test && (
        <small>
          Chi-squared is {figure(test.statistic, 2)} with {counted(test.degrees, "degree")} of freedom: p{" "}
          {test.p < 0.001 ? "< 0.001" : `= ${figure(test.p, 3)}`}.
        </small>
      )}
      <Figures
        summary="The counts as a table"
        columns={[kind === TOTALS ? "Total" : "Face", "Seen", "Expected", "Share"]}
        rows={faces.map((face, index) => {
          const seen = observed[index] ?? 0;
          return [face, figure(seen), figure(expected[index] ?? 0, 1), `${figure((100 * seen) / rolls, 1)}%`];
        })}
      />
    </section>
  );
}

function Charts({ dice, withheld }: Lab): JSX.Element {
  const [kind, setKind] = useState(dice[0]?.kind);
  const finding = dice.find((each) => each.kind === kind) ?? dice[0];
  if (!finding) return <p class="card">{withheld ?? "No rolls yet. They are counted when a match ends."}</p>;
  return (
    <>
      <Select
        label="Dice"
        options={dice.map((each) => [each.kind, `${dieName(each)}: ${rollsIn(each)}`] as const)}
        value={finding.kind}
        onChange={setKind}
      />
      <div class="dice-cards">
        <Faces finding={finding} />
        <Settling finding={finding} />
      </div>
    </>
  );
}

interface LabProps extends Subject {
  /** Given the subject's name. Without it, the lab is part of another screen. */
  heading?: (title: string) => JSX.Element;
}

function ContestLab({ room, contest = "", heading }: LabProps): JSX.Element {
  return (
    <Loaded from={useContestLab(room, contest)} wholeScreen={!!heading}>
      {(lab) => (
        <>
          {heading?.(lab.title)}
          <Charts {...lab} />
        </>
      )}
    </Loaded>
  );
}

/** A room's chart reads every player, so it is read again only when asked. */
function StillLab({ heading, ...subject }: LabProps): JSX.Element {
  const first = useLoad(() => readLab(subject), []);
  const [fresh, setFresh] = useState<Lab>();
  const action = useAction();
  return (
    <Loaded from={{ ...first, value: fresh ?? first.value }} wholeScreen={!!heading}>
      {(lab) => (
        <>
          {heading?.(lab.title)}
          <Charts {...lab} />
          <Alert>{action.error}</Alert>
          {!lab.withheld && (
            <div class="row">
              <button
                type="button"
                aria-busy={action.busy}
                onClick={() => action.run(async () => setFresh(await readLab(subject)))}
              >
                Count again
              </button>
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}

export function DiceLab({ heading, room, player, contest }: LabProps): JSX.Element {
  const Shown = contest ? ContestLab : StillLab;
  const subject = { room, player, contest };
  return <Shown key={JSON.stringify(subject)} heading={heading} {...subject} />;
}
