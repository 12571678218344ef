// Finds the names in a class list, however it was saved, and keeps nothing else of it.

import { upTo } from "../engine/numbers.ts";
import { tidy } from "../names/name.ts";
import { MOST_ROSTER_NAMES } from "../rooms/terms.ts";
import { roleOf } from "./headings.ts";
import { layoutOf, type NameColumns, nameIn, type SheetLayout } from "./layout.ts";
import { ClassListError, MOST_LIST_BYTES, type Sheet, type SheetRow, widthOf } from "./sheet.ts";
import type { FullName } from "./short-names.ts";
import { decode, rowsOfText } from "./text.ts";

export { ClassListError, MOST_LIST_BYTES };

export interface ListedName extends FullName {
  /** The row's number in the file, from 1. */
  row: number;
}

interface ColumnChoice {
  /** What `readClassList` takes as `column`: such as "A", "B+A", or "Sheet2!A". */
  column: string;
  label: string;
  /** The first few names that it would give. */
  examples: string[];
}

export interface ClassList {
  /** If `doubt` is set, these are the names that its first choice gives. */
  names: ListedName[];
  /** Set if several columns or sheets could hold the names, so that a person must choose. */
  doubt?: { question: string; choices: ColumnChoice[] };
  /** What a person should check, though the list can be added as it is. */
  notes: string[];
}

interface NameSource extends SheetLayout, Sheet {
  reading: NameColumns;
}

/** Twice the limit on names, to allow for titles and totals. A longer list is refused before it is analysed. */
const MOST_ROWS = 2 * MOST_ROSTER_NAMES;
const NOT_UNICODE =
  'The file was read as Western European text. If accents look wrong, save it as "CSV UTF-8" or xlsx.';

function tooMany(): ClassListError {
  return new ClassListError(`A class list has at most ${MOST_ROSTER_NAMES} names. Split this one.`);
}

/** Throws if a list is too large. For a file, call it before reading the bytes. */
export function checkListSize(bytes: number): void {
  if (bytes > MOST_LIST_BYTES) throw new ClassListError("A class list is at most 1 MB. Keep only the names.");
}

async function sheetsOf(input: string | Uint8Array): Promise<{ sheets: Sheet[]; isGuess?: boolean }> {
  checkListSize(input.length);
  if (typeof input === "string") return { sheets: [{ rows: rowsOfText(input) }] };
  const start = String.fromCharCode(...input.subarray(0, 4));
  if (start === "PK\x03\x04") return { sheets: await (await import("./workbook.ts")).sheetsOfWorkbook(input) };
  if (start === "\xd0\xcf\x11\xe0") {
    throw new ClassListError("This is an old Office file, or has a password. Save it as xlsx or CSV, without one.");
  }
  const { text, isGuess } = decode(input);
  return { sheets: [{ rows: rowsOfText(text) }], isGuess };
}

function letterOf(column: number): string {
  return (column < 26 ? "" : letterOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

function namesIn({ body, reading, headings }: NameSource): ListedName[] {
  return body
    .map((row) => {
      const { name, given } = nameIn(row, reading, headings);
      return { name: tidy(name), given: given && tidy(given), row: row.number };
    })
    .filter(({ name }) => name);
}

function choiceOf(source: NameSource, namesSheet: boolean): ColumnChoice {
  const { sheetName, reading, headings } = source;
  const columns = reading.map((column) => (headings[column] ? `"${headings[column]}"` : `column ${letterOf(column)}`));
  const label = `${namesSheet ? `sheet "${sheetName}", ` : ""}${columns.join(", then ")}`;
  return {
    column: `${namesSheet ? `${sheetName}!` : ""}${reading.map(letterOf).join("+")}`,
    label: label.charAt(0).toUpperCase() + label.slice(1),
    examples: namesIn(source)
      .slice(0, 3)
      .map(({ name }) => name),
  };
}

/** Finds the columns that a person chose, each by its heading, letter or number. */
function chosen(sheets: readonly (Sheet & SheetLayout)[], column: string): NameSource {
  const same = (one = "", other = ""): boolean => one.toLowerCase() === other.trim().toLowerCase();
  const [, sheetName, columns = ""] = /^(?:(.*)!)?(.*)$/s.exec(column) ?? [];
  const sheet = sheets.find((each) => sheetName === undefined || same(each.sheetName, sheetName));
  if (!sheet) throw new ClassListError(`The list has no sheet "${sheetName}".`);
  const all = upTo(Math.max(...sheet.rows.map(({ cells }) => cells.length)));
  const reading = columns.split("+").map((part) => {
    const found =
      all.find((index) => same(letterOf(index), part) || same(`${index + 1}`, part)) ??
      all.find((index) => same(sheet.headings[index], part));
    if (found === undefined) throw new ClassListError(`The list has no column "${part}".`);
    return found;
  });
  return { ...sheet, reading };
}

/** A note that lists the rows that gave no name, so that a person mistaken for a title is not dropped silently. */
function leftOut({ rows, body, headings }: NameSource, names: readonly ListedName[]): string[] {
  const used = new Set(names.map(({ row }) => row));
  const headerWidth = headings.filter(Boolean).length;
  const isTitleOrHeader = (row: SheetRow): boolean =>
    row.cells === headings || (!body.includes(row) && widthOf(row) < headerWidth);
  const numbers = rows.filter((row) => !used.has(row.number) && !isTitleOrHeader(row)).map(({ number }) => number);
  return numbers.length ? [`No name was taken from ${numbers.length > 1 ? "rows" : "row"} ${numbers.join(", ")}.`] : [];
}

/** Reads the names from pasted text or a file's bytes. `column` answers an earlier `doubt`. Throws `ClassListError`. */
export async function readClassList(input: string | Uint8Array, column?: string): Promise<ClassList> {
  const { sheets, isGuess } = await sheetsOf(input);
  const filled = sheets.filter(({ rows }) => rows.length);
  if (!filled.length) throw new ClassListError("The list is empty.");
  if (filled.some(({ rows }) => rows.length > MOST_ROWS)) throw tooMany();
  const laidOut = filled.map((sheet) => ({ ...sheet, ...layoutOf(sheet.rows) }));
  // If some sheets have a header, those without one are taken for a cover or notes, and skipped.
  const headed = laidOut.filter(({ headings }) => headings.some(roleOf));
  const likely = headed.length ? headed : laidOut;
  const sources = column
    ? [chosen(laidOut, column)]
    : likely.flatMap((sheet) => sheet.readings.map((reading) => ({ ...sheet, reading })));

  const [source] = sources;
  const names = source ? namesIn(source) : [];
  if (!source || !names.length) throw new ClassListError("No names were found. Put one name on each line.");
  if (names.length > MOST_ROSTER_NAMES) throw tooMany();
  const notes = [...(isGuess ? [NOT_UNICODE] : []), ...leftOut(source, names)];
  if (!column && likely.length < laidOut.length) notes.push(`The names are from the sheet "${source.sheetName}".`);
  if (sources.length === 1) return { names, notes };

  const isOneSheet = sources.every(({ sheetName }) => sheetName === source.sheetName);
  const question = `Which ${isOneSheet ? "column" : "sheet"} holds the names?`;
  return { names, notes, doubt: { question, choices: sources.map((each) => choiceOf(each, filled.length > 1)) } };
}
