// LevelDB's journal format, which its `.log` files and its manifest share: records, cut into fragments that fit in blocks.
import { ByteReader, checksumOf, type Damage, type KeyVersion } from "./bytes.ts";

const BLOCK = 32_768;
const HEADER = 7;
const PAGE = 4096;
const [WHOLE, FIRST, LAST] = [1, 2, 4];
const BATCH_HEADER = 12;

interface Journal {
  records: Buffer[];
  /** Unreadable stretches that have a readable record after them. */
  damage: Damage[];
  /** What follows the last whole record: a write that a crash cut short, or damage. */
  tail?: Damage & { looksInterrupted: boolean };
}

export function readJournal(file: Buffer): Journal {
  const journal: Journal = { records: [], damage: [] };
  let fragments: Buffer[] = [];
  let recordStart = 0;
  let lastRecordEnd = 0;
  let lastFragmentEnd = 0;
  for (let at = 0; at < file.length; ) {
    const fragment = fragmentAt(file, at);
    if (!fragment) {
      // Looks for the next fragment byte by byte. LevelDB itself would skip the rest of the block.
      const isPadding = file[at] === 0 && at - lastFragmentEnd < HEADER;
      if (!isPadding) fragments = [];
      at++;
      continue;
    }
    const { type, payload } = fragment;
    if (type === WHOLE || type === FIRST) {
      fragments = [payload];
      recordStart = at;
    } else if (fragments.length) fragments.push(payload);
    // A hall of format 1 kept writing after a failed write, so a fragment may cross a block's boundary. LevelDB
    // cannot read past that, so it counts as damage.
    const isOutOfStep = (at % BLOCK) + HEADER + payload.length > BLOCK;
    if (isOutOfStep) journal.damage.push({ offset: at, bytes: file.subarray(at, at + HEADER) });
    at += HEADER + payload.length;
    lastFragmentEnd = at;
    if (!fragments.length || (type !== WHOLE && type !== LAST)) continue;
    if (recordStart > skipPadding(lastRecordEnd)) {
      journal.damage.push({ offset: lastRecordEnd, bytes: file.subarray(lastRecordEnd, recordStart) });
    }
    journal.records.push(Buffer.concat(fragments));
    fragments = [];
    lastRecordEnd = at;
  }
  if (skipPadding(lastRecordEnd) < file.length) {
    const looksInterrupted = endsAsCrashLeavesIt(file, skipPadding(lastFragmentEnd), fragments.length > 0);
    journal.tail = { offset: lastRecordEnd, bytes: file.subarray(lastRecordEnd), looksInterrupted };
  }
  return journal;
}

function skipPadding(at: number): number {
  const leftInBlock = BLOCK - (at % BLOCK);
  return leftInBlock < HEADER ? at + leftInBlock : at;
}

function fragmentAt(file: Buffer, at: number): { type: number; payload: Buffer } | undefined {
  const type = file[at + HEADER - 1] ?? 0;
  if (type < WHOLE || type > LAST) return;
  const end = at + HEADER + file.readUInt16LE(at + 4);
  if (end > file.length) return;
  if (checksumOf(file.subarray(at + HEADER - 1, end)) !== file.readUInt32LE(at)) return;
  return { type, payload: file.subarray(at + HEADER, end) };
}

/**
 * Whether the file's end looks like a crash, not damage. A crash stops between two fragments or after a whole disk
 * page, or leaves zeros.
 */
function endsAsCrashLeavesIt(file: Buffer, lastFragmentEnd: number, inRecord: boolean): boolean {
  const rest = file.subarray(lastFragmentEnd);
  if (!rest.length) return inRecord;
  if (rest.every((byte) => byte === 0)) return true;
  const isUnfinished = rest.length < HEADER || rest.length < HEADER + rest.readUInt16LE(4);
  return isUnfinished && (file.length % PAGE === 0 || rest.length % PAGE === 0);
}

/** The numbers of the first and last change in a record of a `.log` file. */
export function sequencesOf(batch: Buffer): { first: number; last: number } {
  const first = Number(batch.readBigUInt64LE(0));
  return { first, last: first + batch.readUInt32LE(8) - 1 };
}

export function* entriesOfBatch(batch: Buffer): Generator<KeyVersion> {
  const reader = new ByteReader(batch.subarray(BATCH_HEADER));
  for (let sequence = sequencesOf(batch).first; !reader.done; sequence++) {
    const isPut = reader.byte() === 1;
    yield { sequence, key: reader.field().toString(), value: isPut ? reader.field() : undefined };
  }
}
