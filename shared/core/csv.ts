import Papa from "papaparse";

/** Goes at the start of a CSV file. Without it, Excel reads UTF-8 as the local code page. */
export const BYTE_ORDER_MARK = "\ufeff";

/** Text that a spreadsheet would run as a formula. Papaparse's own guard would also put quotes around it. */
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;

export const SEPARATORS = { comma: ",", semicolon: ";" };
export type Separator = keyof typeof SEPARATORS;

type Cells = readonly (string | number)[];

/** One line of CSV, with its line end. An apostrophe goes before text that looks like a formula. */
export function csvRowWith(separator: Separator, values: Cells): string {
  const cells = values.map((value) => {
    if (typeof value === "string") return FORMULA.test(value) ? `'${value}` : value;
    // A spreadsheet that splits at semicolons would read 12.3 as the twelfth of March.
    return separator === "semicolon" ? String(value).replace(".", ",") : value;
  });
  // Depending on its locale, a spreadsheet may split cells at any of these.
  const quotes = (cell: string): boolean => /[,;\t]/.test(cell);
  return `${Papa.unparse([cells], { delimiter: SEPARATORS[separator], quotes })}\r\n`;
}

export const csvRow = (values: Cells): string => csvRowWith("comma", values);

/** What a spreadsheet of this locale splits at: a semicolon where the comma is the decimal mark, and in Switzerland. */
export function separatorFor(locale: string): Separator {
  const isSwiss = ["CH", "LI"].includes(new Intl.Locale(locale).region ?? "");
  return isSwiss || new Intl.NumberFormat(locale).format(0.5).includes(",") ? "semicolon" : "comma";
}
