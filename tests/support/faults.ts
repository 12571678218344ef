import { Readable } from "node:stream";
import { createClient } from "../../functions/store/client.ts";
import { Store } from "../../functions/store/store.ts";
import { localClient } from "../../infra/local/client.ts";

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

/**
 * The hall's store with `layer` between the SDK and the wire. It is given each call's operation and input, and `send`,
 * which passes that input (or another) on to the emulator.
 */
export function storeBehind({ endpoint, table }, layer) {
  const wire = localClient(endpoint).config.requestHandler;
  const handle = (request, options) => {
    const input = JSON.parse(typeof request.body === "string" ? request.body : Buffer.from(request.body).toString());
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
      signal: options.abortSignal,
    });
  };
  const credentials = { accessKeyId: "local", secretAccessKey: "local" };
  return new Store(createClient({ endpoint, region: "us-east-1", credentials, requestHandler: { handle } }), table);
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
