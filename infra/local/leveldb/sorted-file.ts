// LevelDB's `.ldb` files: blocks of sorted entries, a filter, an index of each, and a footer that points at the indexes.
import { createRequire } from "node:module";
import { ByteReader, Checksum, checksumOf, type Damage, type KeyVersion } from "./bytes.ts";

const snappy: { uncompress(bytes: Buffer, maxLength: number): Buffer } = createRequire(import.meta.url)("snappyjs");

const FOOTER = 48;
const MAGIC = Buffer.from("57fb808b247547db", "hex");
const CHECKSUM = 4;
const KEY_SUFFIX = 8;
const LARGEST_BLOCK = 64 * 2 ** 20;

interface SortedFile {
  /** The data blocks that pass their checksums, still compressed. Each block's last byte names its compression. */
  blocks: Buffer[];
  damage: Damage[];
}

interface BlockHandle {
  offset: number;
  size: number;
}

const readPlace = (reader: ByteReader): BlockHandle => ({ offset: reader.varint(), size: reader.varint() });

export function readSortedFile(file: Buffer): SortedFile {
  const blockAt = ({ offset, size }: BlockHandle): Buffer => file.subarray(offset, offset + size + 1);
  const isSound = (place: BlockHandle): boolean => {
    const end = place.offset + place.size + 1;
    return end + CHECKSUM <= file.length && checksumOf(blockAt(place)) === file.readUInt32LE(end);
  };
  const placesIn = (index: BlockHandle): BlockHandle[] => {
    if (!isSound(index)) throw new Error("The index is damaged.");
    return [...pairsOf(blockAt(index))].map(({ value }) => readPlace(new ByteReader(value)));
  };
  try {
    if (!file.subarray(-MAGIC.length).equals(MAGIC)) throw new Error("The footer is damaged.");
    const footer = new ByteReader(file.subarray(-FOOTER));
    const filters = placesIn(readPlace(footer));
    const places = placesIn(readPlace(footer));
    const damaged = new Set([...places, ...filters].filter((place) => !isSound(place)));
    return {
      blocks: places.filter((place) => !damaged.has(place)).map(blockAt),
      damage: [...damaged].map((place) => ({ offset: place.offset, bytes: blockAt(place) })),
    };
  } catch {
    return readWithoutIndex(file);
  }
}

/**
 * Finds the blocks of a file whose index is damaged: a block ends where the bytes so far are followed by their own
 * checksum.
 */
function readWithoutIndex(file: Buffer): SortedFile {
  const blocks: Buffer[] = [];
  let start = 0;
  let checksum = new Checksum();
  for (let at = 0; at + CHECKSUM < file.length; at++) {
    checksum.add(file[at] as number);
    if (checksum.stored !== file.readUInt32LE(at + 1)) continue;
    blocks.push(file.subarray(start, at + 1));
    at += CHECKSUM;
    start = at + 1;
    checksum = new Checksum();
  }
  return { blocks, damage: [{ offset: start, bytes: file.subarray(start) }] };
}

export function unpack(block: Buffer): Buffer {
  const contents = block.subarray(0, -1);
  return block.at(-1) === 1 ? snappy.uncompress(contents, LARGEST_BLOCK) : contents;
}

/** Each key is stored as its difference from the one before. A list of offsets, not needed here, ends the block. */
function* pairsOf(block: Buffer): Generator<{ key: Buffer; value: Buffer }> {
  const contents = unpack(block);
  const offsets = contents.readUInt32LE(contents.length - 4);
  const reader = new ByteReader(contents.subarray(0, -4 * (offsets + 1)));
  let key = Buffer.alloc(0);
  while (!reader.done) {
    const [shared, added, valueLength] = [reader.varint(), reader.varint(), reader.varint()];
    key = Buffer.concat([key.subarray(0, shared), reader.bytes(added)]);
    yield { key, value: reader.bytes(valueLength) };
  }
}

export function* entriesOfBlock(block: Buffer): Generator<KeyVersion> {
  for (const { key, value } of pairsOf(block)) {
    const suffix = key.readBigUInt64LE(key.length - KEY_SUFFIX);
    const isPut = (suffix & 0xffn) === 1n;
    const name = key.subarray(0, -KEY_SUFFIX).toString();
    yield { key: name, sequence: Number(suffix >> 8n), value: isPut ? value : undefined };
  }
}
