import { DynamoDBClient, type DynamoDBClientConfig } from "@aws-sdk/client-dynamodb";

export function createClient(config: DynamoDBClientConfig = {}): DynamoDBClient {
  return new DynamoDBClient({
    // `Database` does the retrying: the SDK's own skips transaction conflicts, and can wait longer than a request may.
    maxAttempts: 1,
    cacheMiddleware: true,
    requestHandler: { requestTimeout: 2000, throwOnRequestTimeout: true },
    ...config,
  });
}
