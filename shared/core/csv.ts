import Papa from "papaparse";

/** Goes at the start of a CSV file. Without it, Excel reads UTF-8 as the local code page. */
export const BYTE_ORDER_MARK = "\ufeff";

/** Text that a spreadsheet would run as a formula. Papaparse's own guard would also put quotes around it. */
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;

/** One line of CSV, with its line end. An apostrophe goes before text that looks like a formula. */
export function csvRow(values: readonly (string | number)[]): string {
  const cells = values.map((value) => (typeof value === "string" && FORMULA.test(value) ? `'${value}` : value));
  // Depending on its locale, a spreadsheet may also split cells at a semicolon or a tab.
  return `${Papa.unparse([cells], { quotes: (cell) => /[;\t]/.test(cell) })}\r\n`;
}
