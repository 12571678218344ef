import { findHeader, type Role, roleOf } from "./headings.ts";
import { isNumbered, looksLikeName, type Row, widthOf, withoutNumbering } from "./sheet.ts";
import { type FullName, SUFFIX } from "./short-names.ts";

/** The columns that make a name, from 0: one, or the first name's and the surname's. */
export type Reading = number[];

export interface Layout {
  headings: string[];
  /** The rows below the titles and the header. */
  body: Row[];
  /** The likeliest first. With more than one, a person must choose. */
  readings: Reading[];
}

const MOST_COLUMNS = 50;
const MOST_CANDIDATES = 4;
const TITLE = /^#|:$|(^|\s)(class|list|roster|register|year|grade|group|club|school|term|klasse|classe|clase)(\s|$)/i;
/** What gradebooks add among the people, and the fence around a list that was copied from a chat. */
const NOT_A_PERSON = /^(```\w*|points possible|student, test|test student|(grand )?total\b.*|(overall )?average)$/i;

const cellsIn = (rows: readonly Row[], column: number): string[] => rows.flatMap(({ cells }) => cells[column] || []);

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

/** The name is empty if the row holds no person. */
export function nameIn({ cells }: Row, reading: Reading, headings: readonly string[]): FullName {
  const parts = reading.map((column) => withoutNumbering(cells[column] ?? ""));
  const isHeaderAgain = reading.every((column) => cells[column] === headings[column]);
  if (isHeaderAgain || parts.some((part) => NOT_A_PERSON.test(part))) return { name: "" };
  if (parts.length === 1) return firstNameFirst(parts.join(""));
  const filled = parts.filter(Boolean);
  return { name: filled.join(" "), given: filled.length > 1 ? filled[0] : undefined };
}

/** Columns of words that mostly differ, unlike a class, a house or a grade. */
function columnsOfNames(rows: readonly Row[]): number[] {
  return Array.from({ length: MOST_COLUMNS }, (_, column) => column).filter((column) => {
    const names = cellsIn(rows, column).filter((cell) => looksLikeName(cell) && !/^[A-Z][+-]?$/.test(cell));
    return names.length > rows.length / 2 && new Set(names).size > Math.min(names.length / 3, names.length - 1, 5);
  });
}

function guesses(rows: readonly Row[]): Reading[] {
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

function readingsUnder(headings: readonly string[], body: readonly Row[]): Reading[] {
  const headed = (role: Role): number[] =>
    headings.flatMap((cell, column) =>
      roleOf(cell) === role && cellsIn(body, column).some(looksLikeName) ? [column] : [],
    );
  const [wholes, firsts, lasts] = [headed("whole"), headed("first"), headed("last")];
  const [[whole], [first], [last]] = [wholes, firsts, lasts];
  if (first !== undefined && last !== undefined) return firsts.map((column, index) => [column, lasts[index] ?? last]);
  if (whole === undefined) return first === undefined ? guesses(body) : [[first]];
  // Beside "Vorname", "Name" is the surname; beside "Surname", it is the first name. Unless it holds both.
  const part = first ?? last;
  const repeats = (column: number): boolean =>
    body.filter(({ cells }) => cells[whole]?.includes(cells[column] ?? "")).length > body.length / 2;
  if (part !== undefined && !repeats(part)) return [part === first ? [part, whole] : [whole, part]];
  return wholes.map((column) => [column]);
}

/** With no header to end them, titles are known by their words, or by being unlike the rows below. */
function withoutTitles(rows: readonly Row[]): Row[] {
  const mostly = (test: (row: Row) => boolean): boolean => rows.filter(test).length > rows.length / 2;
  const numbered = ({ cells }: Row): boolean => isNumbered(cells[0] ?? "");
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

/** A header in words that are not known here still stands out, above a column of numbers or addresses. */
function isUnknownHeader({ cells }: Row, below: readonly Row[]): boolean {
  const isData = (cell = ""): boolean => /[\d@]/.test(cell);
  const headsData = (cell: string, column: number): boolean =>
    cell !== "" && below.every((row) => isData(row.cells[column]) && !isNumbered(row.cells[column] ?? ""));
  return below.length > 1 && !cells.some(isData) && cells.some(headsData);
}

/** "Ann, Bob, Cy" on one line is three people. */
function stoodUp(rows: Row[]): Row[] {
  const [only] = rows;
  const cells = only?.cells.filter(Boolean) ?? [];
  if (!only || rows.length > 1 || cells.length < 3 || !cells.every(looksLikeName)) return rows;
  return cells.map((cell) => ({ number: only.number, cells: [cell] }));
}

export function layoutOf(rows: readonly Row[]): Layout {
  const header = findHeader(rows);
  if (header) {
    const body = rows.slice(rows.indexOf(header) + 1);
    // One word above several columns, such as "Pupils", is only a title.
    const isTitle = widthOf(header) === 1 && columnsOfNames(body).length > 1;
    const headings = isTitle ? [] : header.cells;
    return { headings, body, readings: readingsUnder(headings, body) };
  }
  const untitled = stoodUp(withoutTitles(rows));
  const [top, ...below] = untitled;
  if (top && isUnknownHeader(top, below)) return { headings: top.cells, body: below, readings: guesses(below) };
  return { headings: [], body: untitled, readings: guesses(untitled) };
}
