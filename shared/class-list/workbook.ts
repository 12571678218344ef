import { strFromU8, Unzip, UnzipInflate, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { ClassListError, rowsOf, type Sheet } from "./sheet.ts";

const MOST_UNPACKED_BYTES = 8 * 1024 * 1024;
const MOST_CELLS = 1_000_000;
/**
 * The zip is unpacked this many bytes at a time. Deflate expands at most a thousandfold, so one step cannot go far past
 * the limit.
 */
const STEP_BYTES = 2048;

function tooLarge(): ClassListError {
  return new ClassListError(
    "This workbook is too large for a class list. Copy the names into a new one, or paste them.",
  );
}

/**
 * Unzips a workbook's XML files, up to a size limit. It counts the actual output, since the sizes that a zip declares
 * may be false.
 */
async function unpack(bytes: Uint8Array): Promise<Record<string, Uint8Array>> {
  const parts = new Map<string, BlobPart[]>();
  let total = 0;
  const unzip = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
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
    if (total > MOST_UNPACKED_BYTES) throw tooLarge();
  }
  const files: Record<string, Uint8Array> = {};
  for (const [name, chunks] of parts) files[name] = new Uint8Array(await new Blob(chunks).arrayBuffer());
  return files;
}

/**
 * How many cells the xlsx library would allocate for a sheet: all up to the farthest one, however few the file holds.
 */
function cellsSpannedBy(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [, letters = "", digits] of xml.matchAll(/\sr\s*=\s*["']([A-Z]*)(\d+)/g)) {
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}

export async function sheetsOfWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const files = await unpack(bytes);
    const cells = Object.values(files).reduce((sum, file) => sum + cellsSpannedBy(strFromU8(file)), 0);
    if (cells > MOST_CELLS) throw tooLarge();
    // The files are zipped again, so that the xlsx library sees only what was checked above.
    const sheets = await readXlsxFile(new Blob([zipSync(files, { level: 0 }).slice()]));
    return sheets.map(({ sheet, data }) => ({ sheetName: sheet, rows: rowsOf(data) }));
  } catch (error) {
    if (error instanceof ClassListError) throw error;
    throw new ClassListError(
      "This file is damaged, or is not an xlsx workbook. Save it as xlsx or CSV, or paste the names.",
    );
  }
}
