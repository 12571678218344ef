import type { CreateTableCommandInput } from "@aws-sdk/client-dynamodb";

/** The one definition behind the CDK's table and an emulator's. Every key is a string. */
export const TABLE = {
  partitionKey: "pk",
  sortKey: "sk",
  // A move changes no attribute that an index holds, so it pays for no write to either.
  indexes: {
    boards: { partitionKey: "board", sortKey: "standing", projected: ["format", "entry"] },
    open: { partitionKey: "queue", sortKey: "due", projected: [] },
  },
} as const;

export function createTableInput(tableName: string): CreateTableCommandInput {
  const keyed = [TABLE, ...Object.values(TABLE.indexes)];
  const keySchema = ({ partitionKey, sortKey }: (typeof keyed)[number]): CreateTableCommandInput["KeySchema"] => [
    { AttributeName: partitionKey, KeyType: "HASH" },
    { AttributeName: sortKey, KeyType: "RANGE" },
  ];
  return {
    TableName: tableName,
    BillingMode: "PAY_PER_REQUEST",
    AttributeDefinitions: keyed
      .flatMap(({ partitionKey, sortKey }) => [partitionKey, sortKey])
      .map((name) => ({ AttributeName: name, AttributeType: "S" })),
    KeySchema: keySchema(TABLE),
    GlobalSecondaryIndexes: Object.entries(TABLE.indexes).map(([name, index]) => ({
      IndexName: name,
      KeySchema: keySchema(index),
      Projection: index.projected.length
        ? { ProjectionType: "INCLUDE", NonKeyAttributes: [...index.projected] }
        : { ProjectionType: "KEYS_ONLY" },
    })),
  };
}
