import type { JSX } from "preact";

interface FiguresProps {
  summary: string;
  columns: string[];
  /** The first cell of each heads it. */
  rows: (string | number)[][];
}

/** The table behind a chart. */
export function Figures({ summary, columns, rows }: FiguresProps): JSX.Element {
  return (
    <details>
      <summary>{summary}</summary>
      <table>
        <thead>
          <tr>
            {columns.map((column, index) => (
              <th key={column} scope="col" class={index ? "number" : ""}>
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([heading, ...cells]) => (
            <tr key={heading}>
              <th scope="row">{heading}</th>
              {cells.map((cell, index) => (
                <td key={index} class="number">
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
