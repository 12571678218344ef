import type { Item, ItemKey } from "./item.ts";
import type { Deadline } from "./retry.ts";
import type { TABLE } from "./table.ts";

/** `seen` is the version that the item must still have, or null if it must not exist yet. */
export interface Write {
  item: Item;
  seen?: number | null;
}

/** The items of one partition whose sort key passes a test, in the order of that key's UTF-8 bytes. */
export interface Range {
  index?: keyof typeof TABLE.indexes;
  partition: string;
  test?: { is: "<" | ">"; key: string } | { is: "between"; key: string; and: string };
  backwards?: boolean;
  /** In an index: the table's partition whose items are left out. */
  except?: string;
}

/**
 * All that the store asks of a database: DynamoDB on AWS, and SQLite on one machine. It knows nothing of players or
 * matches. A call throws `ConditionFailed` if a `seen` does not hold, and `Unavailable` once retrying is of no use.
 */
export interface Table {
  get(key: ItemKey): Promise<Item | undefined>;
  /** All or nothing. `unchanged` is not written, but its condition must hold too. */
  write(writes: readonly Write[], unchanged?: Write): Promise<void>;
  /** All or nothing. */
  delete(...keys: [ItemKey, ...ItemKey[]]): Promise<void>;
  /** `delete`, for the last step of erasing someone: no file that the hall keeps may hold what has been deleted so far. */
  erase(...keys: [ItemKey, ...ItemKey[]]): Promise<void>;
  /** Puts an item in the place of one with another key. */
  move(from: Write, to: Item): Promise<void>;
  /** Fewer than `limit` only where the range ends. An index may lag, and gives only the attributes that it holds. */
  query(range: Range, limit?: number): Promise<Item[]>;
  count(range: Range, limit: number): Promise<number>;
  /** Every item, in an order of the database's own. */
  scan(after?: ItemKey): AsyncGenerator<Item>;

  /** JSON of up to this size is not worth deflating, since a smaller item would cost no less. */
  readonly mostPlainBytes: number;

  /** The same table, retrying until `deadline` and beginning no call after it. */
  until(deadline: Deadline): Table;
  /** None where each call has a patience of its own. */
  readonly deadline: Deadline | undefined;
}
