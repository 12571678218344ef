import type { IncomingMessage, RequestListener } from "node:http";
import { actionOf, type DynamoError, dynamoError, type Input, type Storage } from "./dynalite.ts";
import { Writer } from "./writes.ts";

type Operation = (input: Input) => Promise<object>;

/** DynamoDB's protocol, for the operations that a hall uses: dynalite's reads, and writes that are atomic. */
export function createEmulator(storage: Storage): RequestListener {
  const writer = new Writer(storage);
  const fromDynalite = (action: string): Operation => actionOf(action).bind(null, storage);
  const operations = new Map<string, Operation>([
    ["CreateTable", fromDynalite("createTable")],
    ["DescribeTable", fromDynalite("describeTable")],
    ["GetItem", fromDynalite("getItem")],
    ["BatchGetItem", fromDynalite("batchGetItem")],
    ["Query", fromDynalite("query")],
    ["Scan", fromDynalite("scan")],
    ["PutItem", (input) => writer.single("Put", input)],
    ["DeleteItem", (input) => writer.single("Delete", input)],
    ["TransactWriteItems", (input) => writer.transaction(input)],
  ]);

  async function answer({ headers }: IncomingMessage, body: string): Promise<object> {
    const name = String(headers["x-amz-target"]).replace("DynamoDB_20120810.", "");
    const operation = operations.get(name);
    if (operation) return operation(JSON.parse(body));
    const supported = [...operations.keys()].join(", ");
    throw dynamoError("UnknownOperationException", `The emulator supports ${supported}, but not ${name}`);
  }

  return (request, response) => {
    const send = (status: number, body: object): void => {
      response.statusCode = status;
      response.setHeader("content-type", "application/x-amz-json-1.0").end(JSON.stringify(body));
    };
    const chunks: Buffer[] = [];
    request.on("data", (chunk) => chunks.push(chunk));
    request.on("end", () =>
      answer(request, Buffer.concat(chunks).toString()).then(
        (output) => send(200, output),
        ({ statusCode = 500, body, message }: Partial<DynamoError>) =>
          send(statusCode, body ?? { __type: "InternalServerError", message }),
      ),
    );
  };
}
