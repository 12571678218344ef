export const MOST_LIST_BYTES = 1024 * 1024;

/** A list that cannot be read. Its message is for the person who gave it. */
export class ClassListError extends Error {}

export interface SheetRow {
  /** From 1, as a spreadsheet counts them. */
  number: number;
  cells: string[];
}

export interface Sheet {
  /** The sheet's name. A text file has none. */
  sheetName?: string;
  /** The rows that are not empty. */
  rows: SheetRow[];
}

/** Later cells are dropped. A single row of this many names is already over the limit, and is refused. */
const MOST_CELLS_IN_A_ROW = 1000;

/** What word processors and web pages leave in copied text. The joiners that some scripts need are kept. */
const STRAY_MARKS = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;

export function rowsOf(grid: readonly (readonly unknown[])[]): SheetRow[] {
  const text = (cell: unknown): string =>
    String(cell ?? "")
      .replace(STRAY_MARKS, "")
      .replace(/\s+/g, " ")
      .trim();
  return grid
    .map((cells, index) => ({ number: index + 1, cells: cells.slice(0, MOST_CELLS_IN_A_ROW).map(text) }))
    .filter((row) => widthOf(row));
}

/** How many of its cells hold something. */
export const widthOf = ({ cells }: SheetRow): number => cells.filter(Boolean).length;

const NUMBERING = /^(?:[(#]?\d{1,3}(?: ?[.):-]+ ?| )|[•·*◦▪–—-] ?)(?=\p{L})/u;

export const isNumbered = (cell: string): boolean => NUMBERING.test(cell);
export const withoutNumbering = (cell: string): string => cell.replace(NUMBERING, "");

/** Looser than the hall's rule, so that a column is found even if its names need mending. */
export function looksLikeName(cell: string): boolean {
  return /\p{L}/u.test(cell) && !/[\d@:/_=]/.test(withoutNumbering(cell));
}
