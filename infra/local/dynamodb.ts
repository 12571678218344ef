// For `--dynamodb URL`: an emulator that someone else runs.
import { CreateTableCommand, type DynamoDBClientConfig } from "@aws-sdk/client-dynamodb";
import type { DynamoDBDocumentClient } from "@aws-sdk/lib-dynamodb";
import { createClient, DynamoStore } from "../../functions/store/dynamo-store.ts";
import { createTableInput } from "../../functions/store/table.ts";
import type { Storage } from "./storage.ts";

export const LOCAL_TABLE = "dice-hall";

/** A client for an emulator. Every setting is given, so that the SDK never reads the machine's AWS configuration. */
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

/** Says why a call to DynamoDB failed, in words for the hall's owner. */
export function explain(error: NodeJS.ErrnoException): string {
  // The reply was not JSON. Most likely the hall's own address was given in place of its database's.
  if (error instanceof SyntaxError) return "What answers there is not DynamoDB.";
  return error.message || String(error.code);
}

export async function ensureTable(client: DynamoDBDocumentClient, name: string): Promise<void> {
  try {
    // A long timeout, since an emulator is slowest on its first call, and this call is not retried.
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
