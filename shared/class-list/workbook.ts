import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from "fflate";
import { readXlsx } from "hucre/xlsx";
import { ClassListError, letterOf, MOST_COLUMNS, MOST_ROWS, rowsOf, type Sheet } from "./sheet.ts";

const MOST_UNPACKED_BYTES = 8 * 1024 * 1024;
const MOST_SHEETS = 50;
/**
 * The zip is unpacked this many bytes at a time. Deflate expands at most a thousandfold, so one step cannot go far past
 * the limit.
 */
const STEP_BYTES = 2048;
/** The library allocates every cell up to the farthest that it reads. One more row shows whether a sheet goes on. */
const RANGE = `A1:${letterOf(MOST_COLUMNS - 1)}${MOST_ROWS + 1}`;
/** A width may be set for 16,384 columns, again and again, and the library goes through each. */
const COLUMN_WIDTH = /<(?:[\w.-]+:)?col\s[^<>]*>(?:<\/(?:[\w.-]+:)?col>)?/g;
/** The library reads a number format again for each cell that has it. Excel's own have at most 255 characters. */
const OVERLONG_FORMAT = /formatCode\s*=\s*(?:"[^"]{1000}[^"]*"|'[^']{1000}[^']*')/g;

const COPY_THE_NAMES = "Copy the names into a new one, or paste them.";

interface Workbook {
  sheets: Sheet[];
  hiddenSheets: string[];
}

/**
 * Unzips a workbook's XML files, up to a size limit. It counts the actual output, since the sizes that a zip declares
 * may be false.
 */
async function unpack(bytes: Uint8Array): Promise<Record<string, Uint8Array>> {
  const parts = new Map<string, BlobPart[]>();
  let total = 0;
  const unzip = new Unzip((file) => {
    // Without a sheet's own links, its pictures, comments and pivot tables are not read.
    if (!/\.(xml|rels)$/.test(file.name) || file.name.includes("sheets/_rels/")) return;
    const chunks: BlobPart[] = [];
    parts.set(file.name, chunks);
    file.ondata = (error, chunk): void => {
      if (error) throw error;
      total += chunk.length;
      chunks.push(chunk.slice());
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let from = 0; from < bytes.length; from += STEP_BYTES) {
    unzip.push(bytes.subarray(from, from + STEP_BYTES), from + STEP_BYTES >= bytes.length);
    if (total > MOST_UNPACKED_BYTES)
      throw new ClassListError(`This workbook is too large for a class list. ${COPY_THE_NAMES}`);
  }
  const files: Record<string, Uint8Array> = {};
  for (const [name, chunks] of parts) files[name] = new Uint8Array(await new Blob(chunks).arrayBuffer());
  return files;
}

/** The workbook's list of sheets, or its links to them, as the library can safely take it. */
function checkedIndex(xml: string): string {
  // A part would be read again for each link to it, whatever the limit on the unpacked size.
  const links = [...xml.matchAll(/(?::id|\sTarget)\s*=\s*["']([^"']*)/g)].map(
    ([, target = ""]) => new URL(target, "file:///xl/").href,
  );
  if (new Set(links).size < links.length) throw new Error("Two links lead to one part.");
  // The library refuses a chart's own tab, but reads it as an empty sheet.
  return xml.replace(/\/(?:chart|dialog)sheet(?=["'])/g, "/worksheet");
}

async function read(bytes: Uint8Array): Promise<Workbook> {
  const files = await unpack(bytes);
  for (const [name, file] of Object.entries(files)) {
    const xml = strFromU8(file).replace(COLUMN_WIDTH, " ").replace(OVERLONG_FORMAT, 'formatCode="General"');
    files[name] = strToU8(/workbook\d*\.xml(\.rels)?$/.test(name) ? checkedIndex(xml) : xml);
  }

  const hiddenSheets: string[] = [];
  // The files are zipped again, so that the library sees only what was checked above.
  const workbook = await readXlsx(zipSync(files, { level: 0 }), {
    range: RANGE,
    sheets({ name, index, hidden, veryHidden }) {
      if (index >= MOST_SHEETS)
        throw new ClassListError(`This workbook has more than ${MOST_SHEETS} sheets. ${COPY_THE_NAMES}`);
      if (hidden) hiddenSheets.push(name);
      return !hidden && !veryHidden;
    },
  });
  const sheets = workbook.sheets.map(({ name, rows: grid, rowDefs }) => {
    const filled = rowsOf(grid);
    const rows = filled.filter(({ number }) => !rowDefs?.get(number - 1)?.hidden);
    const isCutOff = filled.some(({ number }) => number > MOST_ROWS);
    return { sheetName: name, rows, hiddenRows: filled.length - rows.length, isCutOff };
  });
  return { sheets, hiddenSheets };
}

export function readWorkbook(bytes: Uint8Array): Promise<Workbook> {
  return read(bytes).catch((error) => {
    if (error instanceof ClassListError) throw error;
    throw new ClassListError(
      "This file is damaged, or is not an xlsx workbook. Save it as xlsx or CSV, or paste the names.",
    );
  });
}
