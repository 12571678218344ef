import { expect } from "vitest";
import { LEASE_MS } from "../../../functions/core/jobs.ts";
import { createApi, createSocketApi } from "../../../functions/hall/api.ts";
import { sweep } from "../../../functions/hall/sweep.ts";
import { caller } from "../../support/hall.ts";
import { unreliableDynamoDb, unreliableSqlite } from "./databases.ts";
import { unreliableGateway } from "./gateway.ts";

const SOCKETS_FAULTS = ["lostPost", "latePost", "repeatedPost", "failedPost", "hangingPost", "lostDisconnect"];

/** Functions, a database and sockets that misbehave as AWS may. `injected` counts each kind of fault. */
export function unreliableCloud(hall, random) {
  const injected = {};
  const strikes = (fault, chance) => random() < chance && ++injected[fault];
  const gateway = unreliableGateway(strikes);
  const database = (hall.sqlite ? unreliableSqlite : unreliableDynamoDb)(hall, strikes);
  for (const fault of [...database.faults, ...SOCKETS_FAULTS]) injected[fault] = 0;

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
      store: database.storeFor({ isDead: () => dead, die }),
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
    /** Waits for the sockets' messages, and for the lease of any worker that died. */
    async settle() {
      gateway.endHangs();
      await Promise.all(messages);
      hall.clock.now += LEASE_MS;
    },
    /** Asks until it gets an answer. */
    async persist(line, parts?) {
      operations++;
      // The clock stands still, so a request that waited for a dead worker's lease would wait in vain.
      const request = [
        /^POST .*\/(roster|rooms\/\w+\/players|everyone|end)$/.test(line) ? `${line}?wait=0` : line,
        parts,
      ];
      for (let attempt = 1; ; attempt++) {
        const reply = await invoke((warm) => warm.call(...request));
        expect(reply.status, request[0]).not.toBe(500);
        if (reply.status === 202) hall.clock.now += LEASE_MS;
        else if (reply.status < 500) return reply;
        expect(attempt, `${request[0]} keeps failing`).toBeLessThan(50);
      }
    },
    sweep: () => invoke((warm) => warm.sweep()),
  };
}
