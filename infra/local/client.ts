import { CreateTableCommand, type DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { createClient } from "../../functions/store/client.ts";
import { createTableInput } from "../../functions/store/table.ts";

export const LOCAL_TABLE = "dice-hall";

/** A client for an emulator. It is told everything, so it never looks for the machine's AWS settings. */
export function localClient(endpoint: string): DynamoDBClient {
  return createClient({
    endpoint,
    region: "us-east-1",
    credentials: { accessKeyId: "local", secretAccessKey: "local" },
    defaultsMode: "standard",
    useFipsEndpoint: false,
    useDualstackEndpoint: false,
  });
}

export async function ensureTable(client: DynamoDBClient, name: string): Promise<void> {
  try {
    // An emulator's first call is its slowest, and this one is not retried.
    await client.send(new CreateTableCommand(createTableInput(name)), { requestTimeout: 30_000 });
  } catch (error) {
    if ((error as Error).name !== "ResourceInUseException") throw error;
  }
}
