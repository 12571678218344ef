import { expect } from "vitest";
import { createApi, createSocketApi } from "../../../functions/api.ts";
import { sweep } from "../../../functions/sweep.ts";
import { connectionReset, readWire, storeBehind, wireError, wireReply } from "../../support/faults.ts";
import { caller } from "../../support/hall.ts";
import { unreliableGateway } from "./gateway.ts";

/** Functions, a database and sockets that misbehave as AWS may. `injected` counts each kind of fault. */
export function unreliableCloud(hall, random) {
  const injected = {
    conflict: 0,
    throttle: 0,
    lostReply: 0,
    death: 0,
    lag: 0,
    shortPage: 0,
    lostPost: 0,
    latePost: 0,
    repeatedPost: 0,
    failedPost: 0,
    hangingPost: 0,
    lostDisconnect: 0,
  };
  const strikes = (fault, chance) => random() < chance && ++injected[fault];
  const gateway = unreliableGateway(strikes);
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

  function startFunction() {
    let onDeath = () => {};
    let dead = false;
    const die = () => {
      dead = true;
      onDeath();
      return new Promise(() => {});
    };
    const options = {
      ...hall.options,
      sockets: gateway.sockets,
      store: storeBehind(hall, (call) => (dead ? die() : misbehave(call, die))),
    };
    const run = (work) =>
      new Promise((resolve, reject) => {
        onDeath = () => resolve({ status: 502, body: { message: "Internal Server Error" } });
        work().then(resolve, reject);
      });
    return {
      run,
      call: caller(createApi(options)),
      receive: createSocketApi(options),
      sweep: () => sweep(options),
      isDead: () => dead,
    };
  }

  // As on Lambda, a function takes one request at a time, and any warm one may get the next.
  const idle = [];
  async function invoke(work) {
    const warm = idle.splice(Math.floor(random() * idle.length), 1)[0] ?? startFunction();
    const result = await warm.run(() => work(warm));
    if (!warm.isDead()) idle.push(warm);
    return result;
  }

  const messages = [];
  function connect() {
    const socket = gateway.open();
    function route(routeKey, body?) {
      const event = { requestContext: { routeKey, connectionId: socket.id, requestId: socket.id }, body };
      messages.push(invoke((warm) => warm.receive(event)));
    }
    return {
      ...socket,
      send: (message) => route("$default", JSON.stringify(message)),
      close: () => gateway.close(socket) && route("$disconnect"),
    };
  }

  let operations = 0;
  return {
    injected,
    connect,
    /** Requests that were answered, not counting the tries that failed. */
    operations: () => operations,
    /** Waits for the sockets' messages. */
    async settle() {
      gateway.endHangs();
      await Promise.all(messages);
    },
    /** Asks until it gets an answer. */
    async persist(...request) {
      operations++;
      for (let attempt = 1; ; attempt++) {
        const reply = await invoke((warm) => warm.call(...request));
        expect(reply.status, request[0]).not.toBe(500);
        if (reply.status < 500) return reply;
        expect(attempt, `${request[0]} keeps failing`).toBeLessThan(50);
      }
    },
    sweep: () => invoke((warm) => warm.sweep()),
  };
}
