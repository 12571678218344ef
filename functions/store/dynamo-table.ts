import { randomUUID } from "node:crypto";
import { type DynamoDBClient, PutItemCommand } from "@aws-sdk/client-dynamodb";
import {
  DeleteCommand,
  type DynamoDBDocumentClient,
  GetCommand,
  type PutCommandInput,
  QueryCommand,
  type QueryCommandInput,
  ScanCommand,
  TransactWriteCommand,
  type TransactWriteCommandInput,
} from "@aws-sdk/lib-dynamodb";
import { marshall } from "@aws-sdk/util-dynamodb";
import { documentClientOf } from "./client.ts";
import { isNobodyThere, mayPass, translate } from "./failures.ts";
import type { Item, ItemKey } from "./item.ts";
import type { Range, Table, Write } from "./port.ts";
import { Deadline, type Patience, REQUEST_PATIENCE_MS, retry, Unavailable } from "./retry.ts";
import { TABLE } from "./table.ts";

type Put = Pick<PutCommandInput, "TableName" | "ConditionExpression" | "ExpressionAttributeValues"> & { Item: Item };
type Condition = Omit<Put, "Item"> & { Key: ItemKey; ConditionExpression: string };

const ATTEMPTS_WITHOUT_HOPE = 6;

// A command's mistyped address needs the owner, who should hear of it at once.
const mayPassInCommand = (error: Error, attempt: number): boolean =>
  isNobodyThere(error) ? attempt < ATTEMPTS_WITHOUT_HOPE : mayPass(error);

const bytesOf = (item?: Item): Buffer => Buffer.from(item?.data ?? "");

/** DynamoDB's calls, with retries and paging. */
export class DynamoTable implements Table {
  /** With its keys, such an item is under the kilobyte that is the least a write is billed for. */
  readonly mostPlainBytes = 750;
  readonly client: DynamoDBClient;
  readonly #documentClient: DynamoDBDocumentClient;
  readonly table: string;
  readonly #patience: Patience;

  constructor(
    client: DynamoDBClient,
    table: string,
    patience: Patience = REQUEST_PATIENCE_MS,
    documentClient = documentClientOf(client),
  ) {
    this.client = client;
    this.table = table;
    this.#patience = patience;
    this.#documentClient = documentClient;
  }

  until(deadline: Deadline): DynamoTable {
    return new DynamoTable(this.client, this.table, deadline, this.#documentClient);
  }

  get deadline(): Deadline | undefined {
    return this.#patience instanceof Deadline ? this.#patience : undefined;
  }

  async get({ pk, sk }: ItemKey): Promise<Item | undefined> {
    const input = { TableName: this.table, Key: { pk, sk }, ConsistentRead: true };
    return (await this.#call(() => this.#documentClient.send(new GetCommand(input)))).Item as Item | undefined;
  }

  async write(writes: readonly Write[], unchanged?: Write): Promise<void> {
    const puts = writes.map((write) => this.#put(write));
    if (puts.length === 1 && !unchanged) return void (await this.#putAlone(puts[0] as Put));
    const checks = unchanged ? [{ ConditionCheck: this.#conditionOn(unchanged) }] : [];
    await this.#transact([...puts.map((put) => ({ Put: put })), ...checks]);
  }

  async delete(...keys: [ItemKey, ...ItemKey[]]): Promise<void> {
    const [first, ...others] = keys.map(({ pk, sk }) => ({ TableName: this.table, Key: { pk, sk } }));
    if (first && !others.length) await this.#call(() => this.#documentClient.send(new DeleteCommand(first)));
    else await this.#transact([first, ...others].map((each) => ({ Delete: each })));
  }

  erase(...keys: [ItemKey, ...ItemKey[]]): Promise<void> {
    return this.delete(...keys);
  }

  async move(from: Write, to: Item): Promise<void> {
    await this.#transact([{ Delete: this.#conditionOn(from) }, { Put: this.#put({ item: to }) }]);
  }

  async query(range: Range, limit?: number): Promise<Item[]> {
    return (await this.#query(range, limit, {})).items;
  }

  async count(range: Range, limit: number): Promise<number> {
    return (await this.#query(range, limit, { Select: "COUNT" })).count;
  }

  async *scan(after?: ItemKey): AsyncGenerator<Item> {
    let next: QueryCommandInput["ExclusiveStartKey"] = after;
    do {
      const input = { TableName: this.table, ConsistentRead: true, Limit: 500, ExclusiveStartKey: next };
      const page = await this.#call(() => this.#documentClient.send(new ScanCommand(input)));
      yield* (page.Items ?? []) as Item[];
      next = page.LastEvaluatedKey;
    } while (next);
  }

  #put({ item, seen }: Write): Put {
    const put = { TableName: this.table, Item: item };
    if (seen === undefined) return put;
    if (seen === null) return { ...put, ConditionExpression: "attribute_not_exists(pk)" };
    return { ...put, ConditionExpression: "version = :seen", ExpressionAttributeValues: { ":seen": seen } };
  }

  #conditionOn(write: Write): Condition {
    const { Item, ...condition } = this.#put(write);
    return { ...condition, Key: { pk: Item.pk, sk: Item.sk } } as Condition;
  }

  #putAlone(put: Put): Promise<unknown> {
    // This is all that most moves send, so it alone stays on the plain client. The document client cannot keep its
    // middleware from call to call. Measured on Node 20, that adds 0.1 to 0.2 ms of CPU time to a move of 2 ms: 5 to 9%.
    const values = put.ExpressionAttributeValues;
    const input = { ...put, Item: marshall(put.Item), ExpressionAttributeValues: values && marshall(values) };
    return this.#call((attempt) =>
      this.client.send(new PutItemCommand(input)).catch(async (error: Error) => {
        // After a lost reply, a write fails against its own success.
        const mayBeOurs = attempt > 1 && error.name === "ConditionalCheckFailedException";
        if (!mayBeOurs || !bytesOf(await this.get(put.Item)).equals(bytesOf(put.Item))) throw error;
      }),
    );
  }

  #transact(parts: TransactWriteCommandInput["TransactItems"]): Promise<unknown> {
    // The same token on every attempt, so that a transaction whose reply was lost is confirmed, not run again.
    const input = { TransactItems: parts, ClientRequestToken: randomUUID() };
    return this.#call(() => this.#documentClient.send(new TransactWriteCommand(input)));
  }

  async #query(
    range: Range,
    limit: number | undefined,
    extra: Partial<QueryCommandInput>,
  ): Promise<{ items: Item[]; count: number }> {
    const { index, partition, test, backwards, except } = range;
    const { partitionKey, sortKey } = index ? TABLE.indexes[index] : TABLE;
    const sortTest = test && (test.is === "between" ? "BETWEEN :key AND :last" : `${test.is} :key`);
    const query: QueryCommandInput = {
      TableName: this.table,
      IndexName: index,
      ConsistentRead: !index,
      ScanIndexForward: !backwards,
      KeyConditionExpression: `#partition = :partition${test ? ` AND #sort ${sortTest}` : ""}`,
      FilterExpression: except && `${TABLE.partitionKey} <> :except`,
      ExpressionAttributeNames: { "#partition": partitionKey, ...(test && { "#sort": sortKey }) },
      ExpressionAttributeValues: {
        ":partition": partition,
        ...(test && { ":key": test.key }),
        ...(test?.is === "between" && { ":last": test.and }),
        ...(except && { ":except": except }),
      },
      ...extra,
    };
    let items: Item[] = [];
    let count = 0;
    let next: QueryCommandInput["ExclusiveStartKey"];
    do {
      const input = { ...query, Limit: limit && limit - count, ExclusiveStartKey: next };
      const page = await this.#call(() => this.#documentClient.send(new QueryCommand(input)));
      items = items.concat((page.Items ?? []) as Item[]);
      count += page.Count ?? 0;
      next = page.LastEvaluatedKey;
    } while (next && count !== limit);
    return { items, count };
  }

  #call<Output>(send: (attempt: number) => Promise<Output>): Promise<Output> {
    const patience = this.#patience;
    const isRequest = patience instanceof Deadline;
    const isWorthRetrying = isRequest ? mayPass : mayPassInCommand;
    return retry(isRequest ? patience : new Deadline(patience), isWorthRetrying, (attempt) =>
      send(attempt).catch((error) => Promise.reject(error instanceof Unavailable ? error : translate(error))),
    );
  }
}
