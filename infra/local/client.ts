import { CreateTableCommand, type DynamoDBClient, type DynamoDBClientConfig } from "@aws-sdk/client-dynamodb";
import { createClient } from "../../functions/store/client.ts";
import { createTableInput } from "../../functions/store/table.ts";

export const LOCAL_TABLE = "dice-hall";

/** The hall's own database reads no signature, and signing is a tenth of a move. Other emulators ask for one. */
export const UNSIGNED: DynamoDBClientConfig = { signer: { sign: async (request) => request } };

/** A client for an emulator. It is told everything, so it never looks for the machine's AWS settings. */
export function localClient(endpoint: string, config: DynamoDBClientConfig = {}): DynamoDBClient {
  return createClient({
    endpoint,
    region: "us-east-1",
    credentials: { accessKeyId: "local", secretAccessKey: "local" },
    defaultsMode: "standard",
    useFipsEndpoint: false,
    useDualstackEndpoint: false,
    ...config,
  });
}

/** Why a call to DynamoDB failed, for its owner. */
export function explain(error: NodeJS.ErrnoException): string {
  // Most likely the address of the hall was given for that of its database.
  if (error instanceof SyntaxError) return "What answers there is not DynamoDB.";
  return error.message || String(error.code);
}

export async function ensureTable(client: DynamoDBClient, name: string): Promise<void> {
  try {
    // An emulator's first call is its slowest, and this one is not retried.
    await client.send(new CreateTableCommand(createTableInput(name)), { requestTimeout: 30_000 });
  } catch (error) {
    if ((error as Error).name !== "ResourceInUseException") throw error;
  }
}
