import { actionOf, type DynamoError, dynamoError, type Input, type Storage } from "./dynalite.ts";
import { Writer } from "./writes.ts";

type Operation = (input: Input) => Promise<object>;

/** Takes a request's `x-amz-target` and its body. */
type Emulator = (target: string, body: string) => Promise<{ status: number; json: object }>;

/** DynamoDB's protocol, for the operations that a hall uses: dynalite's reads, and writes that are atomic. */
export function createEmulator(storage: Storage): Emulator {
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

  async function answer(target: string, body: string): Promise<object> {
    const name = target.replace("DynamoDB_20120810.", "");
    const operation = operations.get(name);
    if (operation) return operation(JSON.parse(body));
    const supported = [...operations.keys()].join(", ");
    throw dynamoError("UnknownOperationException", `The emulator supports ${supported}, but not ${name}`);
  }

  return (target, request) =>
    answer(target, request).then(
      (json) => ({ status: 200, json }),
      ({ statusCode = 500, body, message }: Partial<DynamoError>) => ({
        status: statusCode,
        json: body ?? { __type: "InternalServerError", message },
      }),
    );
}
