// The errors that no emulator gives, on a clock that does not wait.
import {
  DynamoDBDocumentClient,
  GetCommand,
  PutCommand,
  QueryCommand,
  ScanCommand,
  TransactWriteCommand,
} from "@aws-sdk/lib-dynamodb";
import { mockClient } from "aws-sdk-client-mock";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { readKey } from "../../../functions/core/keys.ts";
import { createApi } from "../../../functions/hall/api.ts";
import { playerItem } from "../../../functions/players/store.ts";
import { DynamoStore } from "../../../functions/store/dynamo-store.ts";
import { Conflict, retryConflicts } from "../../../functions/store/retry.ts";
import { localClient } from "../../../infra/local/dynamodb.ts";
import { playerIdOf } from "../../../shared/names/name.ts";
import { newPlayer } from "../../../shared/players/player.ts";
import { diceHall } from "../../infra/cli/command.ts";
import { GAMES } from "../../support/games.ts";
import { caller, outcome, playerOf, START } from "../../support/hall.ts";

const documents = mockClient(DynamoDBDocumentClient);
const ENDPOINT = "http://127.0.0.1:9";
const token = `${playerIdOf("Ann")}.${"a".repeat(43)}`;
const ann = newPlayer("Ann", readKey(`Bearer ${token}`).hash, START);

const failure = (name, more = {}) => Object.assign(new Error("DynamoDB's own words"), { name, ...more });
const cancelled = (...codes) =>
  failure("TransactionCanceledException", { CancellationReasons: codes.map((Code) => ({ Code })) });

/** Fails with `error` until the clock shows `ms`, and then gives `reply`. */
const failingUntil =
  (ms, error, reply = {}) =>
  async () => {
    if (performance.now() < ms) throw error;
    return reply;
  };

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  documents.reset();
  const item = playerItem(ann);
  documents.on(GetCommand).callsFake(async ({ Key }) => (Key.pk === item.pk ? { Item: item } : {}));
});
afterEach(() => vi.useRealTimers());

/** Moves the clock on until `work` ends. */
async function timed(work) {
  let endedAt: number | undefined;
  const result = work.finally(() => {
    endedAt = performance.now();
  });
  // The clock stands still while a command loads, or the fault would be over before the first call.
  while (endedAt === undefined) await vi.advanceTimersByTimeAsync(vi.getTimerCount() > 0 ? 100 : 0);
  return { result: await result, endedAt };
}

describe("a request", () => {
  async function createMatch(transact) {
    documents.on(TransactWriteCommand).callsFake(transact);
    const logs = [];
    const call = caller(
      createApi({
        games: GAMES,
        store: new DynamoStore(localClient(ENDPOINT), "hall"),
        log: (line) => logs.push(line),
      }),
    );
    const { result, endedAt } = await timed(outcome(playerOf(call, "Ann", token).create({ game: "maxi", bid: 1 })));
    const sent = documents.commandCalls(TransactWriteCommand).map(({ args }) => args[0].input);
    return { result, endedAt, sent, cause: logs[0].cause };
  }

  const PASSING = [
    ["ThrottlingError", cancelled("None", "ThrottlingError")],
    ["ProvisionedThroughputExceeded", cancelled("ProvisionedThroughputExceeded", "None")],
    ["TransactionConflict", cancelled("TransactionConflict", "None")],
    ["TransactionInProgressException", failure("TransactionInProgressException")],
    ["RequestLimitExceeded", failure("RequestLimitExceeded")],
    ["TimeoutError", failure("TimeoutError")],
    ["ECONNREFUSED", failure("Error", { code: "ECONNREFUSED" })],
  ];

  it.each(PASSING)("outlasts four seconds of %s, resending one transaction", async (_, error) => {
    const { result, sent } = await createMatch(failingUntil(4000, error));
    expect(result).toBe("201");
    expect(new Set(sent.map(({ ClientRequestToken }) => ClientRequestToken)).size).toBe(1);
  });

  it.each(PASSING)("uses its time on lasting %s, logs that, and then sends no more", async (name, error) => {
    const { result, endedAt, cause, sent } = await createMatch(failingUntil(Infinity, error));
    expect([result, cause]).toEqual(["503 try_again", `DynamoDB failed: ${name}.`]);
    expect(endedAt).toBeGreaterThan(4000);
    expect(endedAt).toBeLessThanOrEqual(4500);
    await vi.advanceTimersByTimeAsync(60_000);
    expect(documents.commandCalls(TransactWriteCommand)).toHaveLength(sent.length);
  });

  it("logs the throttle when its time runs out during a resend", async () => {
    const transact = vi.fn(() => new Promise(() => {})).mockRejectedValueOnce(cancelled("ThrottlingError"));
    expect(await createMatch(transact)).toMatchObject({ endedAt: 4500, cause: "DynamoDB failed: ThrottlingError." });
  });

  it.each([
    ["500 internal_error", "ValidationError", cancelled("ThrottlingError", "ValidationError")],
    ["500 internal_error", "ValidationError", cancelled("ConditionalCheckFailed", "ValidationError")],
    ["500 internal_error", "ValidationException", failure("ValidationException")],
    ["503 try_again", "ItemCollectionSizeLimitExceeded", cancelled("ItemCollectionSizeLimitExceeded")],
    ["503 try_again", "ResourceNotFoundException", failure("ResourceNotFoundException")],
    ["503 try_again", "UnrecognizedClientException", failure("UnrecognizedClientException")],
    ["503 try_again", "CredentialsProviderError", failure("CredentialsProviderError")],
  ])("answers %s to %s without a retry", async (answer, name, error) => {
    const { result, sent, cause } = await createMatch(failingUntil(Infinity, error));
    expect([result, sent.length, cause]).toEqual([answer, 1, expect.stringContaining(name)]);
  });

  it("reads again after each failed condition, for as long as it has", async () => {
    const { result, sent } = await createMatch(
      failingUntil(4000, cancelled("ThrottlingError", "ConditionalCheckFailed")),
    );
    expect(result).toBe("201");
    const reads = documents.commandCalls(GetCommand).map(({ args }) => args[0].input.Key.sk);
    expect(reads).toEqual(sent.flatMap(() => ["player", "room#main"]));
  });
});

describe("an owner's command", () => {
  const run = (...words) => timed(diceHall([...words, "--dynamodb", ENDPOINT]));

  it("outlasts half a minute of throttled reads", async () => {
    const page = { Items: [playerItem(ann)] };
    documents.onAnyCommand().resolves({});
    documents.on(ScanCommand).callsFake(failingUntil(30_000, failure("ProvisionedThroughputExceededException"), page));
    const { result } = await run("find-match", "0".repeat(12));
    expect(documents.commandCalls(ScanCommand).length).toBeGreaterThan(6);
    expect(result.err).toContain("No match in this hall");
  });

  it.each(["ThrottlingException", "TransactionConflictException", "ConditionalCheckFailedException"])(
    "outlasts half a minute of %s on its write",
    async (name) => {
      documents.on(PutCommand).callsFake(failingUntil(30_000, failure(name)));
      documents.on(QueryCommand).resolves({ Items: [] });
      const { result, endedAt } = await run("reset-key", "Ann");
      expect(result).toMatchObject({ code: 0, out: expect.stringContaining(ann.id) });
      expect(endedAt).toBeGreaterThanOrEqual(30_000);
    },
  );

  it("gives up on a lasting throttle, in DynamoDB's words", async () => {
    documents.on(GetCommand).rejects(failure("ThrottlingException"));
    const { result } = await run("reset-key", "Ann");
    expect(result).toMatchObject({ code: 1, err: expect.stringContaining("DynamoDB's own words") });
  });

  it("does not wait for an address where nothing listens", async () => {
    documents.on(GetCommand).rejects(failure("Error", { code: "ECONNREFUSED" }));
    expect((await run("reset-key", "Ann")).result.code).toBe(1);
    expect(documents.commandCalls(GetCommand)).toHaveLength(6);
  });

  it("does not wait for reads that never agree", async () => {
    const work = vi.fn().mockRejectedValue(new Conflict("The player has been released already."));
    await timed(expect(retryConflicts({}, work)).rejects.toBeInstanceOf(Conflict));
    expect(work).toHaveBeenCalledTimes(10);
  });
});
