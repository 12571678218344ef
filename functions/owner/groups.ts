// Lists that may be larger than memory. Each is a temporary SQLite database, whose file is unlinked at once: it may
// hold live seeds, and must not outlast the process.
import { setImmediate as nextTurn } from "node:timers/promises";
import { DatabaseSync, type StatementSyncInstance } from "@photostructure/sqlite";

const KEYS_IN_A_TURN = 200;

/** JSON values, gathered by key. */
export class Groups<Value> {
  readonly #connection = new DatabaseSync("");
  // Fields, because the library lets a statement be garbage-collected while its iterator is still in use.
  readonly #statements: Record<"add" | "get" | "values" | "entries", StatementSyncInstance>;

  constructor() {
    const connection = this.#connection;
    connection.exec(`
      PRAGMA journal_mode = OFF; CREATE TABLE entries (key TEXT, json TEXT); CREATE INDEX keys ON entries (key); BEGIN`);
    this.#statements = {
      add: connection.prepare("INSERT INTO entries VALUES (?, ?)"),
      get: connection.prepare("SELECT json FROM entries WHERE key = ? ORDER BY rowid"),
      values: connection.prepare("SELECT json FROM entries ORDER BY rowid"),
      // The list is fetched as bytes, outside the JavaScript heap. Exhausting the heap inside the library aborts Node.
      entries: connection.prepare(
        "SELECT key, CAST(group_concat(json ORDER BY rowid) AS BLOB) AS list FROM entries GROUP BY key",
      ),
    };
  }

  add(key: string, value: Value): void {
    try {
      this.#statements.add.run(key, JSON.stringify(value));
    } catch (error) {
      throw new Error(`Cannot write a temporary file (${(error as Error).message}). Make room, or set TMPDIR.`);
    }
  }

  get(key: string): Value[] {
    return this.#statements.get.all(key).map(({ json }) => JSON.parse(json));
  }

  /** All values, in the order in which they were added. */
  *values(): Generator<Value> {
    for (const { json } of this.#statements.values.iterate()) yield JSON.parse(json);
  }

  /** Each key with its values, which keep their order. */
  async *entries(): AsyncGenerator<[string, Value[]]> {
    let count = 0;
    for (const { key, list } of this.#statements.entries.iterate()) {
      yield [key, JSON.parse(`[${new TextDecoder().decode(list)}]`)];
      // The reads block, so let timers and sockets have a turn.
      if (++count % KEYS_IN_A_TURN === 0) await nextTurn();
    }
  }

  close(): void {
    if (this.#connection.isOpen) this.#connection.close();
  }
}
