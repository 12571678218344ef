import type { ComponentChildren, JSX } from "preact";
import type { ReportRow } from "../../../shared/reports/rows.ts";
import { Name } from "../../ui/name.tsx";
import type { Column } from "./columns.ts";

interface Order {
  heading: string;
  isDescending: boolean;
}

export const BY_NAME: Order = { heading: "Player", isDescending: false };

const byName = new Intl.Collator("en").compare;

/** Rows with no figure in the column come last, whichever way it runs. */
export function sorted(rows: readonly ReportRow[], columns: readonly Column[], order: Order): ReportRow[] {
  const column = columns.find(({ heading }) => heading === order.heading);
  const sign = order.isDescending ? -1 : 1;
  const alphabetical = rows.toSorted((one, other) => byName(one.name, other.name));
  if (!column) return order.heading === BY_NAME.heading && order.isDescending ? alphabetical.reverse() : alphabetical;
  const rank = (row: ReportRow): number => sign * (column.figureOf(row) ?? sign * Number.MAX_SAFE_INTEGER);
  return alphabetical.sort((one, other) => rank(one) - rank(other));
}

interface TableProps {
  rows: readonly ReportRow[];
  columns: readonly Column[];
  order: Order;
  onOrder: (order: Order) => void;
  linkOf: (name: string) => string;
  /** What goes under a player's name. */
  noteOn: (row: ReportRow) => ComponentChildren;
}

export function ReportTable({ rows, columns, order, onOrder, linkOf, noteOn }: TableProps): JSX.Element {
  function header(heading: string): JSX.Element {
    const [isChosen, isFigure] = [heading === order.heading, heading !== BY_NAME.heading];
    const direction = order.isDescending ? "descending" : "ascending";
    return (
      <th key={heading} scope="col" aria-sort={isChosen ? direction : undefined}>
        <button
          type="button"
          onClick={() => onOrder({ heading, isDescending: isChosen ? !order.isDescending : isFigure })}
        >
          {heading}
        </button>
      </th>
    );
  }
  return (
    <div class="report-table">
      <table>
        <caption class="unseen">The players. Press a heading to sort by it.</caption>
        <thead>
          <tr>{[BY_NAME, ...columns].map(({ heading }) => header(heading))}</tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.name}>
              <th scope="row">
                <a href={linkOf(row.name)}>
                  <Name>{row.name}</Name>
                </a>
                <small>{noteOn(row)}</small>
              </th>
              {columns.map(({ heading, figureOf, show = String }) => {
                const figure = figureOf(row);
                return (
                  <td key={heading} class="number">
                    {figure === undefined ? "–" : show(figure)}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
