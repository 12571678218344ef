import { ByteReader } from "./bytes.ts";

const TAG = { comparator: 1, log: 2, nextFile: 3, sequence: 4, compacted: 5, removed: 6, added: 7, previousLog: 9 };

/** Which files make up a LevelDB database. */
export interface Manifest {
  /** The number of the oldest `.log` file that is still needed. Absent if the manifest was cut short before it. */
  firstLog?: number;
  lastSequence: number;
  /** The size of each `.ldb` file, by its number. */
  sortedFiles: Map<number, number>;
}

/** Each record is a list of edits to what the records before it say. */
export function manifestOf(records: Buffer[]): Manifest {
  const manifest: Manifest = { lastSequence: 0, sortedFiles: new Map() };
  for (const record of records) {
    const reader = new ByteReader(record);
    while (!reader.done) applyEdit(manifest, reader);
  }
  return manifest;
}

function applyEdit(manifest: Manifest, reader: ByteReader): void {
  const tag = reader.varint();
  // Every edit begins with a number: a value, a level, or the length of the comparator's name.
  const number = reader.varint();
  if (tag === TAG.log) manifest.firstLog = number;
  else if (tag === TAG.sequence) manifest.lastSequence = number;
  else if (tag === TAG.comparator) reader.bytes(number);
  else if (tag === TAG.compacted) reader.field();
  else if (tag === TAG.removed) manifest.sortedFiles.delete(reader.varint());
  else if (tag === TAG.added) {
    manifest.sortedFiles.set(reader.varint(), reader.varint());
    // The file's smallest and largest key.
    reader.field();
    reader.field();
  }
}
