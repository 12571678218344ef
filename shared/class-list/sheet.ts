import { withoutAsides } from "./short-names.ts";

export const MOST_LIST_BYTES = 1024 * 1024;
/** Room for a whole school, which a filter or a column of roles may bring down to a class. */
export const MOST_ROWS = 5000;
/** A to AZ. Later columns are not read. */
export const MOST_COLUMNS = 52;
/** A cell is cut off here, far beyond any name. */
const LONGEST_CELL = 200;
/** With its padding, it is cut off here before any work is done: a workbook's cells can all share one huge text. */
const LONGEST_PADDED_CELL = 1000;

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
  /** The rows that are neither empty nor hidden. */
  rows: SheetRow[];
  /** How many rows are hidden, as by a filter. */
  hiddenRows?: number;
  /** It goes on beyond `MOST_ROWS`. */
  isCutOff?: boolean;
}

/** What word processors and web pages leave in copied text. The joiners that some scripts need are kept. */
const STRAY_MARKS = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;

function textOf(cell: unknown): string {
  return String(cell ?? "")
    .slice(0, LONGEST_PADDED_CELL)
    .replace(STRAY_MARKS, "")
    .replace(/\s+/g, " ")
    .trim()
    .slice(0, LONGEST_CELL);
}

export function rowsOf(grid: readonly (readonly unknown[])[]): SheetRow[] {
  return grid
    .flatMap((cells, index) => (cells.some(Boolean) ? { number: index + 1, cells: cells.map(textOf) } : []))
    .filter((row) => widthOf(row));
}

/** How many of its cells hold something. */
export const widthOf = ({ cells }: SheetRow): number => cells.filter(Boolean).length;

/** The cells of a column that hold something. */
export const cellsIn = (rows: readonly SheetRow[], column: number): string[] =>
  rows.flatMap(({ cells }) => cells[column] || []);

export const mostly = <Item>(items: readonly Item[], test: (item: Item) => boolean): boolean =>
  items.filter(test).length > items.length / 2;

export function letterOf(column: number): string {
  return (column < 26 ? "" : letterOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

const NUMBERING = /^(?:[(#]?\d{1,3}(?: ?[.):-]+ ?| )|[•·*◦▪–—-] ?)(?=\p{L})/u;

export const isNumbered = (cell: string): boolean => NUMBERING.test(cell);
export const withoutNumbering = (cell: string): string => cell.replace(NUMBERING, "");

/** Looser than the hall's rule, so that a column is found even if its names need mending. */
export function looksLikeName(cell: string): boolean {
  const name = withoutAsides(withoutNumbering(cell));
  return /\p{L}/u.test(name) && !/[\d@:/_=]/.test(name);
}
