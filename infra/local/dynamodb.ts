// For `--dynamodb URL`: an emulator that someone else runs.
import { CreateTableCommand, type DynamoDBClientConfig } from "@aws-sdk/client-dynamodb";
import type { DynamoDBDocumentClient } from "@aws-sdk/lib-dynamodb";
import { createClient, DynamoStore } from "../../functions/store/dynamo-store.ts";
import { createTableInput } from "../../functions/store/table.ts";
import type { Storage } from "./storage.ts";

export const LOCAL_TABLE = "dice-hall";

/** A client for an emulator. It is told everything, so it never looks for the machine's AWS settings. */
export function localClient(endpoint: string, config: DynamoDBClientConfig = {}): DynamoDBDocumentClient {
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

export async function ensureTable(client: DynamoDBDocumentClient, name: string): Promise<void> {
  try {
    // An emulator's first call is its slowest, and this one is not retried.
    await client.send(new CreateTableCommand(createTableInput(name)), { requestTimeout: 30_000 });
  } catch (error) {
    if ((error as Error).name !== "ResourceInUseException") throw error;
  }
}

export async function serveEmulator(endpoint: string): Promise<Storage> {
  const client = localClient(endpoint);
  await ensureTable(client, LOCAL_TABLE).catch((error) => {
    client.destroy();
    throw new Error(`Cannot use the database at ${endpoint}: ${explain(error)}`);
  });
  return { store: new DynamoStore(client, LOCAL_TABLE), close: () => client.destroy() };
}
