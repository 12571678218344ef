import type { ComponentChildren, JSX } from "preact";

interface NumberTableProps {
  class?: string;
  /** For screen readers only. */
  caption?: string;
  columns: string[];
  rows: ComponentChildren[][];
}

/** A table in which each row is a heading followed by right-aligned numbers. */
export function NumberTable({ caption, columns, rows, ...rest }: NumberTableProps): JSX.Element {
  return (
    <table {...rest}>
      {caption && <caption class="unseen">{caption}</caption>}
      <thead>
        <tr>
          {columns.map((column, index) => (
            <th key={column} scope="col" class={index ? "number" : undefined}>
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([heading, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{heading}</th>
            {cells.map((cell, column) => (
              <td key={column} class="number">
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
