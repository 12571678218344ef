import { BYTE_ORDER_MARK, csvRow } from "../../../shared/core/csv.ts";
import { saveFile } from "../../client/save-file.ts";

export function saveCsv(title: string, parts: string[]): void {
  saveFile(`${title}.csv`, new Blob(parts, { type: "text/csv" }));
}

export function downloadCsv(title: string, rows: readonly (readonly (string | number)[])[]): void {
  saveCsv(title, [BYTE_ORDER_MARK, ...rows.map(csvRow)]);
}
