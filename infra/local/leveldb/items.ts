// Version 1.0.0 kept a hall in LevelDB, under a DynamoDB emulator. This folder reads those files. It is loaded only to
// migrate them, or to salvage a hall that was never migrated.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Item } from "../../../functions/store/item.ts";
import type { Salvage } from "../sqlite/salvage.ts";
import type { KeyVersion } from "./bytes.ts";
import { liveFilesIn, numberedFilesIn } from "./inspect.ts";
import { entriesOfBatch, readJournal } from "./journal.ts";
import { entriesOfBlock, readSortedFile, unpack } from "./sorted-file.ts";

export { faultsOf } from "./inspect.ts";

const ITEM = "item-dice-hall~";
const INDEX_ENTRY = "index-global~dice-hall~";
const ITEM_KEY = /"pk":\{"S":"([\w#:.-]+)"\},"sk":\{"S":"([\w#:.-]+)"\}/g;

type Attribute = { S?: string; N?: string; B?: string };

const nameOf = ({ pk, sk }: Item): string => `${pk} ${sk}`;

/** The emulator stored each item in DynamoDB's JSON format, such as `{"pk": {"S": "…"}}`. */
function itemFrom(json: Buffer): Item {
  const attributes: Record<string, Attribute> = JSON.parse(json.toString());
  const plain = ({ S, N, B }: Attribute): unknown => S ?? (B === undefined ? Number(N) : Buffer.from(B, "base64"));
  return Object.fromEntries(Object.entries(attributes).map(([name, value]) => [name, plain(value)])) as unknown as Item;
}

function itemsUnder(prefix: string, newest: Map<string, KeyVersion>): Item[] {
  return [...newest.values()].flatMap(({ key, value }) => (value && key.startsWith(prefix) ? itemFrom(value) : []));
}

function keep(newest: Map<string, KeyVersion>, entries: Iterable<KeyVersion>): void {
  for (const entry of entries)
    if (entry.sequence > (newest.get(entry.key)?.sequence ?? -1)) newest.set(entry.key, entry);
}

/** Every item of a database in which `faultsOf` has found nothing. */
export function itemsIn(path: string): Item[] {
  const { sorted, logs } = liveFilesIn(path);
  const newest = new Map<string, KeyVersion>();
  for (const name of sorted)
    for (const block of readSortedFile(readFileSync(join(path, name))).blocks) keep(newest, entriesOfBlock(block));
  for (const name of logs)
    for (const batch of readJournal(readFileSync(join(path, name))).records) keep(newest, entriesOfBatch(batch));
  return itemsUnder(ITEM, newest);
}

/** The newest readable version of every item, from whatever files there are. */
export function salvage(path: string): Salvage {
  const { newest, unreadable } = readEverything(path);
  const items = itemsUnder(ITEM, newest);
  const kept = new Set(items.map(nameOf));
  const inDamage = unreadable.flatMap((bytes) => [...bytes.toString("latin1").matchAll(ITEM_KEY)]);
  const harmed = new Set(inDamage.map(([, pk, sk]) => `${pk} ${sk}`));
  for (const name of itemsUnder(INDEX_ENTRY, newest).map(nameOf)) if (!kept.has(name)) harmed.add(name);
  const losses = [...harmed].map((name) => `The item ${name} ${kept.has(name) ? "may be out of date" : "is lost"}.`);
  return { items, losses };
}

function readEverything(path: string): { newest: Map<string, KeyVersion>; unreadable: Buffer[] } {
  const newest = new Map<string, KeyVersion>();
  const unreadable: Buffer[] = [];
  const read = (name: string): Buffer => attempt(() => readFileSync(join(path, name))) ?? Buffer.alloc(0);

  for (const name of numberedFilesIn(path, "ldb")) {
    const { blocks, damage } = readSortedFile(read(name));
    for (const block of blocks) keep(newest, attempt(() => jsonEntriesOf(block)) ?? []);
    for (const { bytes } of damage) unreadable.push(attempt(() => unpack(bytes)) ?? bytes);
  }
  for (const name of numberedFilesIn(path, "log")) {
    const { records, damage, tail } = readJournal(read(name));
    for (const batch of records) keep(newest, entriesOfBatch(batch));
    for (const { bytes } of tail ? [...damage, tail] : damage) unreadable.push(bytes);
  }
  return { newest, unreadable };
}

/**
 * The entries of a data block. Throws on a filter or index block, which cannot otherwise be told apart in a file that
 * has lost its footer.
 */
function jsonEntriesOf(block: Buffer): KeyVersion[] {
  const entries = [...entriesOfBlock(block)];
  for (const { value } of entries) if (value) JSON.parse(value.toString());
  return entries;
}

function attempt<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return;
  }
}
