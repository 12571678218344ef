// Reads and describes a backup's file.

import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { detect } from "chardet";
import { CLOSING, type Counts, HEADER } from "../../functions/owner/backup-lines.ts";
import type { Document } from "../../functions/owner/documents.ts";
import { identityOf, readDocument } from "../../functions/owner/documents.ts";
import { Groups } from "../../functions/owner/groups.ts";
import { FORMAT } from "../../functions/store/item.ts";
import { counted } from "../../shared/engine/words.ts";
import type { LoadedGames } from "../games/load.ts";
import { refuseIfUnsafe } from "./backup-limits.ts";
import { cannotRead } from "./files.ts";

const FAULTS_SHOWN = 10;
/** A message may quote a name or a field from the file, which can be of any length. */
const LONGEST_MESSAGE = 300;

function shortened(message: string): string {
  const half = LONGEST_MESSAGE / 2;
  return message.length > LONGEST_MESSAGE ? `${message.slice(0, half)}…${message.slice(-half)}` : message;
}

/** Whether a file starts as a backup does, whatever its name, and even if the rest is damaged. */
export async function isBackup(path: string): Promise<boolean> {
  const start = await buffer(createReadStream(path, { end: 4095 }));
  // Dropping the zero bytes lets this match a file that a shell saved as UTF-16.
  return new RegExp(`"kind"\\s*:\\s*"${HEADER}"`).test(start.toString("latin1").replaceAll("\0", ""));
}

export function describeCounts({ player = 0, match = 0 }: Counts): string {
  return `${counted(player, "player")} and ${counted(match, "match", "matches")}`;
}

export function describeFaults(faults: readonly string[], shown = FAULTS_SHOWN): string {
  return [...faults.slice(0, shown).map(shortened), `The data has ${counted(faults.length, "fault")}.`].join("\n");
}

/** Calls `onDocument` for each document in a backup. Throws an error that names the first bad line. */
export async function readBackup(
  path: string,
  games: LoadedGames,
  onDocument: (document: Document) => void,
): Promise<void> {
  const linesByIdentity = new Groups<number>();
  try {
    let failure: unknown;
    try {
      for await (const [lineNumber, document] of documentsIn(path, games)) {
        linesByIdentity.add(identityOf(document), lineNumber);
        onDocument(document);
      }
    } catch (error) {
      failure = error;
    }
    // A duplicate document is reported first: it is on an earlier line than the failure, and may have caused it.
    let firstRepeat = Infinity;
    for await (const [, [, repeat = Infinity]] of linesByIdentity.entries())
      firstRepeat = Math.min(firstRepeat, repeat);
    if (firstRepeat < Infinity)
      throw new Error(`${path}, line ${firstRepeat}: This document is on an earlier line too.`);
    if (failure) throw failure;
  } finally {
    linesByIdentity.close();
  }
}

async function* documentsIn(path: string, games: LoadedGames): AsyncGenerator<[lineNumber: number, Document]> {
  let expected = "header" as "header" | "documents" | "nothing";
  let format = FORMAT;
  let total = 0;

  function read(line: string): Document | undefined {
    if (expected === "nothing") throw new Error("There is more after the closing line. Import one export only.");
    const value = parseJson(line);
    if (expected === "header") {
      format = formatInHeader(value);
      expected = "documents";
      return;
    }
    if (!value) throw new Error("This is not a JSON object. The file is damaged or was cut short.");
    if (value.kind === CLOSING) {
      if (!Number.isInteger(value.documents)) throw new Error("This is not a closing line: it counts no documents.");
      if (value.documents !== total)
        throw new Error(`The export had ${value.documents} documents, but this file has ${total}.`);
      expected = "nothing";
      return;
    }
    total++;
    const document = readDocument(value, format);
    refuseIfUnsafe(games, document);
    return document;
  }

  let lineNumber = 0;
  for await (const line of linesOf(path)) {
    lineNumber++;
    let document: Document | undefined;
    try {
      if (line.trim()) document = read(line.trim());
    } catch (error) {
      throw new Error(`${path}, line ${lineNumber}: ${shortened((error as Error).message)}`);
    }
    if (document) yield [lineNumber, document];
  }
  if (expected === "header") throw new Error(`${path} is empty.`);
  if (expected === "documents") throw new Error(`${path} was cut short: it has no closing line.`);
}

function formatInHeader(value: Record<string, unknown> | undefined): number {
  const format = value?.format as number;
  if (value?.kind !== HEADER || !Number.isInteger(format) || format < 1)
    throw new Error("This is not the start of an export of all data. To add a class list, use npx dice-hall roster.");
  if (format > FORMAT)
    throw new Error(`The export has format ${format}, and this version knows ${FORMAT}. Update Dice Hall.`);
  return format;
}

/**
 * Undefined if the line is not a JSON object. `JSON.parse`'s error is dropped, since it quotes the line, which may hold
 * an open match's seed.
 */
function parseJson(line: string): Record<string, unknown> | undefined {
  try {
    return line.startsWith("{") ? JSON.parse(line) : undefined;
  } catch {
    return;
  }
}

/** Far longer than any real document, which must fit in one 400 KB item. */
const LONGEST_LINE = 4_000_000;

/** The lines of a text file, whatever its line ends and encoding. */
async function* linesOf(path: string): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let rest = "";
  try {
    for await (const chunk of createReadStream(path)) {
      // JSON is always Unicode, but Windows PowerShell redirects output as UTF-16.
      decoder ??= new TextDecoder(detect(chunk)?.match(/^UTF-16.*/)?.[0]);
      // A "\r" at the very end is kept for the next chunk, which may start with its "\n".
      const lines = (rest + decoder.decode(chunk, { stream: true })).split(/\r?\n|\r(?!$)/);
      rest = lines.pop() ?? "";
      yield* lines;
      if (rest.length > LONGEST_LINE) throw new Error("it has a line that is too long for an export.");
    }
  } catch (error) {
    throw cannotRead(path, error as Error);
  }
  yield rest;
}
