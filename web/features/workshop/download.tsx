import type { JSX } from "preact";
import { BYTE_ORDER_MARK, csvRowWith, SEPARATORS } from "../../../shared/core/csv.ts";
import { saveFile } from "../../client/save-file.ts";
import { csvSeparator } from "../desk/download.ts";
import { useSlices } from "./slices.ts";

type Row = readonly (string | number)[];

const LINES_IN_A_PART = 2000;

function* save(title: string, rows: Iterable<Row>): Generator<void> {
  const separator = csvSeparator.value;
  const parts = [new Blob([BYTE_ORDER_MARK])];
  let lines: string[] = [];
  for (const row of rows) {
    // Numbers need no quoting, and a million rows of them are written ten times as fast without it.
    const isPlain = row.every((cell) => typeof cell === "number");
    lines.push(isPlain ? `${row.join(SEPARATORS[separator])}\r\n` : csvRowWith(separator, row));
    if (lines.length === LINES_IN_A_PART) {
      parts.push(new Blob([lines.join("")]));
      lines = [];
    }
    yield;
  }
  saveFile(`${title}.csv`, new Blob([...parts, lines.join("")], { type: "text/csv" }));
}

export function Download({ title, rows }: { title: string; rows: () => Iterable<Row> }): JSX.Element {
  const { busy, add } = useSlices();
  return (
    <button type="button" aria-busy={busy} onClick={() => busy || add(save(title, rows()))}>
      {busy ? "Making the file…" : "Download the rolls as CSV"}
    </button>
  );
}
