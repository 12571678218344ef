import { setImmediate as nextTurn } from "node:timers/promises";
import { Unavailable } from "../../../functions/store/retry.ts";
import { connectionReset, readWire, storeBehind, wireError, wireReply } from "../../support/faults.ts";

// Databases that misbehave. Each names its `faults`, and gives a store for a function that may `die` at any call.

export function unreliableDynamoDb(hall, strikes) {
  const earlierReplies = new Map();
  const cancelled = (Code) =>
    wireError("TransactionCanceledException", { CancellationReasons: [{ Code: "None" }, { Code }] });

  async function misbehave({ operation, input, send }, die) {
    const isTransaction = operation === "TransactWriteItems";
    const isWrite = isTransaction || operation === "PutItem";
    if (strikes("death", 0.01)) return die();
    if (isWrite && strikes("conflict", 0.05))
      return isTransaction ? cancelled("TransactionConflict") : wireError("TransactionConflictException");
    if (strikes("throttle", 0.03))
      return isTransaction ? cancelled("ThrottlingError") : wireError("ProvisionedThroughputExceededException");

    const asked = JSON.stringify(input);
    const mayLag = !isWrite && !input.ConsistentRead;
    if (mayLag && earlierReplies.has(asked) && strikes("lag", 0.5)) return wireReply(earlierReplies.get(asked));
    const short = operation === "Query" && input.Limit > 1 && strikes("shortPage", 0.5);
    const { status, json } = await readWire(await send(short ? { ...input, Limit: 1 } : input));
    if (mayLag) earlierReplies.set(asked, json);

    if (isWrite && strikes("death", 0.02)) return die();
    if (isWrite && strikes("lostReply", 0.05)) throw connectionReset();
    return wireReply(json, status);
  }

  return {
    faults: ["conflict", "throttle", "lostReply", "death", "lag", "shortPage"],
    storeFor: ({ isDead, die }) => storeBehind(hall, (call) => (isDead() ? die() : misbehave(call, die))),
  };
}

/** A failing disk refuses a write, or fails its flush and has it all the same. */
export function unreliableSqlite({ sqlite }, strikes) {
  function failing(table, life) {
    const misbehaving =
      (name, isWrite) =>
      async (...values) => {
        // A read never waits, so other requests would otherwise not come between it and the next call.
        await nextTurn();
        if (life.isDead() || strikes("death", 0.01)) return life.die();
        if (isWrite && strikes("failedWrite", 0.05)) throw new Unavailable("The disk is full.");
        const answer = await table[name](...values);
        if (isWrite && strikes("death", 0.02)) return life.die();
        if (isWrite && strikes("failedFlush", 0.05)) throw new Unavailable("The disk failed.");
        return answer;
      };
    return {
      ...Object.fromEntries(["get", "query", "count"].map((name) => [name, misbehaving(name, false)])),
      ...Object.fromEntries(["write", "delete", "move", "erase"].map((name) => [name, misbehaving(name, true)])),
      scan: (after) => table.scan(after),
      until: (deadline) => failing(table.until(deadline), life),
      deadline: table.deadline,
      mostPlainBytes: table.mostPlainBytes,
    };
  }
  return { faults: ["failedWrite", "failedFlush", "death"], storeFor: (life) => failing(sqlite, life) };
}
