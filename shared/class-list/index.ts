// Finds the names in a class list, however it was saved, and keeps nothing else of it.

import { tidy } from "../names/name.ts";
import { MOST_ROSTER_NAMES } from "../rooms/terms.ts";
import { roleOf } from "./headings.ts";
import { type Layout, layoutOf, nameIn, type Reading } from "./layout.ts";
import { ClassListError, MOST_LIST_BYTES, type Row, type Table, widthOf } from "./sheet.ts";
import type { FullName } from "./short-names.ts";
import { decode, rowsOfText } from "./text.ts";

export { ClassListError, MOST_LIST_BYTES };

export interface ListedName extends FullName {
  /** Of the file, from 1. */
  row: number;
}

export interface Choice {
  /** What `readClassList` takes as `column`: such as "A", "B+A", or "Sheet2!A". */
  column: string;
  label: string;
  /** The first few names that it would give. */
  examples: string[];
}

export interface ClassList {
  /** While there is a doubt, those of its first choice. */
  names: ListedName[];
  doubt?: { question: string; choices: Choice[] };
  /** What a person should check, though the list can be added as it is. */
  notes: string[];
}

interface Source extends Layout, Table {
  reading: Reading;
}

/** Leaves room for titles and totals, and spares a far longer list any closer look. */
const MOST_ROWS = 2 * MOST_ROSTER_NAMES;
const NOT_UNICODE =
  'The file was read as Western European text. If accents look wrong, save it as "CSV UTF-8" or xlsx.';

function tooMany(): ClassListError {
  return new ClassListError(`A class list has at most ${MOST_ROSTER_NAMES} names. Split this one.`);
}

/** For a file, call it before reading the bytes. */
export function checkListSize(bytes: number): void {
  if (bytes > MOST_LIST_BYTES) throw new ClassListError("A class list is at most 1 MB. Keep only the names.");
}

async function tablesOf(input: string | Uint8Array): Promise<{ tables: Table[]; isGuess?: boolean }> {
  checkListSize(input.length);
  if (typeof input === "string") return { tables: [{ rows: rowsOfText(input) }] };
  const start = String.fromCharCode(...input.subarray(0, 4));
  if (start === "PK\x03\x04") return { tables: await (await import("./workbook.ts")).tablesOfWorkbook(input) };
  if (start === "\xd0\xcf\x11\xe0") {
    throw new ClassListError("This is an old Office file, or has a password. Save it as xlsx or CSV, without one.");
  }
  const { text, isGuess } = decode(input);
  return { tables: [{ rows: rowsOfText(text) }], isGuess };
}

function letterOf(column: number): string {
  return (column < 26 ? "" : letterOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

function namesIn({ body, reading, headings }: Source): ListedName[] {
  return body
    .map((row) => {
      const { name, given } = nameIn(row, reading, headings);
      return { name: tidy(name), given: given && tidy(given), row: row.number };
    })
    .filter(({ name }) => name);
}

function choiceOf(source: Source, namesSheet: boolean): Choice {
  const { sheet, reading, headings } = source;
  const columns = reading.map((column) => (headings[column] ? `"${headings[column]}"` : `column ${letterOf(column)}`));
  const label = `${namesSheet ? `sheet "${sheet}", ` : ""}${columns.join(", then ")}`;
  return {
    column: `${namesSheet ? `${sheet}!` : ""}${reading.map(letterOf).join("+")}`,
    label: label.charAt(0).toUpperCase() + label.slice(1),
    examples: namesIn(source)
      .slice(0, 3)
      .map(({ name }) => name),
  };
}

/** Columns go by their heading, their letter or their number. */
function chosen(tables: readonly (Table & Layout)[], column: string): Source {
  const same = (one = "", other = ""): boolean => one.toLowerCase() === other.trim().toLowerCase();
  const [, sheet, columns = ""] = /^(?:(.*)!)?(.*)$/s.exec(column) ?? [];
  const table = tables.find((each) => sheet === undefined || same(each.sheet, sheet));
  if (!table) throw new ClassListError(`The list has no sheet "${sheet}".`);
  const all = Array.from({ length: Math.max(...table.rows.map(({ cells }) => cells.length)) }, (_, index) => index);
  const reading = columns.split("+").map((part) => {
    const found =
      all.find((index) => same(letterOf(index), part) || same(`${index + 1}`, part)) ??
      all.find((index) => same(table.headings[index], part));
    if (found === undefined) throw new ClassListError(`The list has no column "${part}".`);
    return found;
  });
  return { ...table, reading };
}

/** A title that was taken for one in error would otherwise be a person lost without a word. */
function leftOut({ rows, body, headings }: Source, names: readonly ListedName[]): string[] {
  const used = new Set(names.map(({ row }) => row));
  const headerWidth = headings.filter(Boolean).length;
  const isTitleOrHeader = (row: Row): boolean =>
    row.cells === headings || (!body.includes(row) && widthOf(row) < headerWidth);
  const numbers = rows.filter((row) => !used.has(row.number) && !isTitleOrHeader(row)).map(({ number }) => number);
  return numbers.length ? [`No name was taken from ${numbers.length > 1 ? "rows" : "row"} ${numbers.join(", ")}.`] : [];
}

/** Takes pasted text or a file's bytes. `column` settles a doubt. Throws `ClassListError`. */
export async function readClassList(input: string | Uint8Array, column?: string): Promise<ClassList> {
  const { tables, isGuess } = await tablesOf(input);
  const filled = tables.filter(({ rows }) => rows.length);
  if (!filled.length) throw new ClassListError("The list is empty.");
  if (filled.some(({ rows }) => rows.length > MOST_ROWS)) throw tooMany();
  const laidOut = filled.map((table) => ({ ...table, ...layoutOf(table.rows) }));
  // Beside a sheet with a header, one without is a cover or a page of notes.
  const headed = laidOut.filter(({ headings }) => headings.some(roleOf));
  const likely = headed.length ? headed : laidOut;
  const sources = column
    ? [chosen(laidOut, column)]
    : likely.flatMap((table) => table.readings.map((reading) => ({ ...table, reading })));

  const [source] = sources;
  const names = source ? namesIn(source) : [];
  if (!source || !names.length) throw new ClassListError("No names were found. Put one name on each line.");
  if (names.length > MOST_ROSTER_NAMES) throw tooMany();
  const notes = [...(isGuess ? [NOT_UNICODE] : []), ...leftOut(source, names)];
  if (!column && likely.length < laidOut.length) notes.push(`The names are from the sheet "${source.sheet}".`);
  if (sources.length === 1) return { names, notes };

  const isOneSheet = sources.every(({ sheet }) => sheet === source.sheet);
  const question = `Which ${isOneSheet ? "column" : "sheet"} holds the names?`;
  return { names, notes, doubt: { question, choices: sources.map((each) => choiceOf(each, filled.length > 1)) } };
}
