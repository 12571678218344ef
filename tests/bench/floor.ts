// The least that a stored move can cost: a bare handler with one flushed, conditional SQLite write of a tiny row.
import { createServer } from "node:http";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";

const database = new DatabaseSync(join(process.argv[2], "floor.db"));
database.exec(`
  PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
  CREATE TABLE matches (id TEXT PRIMARY KEY, version INTEGER)`);
const write = database.prepare(
  "INSERT INTO matches VALUES (?, 1) ON CONFLICT DO UPDATE SET version = version + 1 WHERE version = ?",
);

const server = createServer((request, response) => {
  let text = "";
  request.on("data", (chunk) => {
    text += chunk;
  });
  request.on("end", () => {
    const { id, version } = JSON.parse(text);
    response.statusCode = write.run(id, version).changes ? 200 : 409;
    response.end(JSON.stringify({ id, version: version + 1 }));
  });
});
server.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}`));
// A profile is written only on an orderly exit.
process.on("SIGTERM", () => {
  database.close();
  process.exit();
});
