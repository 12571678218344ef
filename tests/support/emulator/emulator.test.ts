import {
  BatchGetItemCommand,
  DeleteItemCommand,
  type DynamoDBClient,
  GetItemCommand,
  PutItemCommand,
  QueryCommand,
  ScanCommand,
  TransactWriteItemsCommand,
  UpdateItemCommand,
} from "@aws-sdk/client-dynamodb";
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { ensureTable, localClient } from "../../../infra/local/dynamodb.ts";
import { describeWithMoto } from "../moto.ts";
import { startEmulator } from "./start.ts";

let client: DynamoDBClient;
let TableName = "";
let tables = 0;

function useDatabase(open) {
  let database: Awaited<ReturnType<typeof startEmulator>>;
  beforeAll(async () => {
    database = await open();
    client = localClient(database.endpoint);
  });
  beforeEach(() => {
    TableName = `table-${tables++}`;
    return ensureTable(client, TableName);
  });
  afterAll(() => database.close());
}

const keyOf = (name) => ({ pk: { S: "accounts" }, sk: { S: name } });
const account = (name, chips) => ({
  ...keyOf(name),
  chips: { N: `${chips}` },
  board: { S: "chips" },
  standing: { S: `${1000 - chips}#${name}` },
});
const having = (chips) => ({
  ConditionExpression: "chips = :was",
  ExpressionAttributeValues: { ":was": { N: `${chips}` } },
});
const fresh = { ConditionExpression: "attribute_not_exists(pk)" };
const put = (name, chips, condition = {}) => ({ Put: { TableName, Item: account(name, chips), ...condition } });
const remove = (name, condition = {}) => ({ Delete: { TableName, Key: keyOf(name), ...condition } });
const transact = (TransactItems, ClientRequestToken?) =>
  client.send(new TransactWriteItemsCommand({ TransactItems, ClientRequestToken }));
const failure = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );

async function balances() {
  const { Items } = await client.send(new ScanCommand({ TableName, ConsistentRead: true }));
  return Object.fromEntries(Items.map(({ sk, chips }) => [sk.S, Number(chips.N)]));
}

async function board() {
  const query = { KeyConditionExpression: "board = :board", ExpressionAttributeValues: { ":board": { S: "chips" } } };
  const { Items } = await client.send(new QueryCommand({ TableName, IndexName: "boards", ...query }));
  return Items.map(({ standing }) => standing.S);
}

function behavesLikeDynamoDb(open) {
  useDatabase(open);

  it("checks an item in a transaction without writing it", async () => {
    const check = (name, chips) => ({ ConditionCheck: { TableName, Key: keyOf(name), ...having(chips) } });
    await transact([put("ann", 100)]);
    await transact([check("ann", 100), put("bob", 1)]);
    const { CancellationReasons } = await failure(transact([check("ann", 99), put("bob", 2)]));
    expect(CancellationReasons.map(({ Code }) => Code)).toEqual(["ConditionalCheckFailed", "None"]);
    expect(await balances()).toEqual({ ann: 100, bob: 1 });
    expect(await board()).toEqual(["900#ann", "999#bob"]);
  });

  it("gets several items at once", async () => {
    await transact([put("ann", 1), put("bob", 2), put("cy", 3)]);
    const RequestItems = { [TableName]: { Keys: ["ann", "cy", "nobody"].map(keyOf), ConsistentRead: true } };
    const { Responses } = await client.send(new BatchGetItemCommand({ RequestItems }));
    expect(Responses[TableName].map(({ sk }) => sk.S).sort()).toEqual(["ann", "cy"]);
  });

  it("applies every part of a transaction, to the table and its index", async () => {
    await transact([put("ann", 100, fresh), put("bob", 100, fresh), put("cy", 100, fresh)]);
    await transact([put("ann", 80, having(100)), put("bob", 120, having(100)), remove("cy", having(100))]);
    expect(await balances()).toEqual({ ann: 80, bob: 120 });
    expect(await board()).toEqual(["880#bob", "920#ann"]);
  });

  it("applies no part when a condition fails, and gives a reason for each", async () => {
    await transact([put("ann", 100), put("bob", 100)]);
    const error = await failure(transact([put("ann", 1, having(100)), put("bob", 1, fresh), remove("cy", having(5))]));
    expect(error.name).toBe("TransactionCanceledException");
    const failed = { Code: "ConditionalCheckFailed", Message: "The conditional request failed" };
    expect(error.CancellationReasons).toMatchObject([{ Code: "None" }, failed, failed]);
    expect(await balances()).toEqual({ ann: 100, bob: 100 });
    expect(await board()).toEqual(["900#ann", "900#bob"]);
  });

  it("takes 100 items, but not 101, nor one item twice", async () => {
    const many = Array.from({ length: 101 }, (_, at) => put(`player ${at}`, at));
    expect((await failure(transact(many))).name).toBe("ValidationException");
    expect((await failure(transact([put("ann", 1), remove("ann")]))).message).toMatch(
      /multiple operations on one item/,
    );
    expect(await balances()).toEqual({});
    await transact(many.slice(1));
    expect(await board()).toHaveLength(100);
  });

  it("holds single writes to their conditions, and keeps the index with them", async () => {
    await client.send(new PutItemCommand(put("ann", 100, fresh).Put));
    const refused = [
      new PutItemCommand(put("ann", 5, fresh).Put),
      new DeleteItemCommand(remove("ann", having(5)).Delete),
    ];
    for (const command of refused) {
      expect((await failure(client.send(command))).name).toBe("ConditionalCheckFailedException");
    }
    await client.send(new PutItemCommand(put("ann", 7, having(100)).Put));
    expect(await board()).toEqual(["993#ann"]);
    await client.send(new DeleteItemCommand(remove("ann", having(7)).Delete));
    expect(await board()).toEqual([]);
  });

  it("keeps binary attributes byte for byte", async () => {
    const log = Uint8Array.from({ length: 256 }, (_, byte) => byte);
    await transact([{ Put: { TableName, Item: { ...keyOf("match"), log: { B: log } } } }]);
    const { Item } = await client.send(new GetItemCommand({ TableName, Key: keyOf("match"), ConsistentRead: true }));
    expect([...Item.log.B]).toEqual([...log]);
  });
}

describe("the emulator", () => behavesLikeDynamoDb(startEmulator));
describeWithMoto("moto, for comparison", behavesLikeDynamoDb);

describe("the emulator, where moto is no guide", () => {
  useDatabase(startEmulator);

  it("makes a transaction once, however often its token is sent", async () => {
    await Promise.all(Array.from({ length: 5 }, () => transact([put("ann", 100, fresh)], "once")));
    await transact([put("ann", 50)]);
    await transact([put("ann", 100, fresh)], "once");
    expect((await failure(transact([put("ann", 1)], "once"))).name).toBe("IdempotentParameterMismatchException");
    expect(await balances()).toEqual({ ann: 50 });
  });

  it("lets one of many racing writes win, single or in a transaction", async () => {
    await transact([put("ann", 100), put("bob", 100)]);
    const racers = Array.from({ length: 50 }, (_, at) => {
      const parts = [put("ann", at, having(100)), put("bob", at)];
      return at % 3 ? transact(at % 2 ? parts : parts.reverse()) : client.send(new PutItemCommand(parts[0].Put));
    });
    const winners = (await Promise.allSettled(racers)).flatMap(({ status }, at) =>
      status === "fulfilled" ? [at] : [],
    );
    expect(winners).toHaveLength(1);
    expect(await balances()).toEqual({ ann: winners[0], bob: winners[0] % 3 ? winners[0] : 100 });
  });

  it("never shows a reader half of a transaction", async () => {
    await transact([put("ann", 100), put("bob", 100)]);
    for (let chips = 0; chips < 30; chips++) {
      const transfer = () => transact([put("ann", chips), put("bob", 200 - chips)]);
      const [, ...readings] = await Promise.all([transfer(), balances(), balances(), balances()]);
      for (const { ann, bob } of readings) expect(ann + bob).toBe(200);
    }
    expect(await board()).toHaveLength(2);
  });

  it("refuses by name what it does not support, and what DynamoDB would refuse", async () => {
    const update = { TableName, Key: keyOf("ann"), UpdateExpression: "REMOVE chips" };
    const refusals = [
      [() => client.send(new UpdateItemCommand(update)), /not UpdateItem/],
      [() => transact([put("ann", 1), { Update: update }]), /not Update$/],
      [() => client.send(new PutItemCommand({ ...put("ann", 1).Put, ReturnValues: "ALL_OLD" })), /ReturnValues/],
      [() => transact([put("ann", 1), put("bob", 1, { ConditionExpression: "chips = :unset" })]), /:unset/],
      [() => transact([put("ann", 1), { Put: { TableName, Item: { pk: { S: "a" } } } }]), /Missing the key sk/],
      [() => transact([put("ann", 1), { Put: { TableName: "absent", Item: keyOf("a") } }]), /absent not found/],
    ];
    for (const [attempt, message] of refusals) await expect(attempt()).rejects.toThrow(message);
    expect(await balances()).toEqual({});
  });
});
