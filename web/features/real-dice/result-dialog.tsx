import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { MOST_ENTERED } from "../../../shared/contests/terms.ts";
import { call, codeOf } from "../../client/api.ts";
import { stored } from "../../client/storage.ts";
import { Alert, submits, useAction } from "../../common/action.tsx";
import { Check } from "../../ui/choice.tsx";
import { showModal } from "../../ui/dialog.tsx";
import { Field } from "../../ui/field.tsx";
import { Name, Sentence } from "../../ui/name.tsx";
import type { ContestProps } from "../contests/format.ts";
import { dropSecondTap } from "./double-tap.ts";
import { describeResult, hasFigures, isGhost, namesOf, pointsOf, type RealRound, type RealTable } from "./round.ts";
import "./real-dice.css";

/** Whether the last result from this device had points. A club either counts them or does not. */
const countsFigures = stored("real-dice-figures", false);

/** A tap on the winners of a table, as that table then stood. */
export interface Tap {
  table: RealTable;
  winners: number[];
}

/** As typed: the points of each side, and the Buncos of each seat. */
interface Figures {
  points: string[];
  buncos: string[];
}

function figuresAt(table: RealTable, sides: number[][]): Figures {
  return {
    points: sides.map((side) => String(pointsOf(table, side) ?? "")),
    buncos: table.names.map((_, seat) => String(table.buncos?.[seat] || "")),
  };
}

/** The hall keeps points by seat, so a side's go to its first seat. Figures that were left blank are not sent. */
function bySeat(typed: Figures, sides: number[][]): { points?: number[]; buncos?: number[] } {
  const points = typed.buncos.map((_, seat) => Number(typed.points[sides.findIndex(([first]) => first === seat)] ?? 0));
  const buncos = typed.buncos.map(Number);
  return { ...(points.some(Boolean) && { points }), ...(buncos.some(Boolean) && { buncos }) };
}

interface FieldsProps {
  table: RealTable;
  sides: number[][];
  figures: Figures;
  onChange: (figures: Figures) => void;
}

function FigureFields({ table, sides, figures, onChange }: FieldsProps): JSX.Element {
  const field = (kind: keyof Figures, index: number, label: JSX.Element): JSX.Element => (
    <Field
      key={`${kind} ${index}`}
      label={label}
      type="number"
      inputMode="numeric"
      min={0}
      max={MOST_ENTERED[kind]}
      placeholder="0"
      value={figures[kind][index]}
      onChange={(typed) => onChange({ ...figures, [kind]: figures[kind].with(index, typed) })}
    />
  );
  return (
    <div class="real-figures">
      {sides.map((side, index) => (
        <fieldset key={index}>
          <legend>
            <Sentence>{namesOf(table, side)}</Sentence>
          </legend>
          {field("points", index, <small>Points</small>)}
          {side
            .filter((seat) => !isGhost(table.names[seat]))
            .map((seat) =>
              field(
                "buncos",
                seat,
                <small>
                  Buncos by <Name>{table.names[seat]}</Name>
                </small>,
              ),
            )}
        </fieldset>
      ))}
    </div>
  );
}

interface ResultDialogProps extends ContestProps {
  round: RealRound;
  tap: Tap;
  token: string;
  /** Only the host may replace a result. */
  isHost: boolean;
  onClose: () => void;
}

/** The second tap of a result. If another device has entered a different one meanwhile, it shows that one. */
export function ResultDialog({ contest, refresh, round, tap, token, isHost, onClose }: ResultDialogProps): JSX.Element {
  const { table, winners } = tap;
  const { sides } = round;
  const heading = useId();
  const action = useAction();
  const [figures, setFigures] = useState(figuresAt(table, sides));
  const [counts, setCounts] = useState(!!table.buncos && (countsFigures.value || round.tables.some(hasFigures)));
  const [refusal, setRefusal] = useState("");
  const latest = round.tables.find((each) => each.round === table.round && each.table === table.table);
  const theirs = refusal && latest?.winners.length ? latest : undefined;

  async function save(): Promise<void> {
    const seen = theirs ?? table;
    const replaces = { winners: seen.winners, points: seen.points, buncos: seen.buncos };
    const body = { round: table.round, table: table.table, winners, replaces, ...(counts && bySeat(figures, sides)) };
    try {
      await call("POST /api/contests/{id}/results", { id: contest.id, token, body });
    } catch (error) {
      if (codeOf(error) !== "result_entered") throw error;
      await refresh();
      return setRefusal((error as Error).message);
    }
    if (table.buncos) countsFigures.value = counts;
    await refresh();
    onClose();
  }

  const sidePoints = figures.points.map(Number);
  const winnersTrail = counts && (sidePoints[sides.indexOf(winners)] ?? 0) < Math.max(...sidePoints);
  const maySave = isHost || !theirs;
  return (
    <dialog ref={showModal} class="card real-dialog" aria-labelledby={heading} onClose={onClose}>
      <form class="stack tight" onSubmit={submits(action, save)}>
        <small>
          {table.title}, round {table.round}
        </small>
        <h2 id={heading}>
          <Sentence>{`${namesOf(table, winners)} won?`}</Sentence>
        </h2>
        {!theirs && table.winners.length > 0 && (
          <p>
            <Sentence>{`This replaces: ${describeResult(table, sides)}`}</Sentence>
          </p>
        )}
        {table.buncos && maySave && (
          <Check checked={counts} onChange={setCounts}>
            Count points and Buncos
          </Check>
        )}
        {counts && maySave && <FigureFields table={table} sides={sides} figures={figures} onChange={setFigures} />}
        {winnersTrail && maySave && <p class="notice">The winners have fewer points than the others. Is that right?</p>}
        <Alert>{theirs ? `Someone else entered this first: ${describeResult(theirs, sides)}` : refusal}</Alert>
        <Alert>{action.error}</Alert>
        {!maySave && <p>If that is wrong, ask the host to correct it.</p>}
        <div class="row fill" onClickCapture={dropSecondTap}>
          <button type="button" onClick={({ currentTarget }) => currentTarget.closest("dialog")?.close()}>
            {theirs ? "Keep theirs" : "Cancel"}
          </button>
          {maySave && (
            <button type="submit" class="primary" autofocus={!counts} aria-busy={action.busy}>
              {theirs ? "Replace it with mine" : "Save the result"}
            </button>
          )}
        </div>
      </form>
    </dialog>
  );
}
