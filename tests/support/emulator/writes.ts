// dynalite has no transactions. Here every write, with its index entries, is one batch, so no reader sees half of it.
import { createHash } from "node:crypto";
import type { GlobalSecondaryIndexDescription, TableDescription } from "@aws-sdk/client-dynamodb";
import {
  dynalite,
  dynamoError,
  type Input,
  type Item,
  type RecordChange,
  type Storage,
  tableNamed,
  validatorOf,
} from "./dynalite.ts";

const MAX_TRANSACTION_ITEMS = 100;
const MAX_TRANSACTION_BYTES = 4 * 1024 * 1024;
const REMEMBERED_TOKENS = 10_000;
const CONDITION_FAILED = "The conditional request failed";
const UNSUPPORTED_OPTIONS = ["ReturnValues", "ReturnValuesOnConditionCheckFailure", "ReturnConsumedCapacity"];
const validators = {
  Put: validatorOf("putItem"),
  Delete: validatorOf("deleteItem"),
  // dynalite has no such action, and its fields are those of a Delete.
  ConditionCheck: validatorOf("deleteItem"),
};

type Kind = keyof typeof validators;

interface Write {
  kind: Kind;
  table: TableDescription;
  input: Input;
  key: string;
  /** Only in a Put. */
  item?: Item;
}

export class Writer {
  readonly #storage: Storage;
  /** For each item being written, the last write in its queue. */
  readonly #queues = new Map<string, Promise<unknown>>();
  /** The digest of each recent transaction, by its ClientRequestToken, oldest first. */
  readonly #tokens = new Map<unknown, string>();

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  async single(kind: Kind, input: Input): Promise<object> {
    const write = this.#parse(kind, input);
    await this.#inTurn([write], async () => {
      const [failed] = await this.#commit([write]);
      if (failed) throw dynamoError("ConditionalCheckFailedException", CONDITION_FAILED);
    });
    return {};
  }

  async transaction({ TransactItems: parts, ClientRequestToken: token }: Input): Promise<object> {
    if (!Array.isArray(parts) || parts.length < 1 || parts.length > MAX_TRANSACTION_ITEMS) {
      throw dynalite.validationError(`TransactItems must have 1 to ${MAX_TRANSACTION_ITEMS} members`);
    }
    if (JSON.stringify(parts).length > MAX_TRANSACTION_BYTES) {
      throw dynalite.validationError("Transaction size cannot exceed 4 MB");
    }
    const digest = createHash("sha256").update(JSON.stringify(parts)).digest("base64");
    const writes = parts.map((part) => this.#parsePart(part));
    if (new Set(writes.map(({ key }) => key)).size < writes.length) {
      throw dynalite.validationError("Transaction request cannot include multiple operations on one item");
    }
    await this.#inTurn(writes, async () => {
      const earlier = this.#tokens.get(token);
      if (earlier === digest) return;
      if (earlier) throw dynamoError("IdempotentParameterMismatchException", "This token was used for another request");
      const failures = await this.#commit(writes);
      if (failures.includes(true)) throw cancellation(failures);
      if (token) this.#tokens.set(token, digest);
      if (this.#tokens.size > REMEMBERED_TOKENS) this.#tokens.delete(this.#tokens.keys().next().value);
    });
    return {};
  }

  #parsePart(part: Record<string, Input>): Write {
    const kind = Object.keys(part).join(" and ");
    if (kind === "ConditionCheck" && !part[kind]?.ConditionExpression) {
      throw dynalite.validationError("A ConditionCheck needs a ConditionExpression");
    }
    if (Object.hasOwn(validators, kind)) return this.#parse(kind as Kind, part[kind] ?? {});
    const kinds = Object.keys(validators).join(", ");
    throw dynalite.validationError(`The emulator's transactions take ${kinds}, not ${kind || "nothing"}`);
  }

  #parse(kind: Kind, raw: Input): Write {
    const option = UNSUPPORTED_OPTIONS.find((name) => raw[name] && raw[name] !== "NONE");
    if (option) throw dynalite.validationError(`The emulator does not support ${option} on a write`);
    const input = validators[kind](this.#storage, raw);
    const table = tableNamed(this.#storage, input.TableName);
    const item = input.Item as Item | undefined;
    const keyed = item ?? (input.Key as Item);
    const invalid = item ? dynalite.validateItem(item, table) : dynalite.validateKey(keyed, table);
    if (invalid) throw invalid;
    return { kind, table, input, item, key: `item-${table.TableName}~${dynalite.createKey(keyed, table)}` };
  }

  /** Runs `work` after earlier writes to the same items. It joins all their queues at once, so none can deadlock. */
  async #inTurn(writes: Write[], work: () => Promise<void>): Promise<void> {
    const earlier = Promise.allSettled(writes.map(({ key }) => this.#queues.get(key)));
    const turn = earlier.then(work);
    for (const { key } of writes) this.#queues.set(key, turn);
    try {
      await turn;
    } finally {
      for (const { key } of writes) if (this.#queues.get(key) === turn) this.#queues.delete(key);
    }
  }

  /** Makes all the writes or none, and tells for each whether its condition failed. */
  async #commit(writes: Write[]): Promise<boolean[]> {
    const { db } = this.#storage;
    const before = writes.map(({ key }) => db.getSync<Item>(key));
    const failures = writes.map(({ input }, at) => Boolean(dynalite.checkConditional(input, before[at])));
    if (!failures.includes(true)) await db.batch(writes.flatMap((write, at) => changesOf(write, before[at])));
    return failures;
  }
}

/** As in DynamoDB, an index is written only when something in it changes. */
function touches(
  { KeySchema = [], Projection }: GlobalSecondaryIndexDescription,
  before?: Item,
  after?: Item,
): boolean {
  const held = [
    ...KeySchema.map(({ AttributeName }) => AttributeName as string),
    ...(Projection?.NonKeyAttributes ?? []),
  ];
  return (
    Projection?.ProjectionType === "ALL" ||
    held.some((name) => JSON.stringify(before?.[name]) !== JSON.stringify(after?.[name]))
  );
}

function changesOf({ kind, table, key, item }: Write, before: Item | undefined): RecordChange[] {
  if (kind === "ConditionCheck") return [];
  const touched = (table.GlobalSecondaryIndexes ?? []).filter((index) => touches(index, before, item));
  const { puts, deletes } = dynalite.getIndexActions(touched, before, item, table);
  const indexKey = (entry: { index: string; key: string }): string =>
    `index-global~${table.TableName}~${entry.index}~${entry.key}`;
  return [
    item ? { type: "put", key, value: item } : { type: "del", key },
    ...deletes.map((entry): RecordChange => ({ type: "del", key: indexKey(entry) })),
    ...puts.map((entry): RecordChange => ({ type: "put", key: indexKey(entry), value: entry.item })),
  ];
}

function cancellation(failures: boolean[]): Error {
  const reasons = failures.map((failed) =>
    failed ? { Code: "ConditionalCheckFailed", Message: CONDITION_FAILED } : { Code: "None" },
  );
  const message = `Transaction cancelled [${reasons.map(({ Code }) => Code).join(", ")}]`;
  return dynamoError("TransactionCanceledException", message, { CancellationReasons: reasons });
}
