import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { TOTALS } from "../../../shared/dice-lab/die-kinds.ts";
import type { Finding } from "../../../shared/dice-lab/findings.ts";
import { type Load, useLive } from "../../client/use-live.ts";
import { Loaded } from "../../common/loaded.tsx";
import { Select } from "../../ui/choice.tsx";
import { NumberTable } from "../../ui/number-table.tsx";
import { Bars } from "./bars.tsx";
import { Settling } from "./settling.tsx";
import { type Lab, readLab, type Subject, useContestLab } from "./subject.ts";
import { Verdict } from "./verdict.tsx";
import { dieName, numeral, rollsIn } from "./words.ts";

function Faces({ finding }: { finding: Finding }): JSX.Element {
  const { kind, faces, observed, expected, rolls, test, verdict } = finding;
  const rows = faces.map((face, index) => {
    const seen = observed[index] ?? 0;
    return [face, numeral(seen), numeral(expected[index] ?? 0, 1), `${numeral((100 * seen) / rolls, 1)}%`];
  });
  return (
    <section class="card stack tight">
      <h2>Seen and expected</h2>
      <Bars finding={finding} />
      <small>Bars show what came up. Dashes mark what fair dice give on average.</small>
      <Verdict verdict={verdict} test={test} />
      <details>
        <summary>The counts as a table</summary>
        <NumberTable columns={[kind === TOTALS ? "Total" : "Face", "Seen", "Expected", "Share"]} rows={rows} />
      </details>
    </section>
  );
}

function Charts({ dice, withheld }: Lab): JSX.Element {
  const [kind, setKind] = useState(dice[0]?.kind);
  const finding = dice.find((each) => each.kind === kind) ?? dice[0];
  if (!finding) return <p class="card empty">{withheld ?? "No rolls yet. They are counted when a match ends."}</p>;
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
  /** Renders the screen's heading. Left out when the charts are on the desk. */
  heading?: (lab: Lab) => JSX.Element;
}

interface LoadedLabProps extends Pick<LabProps, "heading"> {
  from: Load<Lab>;
}

function LoadedLab({ from, heading }: LoadedLabProps): JSX.Element {
  return (
    <Loaded from={from} wholeScreen={!!heading}>
      {(lab) => (
        <>
          {heading?.(lab)}
          <Charts {...lab} />
        </>
      )}
    </Loaded>
  );
}

function ContestLab({ room, contest = "", heading }: LabProps): JSX.Element {
  return <LoadedLab from={useContestLab(room, contest)} heading={heading} />;
}

/** A room's or a player's charts. They follow no topic, which would redraw them after every match. */
function RoomLab({ heading, ...subject }: LabProps): JSX.Element {
  return <LoadedLab from={useLive({ read: () => readLab(subject) }, [])} heading={heading} />;
}

export function DiceLab({ heading, room, player, contest }: LabProps): JSX.Element {
  const Shown = contest ? ContestLab : RoomLab;
  const subject = { room, player, contest };
  return <Shown key={JSON.stringify(subject)} heading={heading} {...subject} />;
}
