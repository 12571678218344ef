import type { Store } from "../../functions/store/store.ts";

const PAGE = 1000;
/** Without it, Excel reads UTF-8 as the local code page. */
const BYTE_ORDER_MARK = "\ufeff";

function cell(value: string | number): string {
  if (typeof value === "number") return String(value);
  // A spreadsheet would run these as formulas.
  const text = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csvRow(values: readonly (string | number)[]): string {
  return `${values.map(cell).join(",")}\r\n`;
}

export async function* boardAsCsv(store: Store, board: string, tick: () => void): AsyncGenerator<string> {
  let page = await store.board(board, PAGE);
  const columns = Object.keys(page[0]?.entry ?? { name: "" });
  yield BYTE_ORDER_MARK + csvRow(["rank", ...columns]);
  let rank = 0;
  for (let last = page.at(-1); last; last = page.at(-1)) {
    for (const { entry } of page) {
      const values: Record<string, string | number> = { ...entry };
      tick();
      yield csvRow([++rank, ...columns.map((column) => values[column] ?? "")]);
    }
    page = await store.board(board, PAGE, { is: ">", key: last.standing });
  }
}
