import { Readable } from "node:stream";
import { DynamoStore } from "../../functions/store/dynamo-store.ts";
import { localClient } from "../../infra/local/dynamodb.ts";

/** A reply as DynamoDB would send it. */
export const wireReply = (json, statusCode = 200) => ({
  response: {
    statusCode,
    headers: { "content-type": "application/x-amz-json-1.0" },
    body: Readable.from([Buffer.from(JSON.stringify(json))]),
  },
});

export const wireError = (name, more = {}, status = 400) =>
  wireReply({ __type: `com.amazonaws.dynamodb.v20120810#${name}`, ...more }, status);

export const connectionReset = () => Object.assign(new Error("socket hang up"), { code: "ECONNRESET" });

export async function readWire({ response }) {
  return { status: response.statusCode, json: JSON.parse(Buffer.concat(await response.body.toArray()).toString()) };
}

export const UNSIGNED = { sign: async (request) => request };

// One for all stores, so that a function that dies leaves no connections open.
const SOCKETS = localClient("http://127.0.0.1").config.requestHandler;

/**
 * The hall's store with `layer` between the SDK and the wire. It is given each call's operation and input, and `send`,
 * which passes that input (or another) on to the emulator.
 */
export function storeBehind({ endpoint, table, wire = SOCKETS }, layer) {
  const handle = (request, options) => {
    const input = JSON.parse(new TextDecoder().decode(request.body));
    const send = (changed = input) => {
      const body = JSON.stringify(changed);
      return wire.handle(
        { ...request, body, headers: { ...request.headers, "content-length": `${Buffer.byteLength(body)}` } },
        options,
      );
    };
    return layer({
      operation: request.headers["x-amz-target"].split(".")[1],
      input,
      send,
    });
  };
  return new DynamoStore(localClient(endpoint, { signer: UNSIGNED, requestHandler: { handle } }), table);
}

/** Another function on the hall's table, and the list of its DynamoDB calls. */
export function countedFunction(hall) {
  const calls = [];
  const store = storeBehind(hall, ({ operation, input, send }) => {
    calls.push({ operation, input });
    return send();
  });
  return { call: hall.newFunction({ store }), calls, taken: () => calls.splice(0).map(({ operation }) => operation) };
}

/** An item's size as DynamoDB bills it: names and values. Binary values may be bytes or, as on the wire, base64. */
export function itemBytes(item) {
  const valueBytes = ({ S, N, B }) =>
    B ? Buffer.byteLength(B, "base64") : N ? Math.ceil(N.length / 2) + 1 : Buffer.byteLength(S);
  return Object.entries(item).reduce((total, [name, value]) => total + name.length + valueBytes(value), 0);
}
