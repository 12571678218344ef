import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Reading } from "../../../../shared/class-list/columns.ts";
import type { Part } from "../../../../shared/class-list/headings.ts";
import type { ClassList } from "../../../../shared/class-list/index.ts";
import { letterOf } from "../../../../shared/class-list/sheet.ts";
import { upTo } from "../../../../shared/engine/numbers.ts";
import "./list-table.css";

const ROWS_AT_ONCE = 200;

const PART_LABELS: Record<Part | "", string> = {
  "": "Not used",
  whole: "Whole name",
  surnameFirst: "Whole name, surname first",
  first: "First name",
  last: "Surname",
  particle: "de, van der…",
  preferredFirst: "Preferred first name",
  preferredLast: "Preferred surname",
};

interface ListTableProps {
  list: ClassList;
  onReading: (reading: Reading) => void;
  /** Takes, or leaves out, the rows at these indexes. */
  onTake: (indexes: number[], isTaken: boolean) => void;
}

/** A whole name excludes a first name or a surname, and another whole name. */
function withPart(reading: Reading, column: number, part: Part | ""): Reading {
  const others = reading.filter((each) => each.column !== column);
  if (!part) return others;
  const isWhole = (which: Part): boolean => which === "whole" || which === "surnameFirst";
  const isPreferred = (which: Part): boolean => which.startsWith("preferred");
  const clashes = (other: Part): boolean => [part, other].some(isWhole) && ![part, other].some(isPreferred);
  return [...others.filter((each) => !clashes(each.part)), { column, part }].sort(
    (one, other) => one.column - other.column,
  );
}

/** The list as it was saved, with the columns and rows that give the names marked. */
export function ListTable({ list: { rows, reading, names }, onReading, onTake }: ListTableProps): JSX.Element {
  const [mostShown, setMostShown] = useState(ROWS_AT_ONCE);
  const shown = rows.slice(0, mostShown);
  const width = Math.max(...shown.map(({ cells }) => cells.length));
  const partIn = (column: number): Part | "" => reading.find((each) => each.column === column)?.part ?? "";
  const columns = upTo(width).filter((column) => shown.some(({ cells }) => cells[column]));
  /** The names' columns may be far to the right. */
  const showNames = (box: HTMLElement | null): void => {
    if (!box || box.dataset.scrolled) return;
    box.dataset.scrolled = "true";
    const [corner, first] = [box.querySelector("th"), box.querySelector<HTMLElement>("th.used")];
    if (first && first.offsetLeft + first.offsetWidth > box.clientWidth)
      box.scrollLeft = first.offsetLeft - (corner?.offsetWidth ?? 0);
  };
  return (
    <>
      <div class="list-table" ref={showNames}>
        <table aria-label="The list as it was saved">
          <thead>
            <tr>
              <th scope="col">Row</th>
              {columns.map((column) => (
                <th key={column} scope="col" class={partIn(column) && "used"}>
                  <div aria-hidden="true">{letterOf(column)}</div>
                  <select
                    aria-label={`Column ${letterOf(column)}`}
                    value={partIn(column)}
                    onChange={({ currentTarget }) => onReading(withPart(reading, column, currentTarget.value as Part))}
                  >
                    {Object.entries(PART_LABELS).map(([part, label]) => (
                      <option key={part} value={part}>
                        {label}
                      </option>
                    ))}
                  </select>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map(({ number, cells, name, leftOut }, index) => (
              <tr key={index} class={leftOut && "left-out"}>
                <th scope="row">
                  <label class="check">
                    <input
                      type="checkbox"
                      aria-label={`Take row ${number}`}
                      checked={!leftOut}
                      disabled={!name}
                      onChange={({ currentTarget }) => onTake([index], currentTarget.checked)}
                    />
                    {number}
                  </label>
                </th>
                {columns.map((column) => (
                  <td key={column} class={partIn(column) && "used"} translate={false} dir="auto">
                    {cells[column]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {rows.length > shown.length && (
        <button type="button" onClick={() => setMostShown(mostShown + ROWS_AT_ONCE)}>
          Show more rows{" "}
          <small>
            {shown.length} of {rows.length} are shown.
          </small>
        </button>
      )}
      {names.length > 1 && (
        <button type="button" class="quiet" onClick={() => onTake(upTo(rows.length), false)}>
          Untick every row
        </button>
      )}
    </>
  );
}
