/** A file starts with it, or else Excel reads UTF-8 as the local code page. */
export const BYTE_ORDER_MARK = "\ufeff";

function cell(value: string | number): string {
  if (typeof value === "number") return String(value);
  // A spreadsheet would run these as formulas.
  const text = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csvRow(values: readonly (string | number)[]): string {
  return `${values.map(cell).join(",")}\r\n`;
}
