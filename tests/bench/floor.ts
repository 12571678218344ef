// The least that a stored move can cost: one conditional PutItem, with the hall's own client, emulator and table.
import { createServer } from "node:http";
import { PutItemCommand } from "@aws-sdk/client-dynamodb";
import { ensureTable, LOCAL_TABLE, localClient, UNSIGNED } from "../../infra/local/client.ts";
import { openDatabase } from "../../infra/local/database.ts";

const client = localClient((await openDatabase({ folder: process.argv[2], flush: false })).endpoint, UNSIGNED);
await ensureTable(client, LOCAL_TABLE);

const server = createServer((request, response) => {
  let text = "";
  request.on("data", (chunk) => {
    text += chunk;
  });
  request.on("end", async () => {
    const { id, version } = JSON.parse(text);
    const put = new PutItemCommand({
      TableName: LOCAL_TABLE,
      Item: { pk: { S: id }, sk: { S: "match" }, version: { N: `${version + 1}` } },
      ConditionExpression: version ? "version = :seen" : "attribute_not_exists(pk)",
      ExpressionAttributeValues: version ? { ":seen": { N: `${version}` } } : undefined,
    });
    await client.send(put);
    response.end(JSON.stringify({ id, version: version + 1 }));
  });
});
server.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}`));
// A profile is written only on an orderly exit.
process.on("SIGTERM", () => process.exit());
