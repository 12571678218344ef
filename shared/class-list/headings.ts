import { type SheetRow, widthOf } from "./sheet.ts";

/** Which part of a name a column holds. */
export type Role = "whole" | "first" | "last";

const MOST_TITLE_ROWS = 20;

const PERSON = "(?:student|pupil|child|learner|member|player|participant)s?";
const heading = (words: string): RegExp => new RegExp(`^(?:${PERSON})?(?:legal)?(?:${words})s?$`);

/** Matched against a heading's letters alone, without accents. */
const HEADINGS: [Role, RegExp][] = [
  ["first", heading("first|firstname|forename|givenname|christianname|vorname|rufname|prenom|voornaam|fornamn|imie")],
  ["last", heading("last|lastname|surname|familyname|nachname|familienname|nomdefamille|apellido|cognome")],
  ["last", heading("achternaam|sobrenome|efternamn|nazwisko|фамилия")],
  ["whole", heading(`${PERSON}|children|name|fullname|displayname|sortablename|nameof${PERSON}`)],
  ["whole", heading("(?:sur|last)(?:name)?(?:first|fore)(?:name)?|first(?:name)?(?:and)?(?:sur|last)(?:name)?")],
  ["whole", heading("namen|schuler(?:in)?|nom|nomcomplet|nomprenom|eleve|nombre|alumno|nome|naam|leerling|имя")],
];

export function roleOf(cell: string): Role | undefined {
  if (cell.length > 60 || /\d/.test(cell)) return;
  const letters = cell
    .toLowerCase()
    .replace(/\(.*\)/, "")
    .normalize("NFKD")
    .replace(/\P{L}/gu, "");
  return HEADINGS.find(([, pattern]) => pattern.test(letters))?.[0];
}

/** The header: the row near the top with the most cells that are headings of name columns. */
export function findHeader(rows: readonly SheetRow[]): SheetRow | undefined {
  const top = rows.slice(0, MOST_TITLE_ROWS);
  // A word that repeats in consecutive rows, such as "Student" in a column of roles, is data and not a heading.
  const isHeading = (cell: string, column: number): boolean =>
    roleOf(cell) !== undefined &&
    !top.some(({ cells }, index) => cells[column] === cell && top[index + 1]?.cells[column] === cell);
  return top
    .map((row) => ({ row, headings: row.cells.filter(isHeading).length }))
    .filter(({ headings }) => headings)
    .sort((one, other) => other.headings - one.headings || widthOf(other.row) - widthOf(one.row))[0]?.row;
}
