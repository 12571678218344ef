import { randomUUID } from "node:crypto";
import {
  type AttributeValue,
  DeleteItemCommand,
  type DynamoDBClient,
  GetItemCommand,
  type Put,
  PutItemCommand,
  QueryCommand,
  type QueryCommandInput,
  ScanCommand,
  type TransactionCanceledException,
  TransactWriteItemsCommand,
} from "@aws-sdk/client-dynamodb";
import { Conflict, retry, Unavailable } from "./retry.ts";
import { TABLE } from "./table.ts";

export type Item = Record<string, AttributeValue>;

/** `seen` is the version that the item must still have, or null if it must not exist yet. */
export interface Write {
  item: Item;
  seen?: number | null;
}

/** The items of one partition whose sort key passes a test, in the order of that key. */
export interface Range {
  index?: keyof typeof TABLE.indexes;
  partition: string;
  test?: { is: "<" | ">"; key: string } | { is: "between"; key: string; and: string };
  backwards?: boolean;
}

const REJECTED = ["ConditionalCheckFailedException", "TransactionCanceledException"];
const HOPELESS = [
  "AbortError",
  "AccessDeniedException",
  "CredentialsProviderError",
  "ResourceNotFoundException",
  "ValidationException",
];

/** DynamoDB's calls, with retries and paging. It knows nothing of players or matches. */
export class Database {
  readonly client: DynamoDBClient;
  readonly table: string;
  readonly #signal: AbortSignal | undefined;

  /** Once `signal` aborts, no call is begun. It is not handed to the SDK, which would then rebuild its stack for each call. */
  constructor(client: DynamoDBClient, table: string, signal?: AbortSignal) {
    this.client = client;
    this.table = table;
    this.#signal = signal;
  }

  async get(key: Item): Promise<Item | undefined> {
    const input = { TableName: this.table, Key: key, ConsistentRead: true };
    return (await this.#call(() => this.client.send(new GetItemCommand(input)))).Item;
  }

  /** All or nothing. */
  async write(writes: readonly Write[]): Promise<void> {
    const puts = writes.map((write) => this.#put(write));
    await (puts.length === 1 ? this.#putAlone(puts[0] as Put) : this.#transact(puts));
  }

  async delete(key: Item): Promise<void> {
    await this.#call(() => this.client.send(new DeleteItemCommand({ TableName: this.table, Key: key })));
  }

  /** Fewer than `limit` only where the range ends. */
  async query(range: Range, limit?: number): Promise<Item[]> {
    return (await this.#query(range, limit, {})).items;
  }

  async count(range: Range, limit: number): Promise<number> {
    return (await this.#query(range, limit, { Select: "COUNT" })).count;
  }

  async *scan(): AsyncGenerator<Item> {
    let next: Item | undefined;
    do {
      const input = { TableName: this.table, ConsistentRead: true, Limit: 500, ExclusiveStartKey: next };
      const page = await this.#call(() => this.client.send(new ScanCommand(input)));
      yield* page.Items ?? [];
      next = page.LastEvaluatedKey;
    } while (next);
  }

  #put({ item, seen }: Write): Put {
    const put = { TableName: this.table, Item: item };
    if (seen === undefined) return put;
    if (seen === null) return { ...put, ConditionExpression: "attribute_not_exists(pk)" };
    return { ...put, ConditionExpression: "version = :seen", ExpressionAttributeValues: { ":seen": { N: `${seen}` } } };
  }

  #putAlone(put: Put): Promise<unknown> {
    const { pk, sk, data } = put.Item as Item;
    const bytes = (value?: AttributeValue): Buffer => Buffer.from(value?.B ?? Buffer.from(value?.S ?? ""));
    return this.#call((attempt) =>
      this.client.send(new PutItemCommand(put)).catch(async (error: Error) => {
        // After a lost reply, a write fails against its own success.
        const mayBeOurs = attempt > 1 && error.name === "ConditionalCheckFailedException";
        if (!mayBeOurs || !bytes((await this.get({ pk, sk } as Item))?.data).equals(bytes(data))) throw error;
      }),
    );
  }

  #transact(puts: Put[]): Promise<unknown> {
    // The same token on every attempt, so that a transaction whose reply was lost is confirmed, not run again.
    const input = { TransactItems: puts.map((put) => ({ Put: put })), ClientRequestToken: randomUUID() };
    return this.#call((attempt) =>
      this.client.send(new TransactWriteItemsCommand(input)).catch((error: TransactionCanceledException) => {
        // A resend that met a rival or a throttle says nothing of the attempt before it, so it is sent once more.
        const undecided =
          attempt > 1 && error.CancellationReasons?.every(({ Code }) => Code !== "ConditionalCheckFailed");
        throw undecided ? Object.assign(error, { name: "TransactionUndecided" }) : error;
      }),
    );
  }

  async #query(
    range: Range,
    limit: number | undefined,
    extra: Partial<QueryCommandInput>,
  ): Promise<{ items: Item[]; count: number }> {
    const { index, partition, test, backwards } = range;
    const { partitionKey, sortKey } = index ? TABLE.indexes[index] : TABLE;
    const sortTest = test && (test.is === "between" ? "BETWEEN :key AND :last" : `${test.is} :key`);
    const query: QueryCommandInput = {
      TableName: this.table,
      IndexName: index,
      ConsistentRead: !index,
      ScanIndexForward: !backwards,
      KeyConditionExpression: `#partition = :partition${test ? ` AND #sort ${sortTest}` : ""}`,
      ExpressionAttributeNames: { "#partition": partitionKey, ...(test && { "#sort": sortKey }) },
      ExpressionAttributeValues: {
        ":partition": { S: partition },
        ...(test && { ":key": { S: test.key } }),
        ...(test?.is === "between" && { ":last": { S: test.and } }),
      },
      ...extra,
    };
    let items: Item[] = [];
    let count = 0;
    let next: Item | undefined;
    do {
      const input = { ...query, Limit: limit && limit - count, ExclusiveStartKey: next };
      const page = await this.#call(() => this.client.send(new QueryCommand(input)));
      items = items.concat(page.Items ?? []);
      count += page.Count ?? 0;
      next = page.LastEvaluatedKey;
    } while (next && count !== limit);
    return { items, count };
  }

  async #call<Output>(send: (attempt: number) => Promise<Output>): Promise<Output> {
    const mayPass = ({ name }: Error): boolean => !REJECTED.includes(name) && !HOPELESS.includes(name);
    try {
      return await retry(6, mayPass, (attempt) => {
        this.#signal?.throwIfAborted();
        return send(attempt);
      });
    } catch (cause) {
      const { name, code } = cause as NodeJS.ErrnoException;
      if (REJECTED.includes(name)) throw new Conflict(name);
      if (name === "ValidationException") throw cause;
      throw new Unavailable(`DynamoDB failed: ${code ?? name}.`, { cause });
    }
  }
}
