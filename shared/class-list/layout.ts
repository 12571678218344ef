import { upTo } from "../engine/numbers.ts";
import { findHeader, type Role, roleOf } from "./headings.ts";
import { isNumbered, looksLikeName, type SheetRow, widthOf, withoutNumbering } from "./sheet.ts";
import { type FullName, SUFFIX } from "./short-names.ts";

/** The columns that make a name, from 0: one, or the first name's and the surname's. */
export type NameColumns = number[];

export interface SheetLayout {
  headings: string[];
  /** The rows below the titles and the header. */
  body: SheetRow[];
  /** The ways to read a name from a row, the likeliest first. If there are several, a person must choose. */
  readings: NameColumns[];
}

const MOST_COLUMNS = 50;
const MOST_CANDIDATES = 4;
const TITLE = /^#|:$|(^|\s)(class|list|roster|register|year|grade|group|club|school|term|klasse|classe|clase)(\s|$)/i;
/** Cells that are not people: rows that gradebooks add, and the ``` fence around a list copied from a chat. */
const NOT_A_PERSON = /^(```\w*|points possible|student, test|test student|(grand )?total\b.*|(overall )?average)$/i;

const cellsIn = (rows: readonly SheetRow[], column: number): string[] =>
  rows.flatMap(({ cells }) => cells[column] || []);

function firstNameFirst(cell: string): FullName {
  const [surname, first, ...rest] = cell
    .split(",")
    .map((part) => part.trim())
    .filter(Boolean);
  if (!surname || !first) return { name: surname ?? "" };
  if (!rest.every((part) => SUFFIX.test(part))) return { name: cell };
  if (SUFFIX.test(first)) return { name: `${surname} ${first}` };
  return { name: [first, surname, ...rest].join(" "), given: first };
}

/** The name in one row. It is empty if the row holds no person. */
export function nameIn({ cells }: SheetRow, reading: NameColumns, headings: readonly string[]): FullName {
  const parts = reading.map((column) => withoutNumbering(cells[column] ?? ""));
  const isHeaderAgain = reading.every((column) => cells[column] === headings[column]);
  if (isHeaderAgain || parts.some((part) => NOT_A_PERSON.test(part))) return { name: "" };
  if (parts.length === 1) return firstNameFirst(parts.join(""));
  const filled = parts.filter(Boolean);
  return { name: filled.join(" "), given: filled.length > 1 ? filled[0] : undefined };
}

/** The columns that may hold names: mostly words, and mostly different ones, unlike a column of classes or grades. */
function columnsOfNames(rows: readonly SheetRow[]): number[] {
  return upTo(MOST_COLUMNS).filter((column) => {
    const names = cellsIn(rows, column).filter((cell) => looksLikeName(cell) && !/^[A-Z][+-]?$/.test(cell));
    return names.length > rows.length / 2 && new Set(names).size > Math.min(names.length / 3, names.length - 1, 5);
  });
}

function guesses(rows: readonly SheetRow[]): NameColumns[] {
  const columns = columnsOfNames(rows).slice(0, MOST_CANDIDATES);
  const [one, other] = columns;
  if (one === undefined) {
    const lettered = rows[0]?.cells.findIndex((cell) => /\p{L}/u.test(cell)) ?? -1;
    return lettered < 0 ? [] : [[lettered]];
  }
  const singles = columns.map((column) => [column]);
  if (other === undefined) return singles;
  const pairs = [
    [one, other],
    [other, one],
  ];
  const areWhole = cellsIn(rows, one).filter((cell) => cell.includes(" ")).length > rows.length / 2;
  return areWhole ? [...singles, ...pairs] : [...pairs, ...singles];
}

function readingsUnder(headings: readonly string[], body: readonly SheetRow[]): NameColumns[] {
  const headed = (role: Role): number[] =>
    headings.flatMap((cell, column) =>
      roleOf(cell) === role && cellsIn(body, column).some(looksLikeName) ? [column] : [],
    );
  const [wholes, firsts, lasts] = [headed("whole"), headed("first"), headed("last")];
  const [[whole], [first], [last]] = [wholes, firsts, lasts];
  if (first !== undefined && last !== undefined) return firsts.map((column, index) => [column, lasts[index] ?? last]);
  if (whole === undefined) return first === undefined ? guesses(body) : [[first]];
  // Next to a first-name column, "Name" is the surname, and next to a surname column it is the first name. The
  // exception is a "Name" column that repeats the other, and so holds whole names.
  const part = first ?? last;
  const repeats = (column: number): boolean =>
    body.filter(({ cells }) => cells[whole]?.includes(cells[column] ?? "")).length > body.length / 2;
  if (part !== undefined && !repeats(part)) return [part === first ? [part, whole] : [whole, part]];
  return wholes.map((column) => [column]);
}

/**
 * Drops the title rows of a list that has no header. A title is recognised by its words, or by being unlike the rows
 * below.
 */
function withoutTitles(rows: readonly SheetRow[]): SheetRow[] {
  const mostly = (test: (row: SheetRow) => boolean): boolean => rows.filter(test).length > rows.length / 2;
  const numbered = ({ cells }: SheetRow): boolean => isNumbered(cells[0] ?? "");
  const [areNumbered, areWide] = [mostly(numbered), mostly((row) => widthOf(row) > 1)];
  const start = rows.findIndex((row, index) => {
    const text = row.cells.join(" ").trim();
    if (numbered(row) || (areWide && widthOf(row) > 1)) return true;
    const standsApart = (rows[index + 1]?.number ?? 0) > row.number + 1;
    return !(
      TITLE.test(text) ||
      ((areNumbered || areWide) && standsApart) ||
      ((areWide || standsApart) && !looksLikeName(text))
    );
  });
  return rows.slice(Math.max(start, 0));
}

/**
 * Whether a row is a header in an unknown language: it has no digits, and one of its cells is above a column of numbers
 * or e-mail addresses.
 */
function isUnknownHeader({ cells }: SheetRow, below: readonly SheetRow[]): boolean {
  const isData = (cell = ""): boolean => /[\d@]/.test(cell);
  const headsData = (cell: string, column: number): boolean =>
    cell !== "" && below.every((row) => isData(row.cells[column]) && !isNumbered(row.cells[column] ?? ""));
  return below.length > 1 && !cells.some(isData) && cells.some(headsData);
}

/** Turns a list that is one line, such as "Ann, Bob, Cy", into a row for each name. */
function splitSingleLine(rows: SheetRow[]): SheetRow[] {
  const [only] = rows;
  const cells = only?.cells.filter(Boolean) ?? [];
  if (!only || rows.length > 1 || cells.length < 3 || !cells.every(looksLikeName)) return rows;
  return cells.map((cell) => ({ number: only.number, cells: [cell] }));
}

export function layoutOf(rows: readonly SheetRow[]): SheetLayout {
  const header = findHeader(rows);
  if (header) {
    const body = rows.slice(rows.indexOf(header) + 1);
    // One word above several columns, such as "Pupils", is only a title.
    const isTitle = widthOf(header) === 1 && columnsOfNames(body).length > 1;
    const headings = isTitle ? [] : header.cells;
    return { headings, body, readings: readingsUnder(headings, body) };
  }
  const untitled = splitSingleLine(withoutTitles(rows));
  const [top, ...below] = untitled;
  if (top && isUnknownHeader(top, below)) return { headings: top.cells, body: below, readings: guesses(below) };
  return { headings: [], body: untitled, readings: guesses(untitled) };
}
