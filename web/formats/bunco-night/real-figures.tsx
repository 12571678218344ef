// The points and Buncos that can be entered with a real table's result.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MOST_ENTERED } from "../../../shared/contests/terms.ts";
import { stored } from "../../client/storage.ts";
import type { ExtraFields, RealRound, RealTable, Tap } from "../../features/real-dice/round.ts";
import { isGhost, namesOf, pointsOf } from "../../features/real-dice/round.ts";
import { Check } from "../../ui/choice.tsx";
import { Field } from "../../ui/field.tsx";
import { Name, Sentence } from "../../ui/name.tsx";
import "./real.css";

/** Whether the last result from this device had points. A club either counts them or does not. */
const countsFigures = stored("real-dice-figures", false);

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

const hasFigures = ({ points, buncos = [] }: RealTable): boolean => [...points, ...buncos].some(Boolean);

export function useFigures({ table, winners }: Tap, { sides, tables }: RealRound): ExtraFields {
  const [figures, setFigures] = useState(figuresAt(table, sides));
  const [counts, setCounts] = useState(countsFigures.value || tables.some(hasFigures));
  const sidePoints = figures.points.map(Number);
  const winnersTrail = counts && (sidePoints[sides.indexOf(winners)] ?? 0) < Math.max(...sidePoints);
  return {
    fields: (
      <>
        <Check checked={counts} onChange={setCounts}>
          Count points and Buncos
        </Check>
        {counts && <FigureFields table={table} sides={sides} figures={figures} onChange={setFigures} />}
        {winnersTrail && <p class="notice">The winners have fewer points than the others. Is that right?</p>}
      </>
    ),
    values: counts ? bySeat(figures, sides) : undefined,
    onSaved() {
      countsFigures.value = counts;
    },
  };
}
