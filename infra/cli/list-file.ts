// Reads a class list from a file. Where the reader is unsure, it refuses, and says which flag would settle it.

import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { readingOf } from "../../shared/class-list/columns.ts";
import { type Candidate, type ClassList, findNames, type Source } from "../../shared/class-list/index.ts";
import type { LaidOutSheet } from "../../shared/class-list/layout.ts";
import { type ListFile, openList } from "../../shared/class-list/open.ts";
import { letterOf, MOST_LIST_BYTES } from "../../shared/class-list/sheet.ts";
import { upTo } from "../../shared/engine/numbers.ts";
import { cannotRead } from "./files.ts";

const same = (one = "", other = ""): boolean => one.toLowerCase() === other.trim().toLowerCase();

/** A column that is named by a cell of the first row shows that row to be a header, in words that the reader lacks. */
function withHeaderOf(sheet: LaidOutSheet, columns: readonly string[]): LaidOutSheet {
  const { headings, rows, bodyStart } = sheet;
  const cells = rows[bodyStart]?.cells ?? [];
  const isHeader =
    !headings.length && columns.every((name) => name.length > 2 && cells.some((cell) => same(cell, name)));
  return isHeader ? { ...sheet, headings: cells, bodyStart: bodyStart + 1 } : sheet;
}

const lettersOf = (reading: Source["reading"]): string => reading.map(({ column }) => letterOf(column)).join("+");

/** What `--column` names: such as "A", "2", "Pupil", "B+A" or "Sheet2!A". */
function sourceNamed({ sheets }: ListFile, text: string): Source {
  const [, sheetName, columnText = ""] = /^(?:(.*)!)?(.*)$/s.exec(text) ?? [];
  const named = sheets.find((each) => sheetName === undefined || same(each.sheetName, sheetName));
  if (!named) throw new Error(`The list has no sheet "${sheetName}".`);
  const names = columnText.split("+");
  const sheet = withHeaderOf(named, names);
  const all = upTo(Math.max(...sheet.rows.map(({ cells }) => cells.length)));
  const columns = names.map((name) => {
    const found =
      all.find((index) => same(letterOf(index), name) || same(`${index + 1}`, name)) ??
      all.find((index) => same(sheet.headings[index], name));
    if (found === undefined) throw new Error(`The list has no column "${name}".`);
    return found;
  });
  const reading = readingOf(columns);
  // A reading that was offered keeps its parts, such as a preferred name.
  return { sheet, reading: sheet.readings.find((each) => lettersOf(each) === lettersOf(reading)) ?? reading };
}

function ask(question: string, answers: { flag: string; label: string; examples: string[] }[]): never {
  const lines = answers.map(({ flag, label, examples }) => `  ${flag}  ${label}: ${examples.join(", ")}`);
  throw new Error([`${question} Say which, with one of:`, ...lines].join("\n"));
}

async function read(path: string, { column, encoding }: { column?: string; encoding?: string }): Promise<ClassList> {
  // One byte past the limit is enough to refuse the file.
  const file = await openList(await buffer(createReadStream(path, { end: MOST_LIST_BYTES })), encoding);
  if (file.encodingChoices) {
    const answers = file.encodingChoices.map((each) => ({ ...each, flag: `--encoding ${each.encoding}` }));
    ask("The file is not Unicode. In which encoding are these words spelt right?", answers);
  }
  const list = findNames(file, column ? sourceNamed(file, column) : {});
  const flagFor = ({ sheet, reading }: Candidate): string =>
    `--column '${file.sheets.length > 1 ? `${sheet.sheetName}!` : ""}${lettersOf(reading)}'`;
  if (list.doubt)
    ask(
      list.doubt.question,
      list.doubt.candidates.map((each) => ({ ...each, flag: flagFor(each) })),
    );
  if (list.problem) throw new Error(list.problem);
  return list;
}

export function readListFile(path: string, flags: Parameters<typeof read>[1]): Promise<ClassList> {
  return read(path, flags).catch((error) => Promise.reject(cannotRead(path, error)));
}
