import { createClient, DynamoStore } from "../../functions/store/dynamo-store.ts";
import { COMMAND_TIME_LIMIT_MS, Unavailable } from "../../functions/store/retry.ts";
import type { Store } from "../../functions/store/store.ts";
import { ensureTable, explain, LOCAL_TABLE, localClient } from "../local/dynamodb.ts";
import { readAddress } from "./address.ts";
import type { Flags } from "./call.ts";

// An owner may be far from the table's region, and a page of a scan is up to a megabyte.
const LONG_TIMEOUT = { requestTimeout: 30_000, throwOnRequestTimeout: true };

/**
 * Runs `work` on a deployed table, or on an emulator's. With `create`, an emulator's table is made if it is missing.
 */
export async function withDynamoDb<Result>(
  { table = LOCAL_TABLE, region, dynamodb }: Flags,
  work: (store: Store) => Promise<Result>,
  create = false,
): Promise<Result> {
  const endpoint = dynamodb && readAddress(dynamodb).href;
  const client = endpoint ? localClient(endpoint) : createClient({ region, requestHandler: LONG_TIMEOUT });
  const unusable = (error: Error): Error =>
    new Error(`Cannot use the table ${table}${endpoint ? ` at ${endpoint}` : ""}: ${explain(error)}`);
  try {
    if (endpoint && create) await ensureTable(client, table).catch((error) => Promise.reject(unusable(error)));
    return await work(new DynamoStore(client, table, COMMAND_TIME_LIMIT_MS));
  } catch (error) {
    // The store's error hides DynamoDB's message, to keep it out of logs. At a terminal, the owner needs to see it.
    throw error instanceof Unavailable && error.cause ? unusable(error.cause as Error) : error;
  } finally {
    client.destroy();
  }
}
