import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { afterEach, expect, it, vi } from "vitest";
import { openFolder } from "../../../infra/local/folder.ts";
import { startHall } from "../../../infra/local/hall.ts";
import { readReceipt } from "../../../infra/local/sqlite/files.ts";
import { SqliteStore } from "../../../infra/local/sqlite/store.ts";
import { nameNumbered, ok, outcome, seededBytes } from "../../support/hall.ts";
import { describeWith } from "../../support/optional.ts";
import { diceHall } from "../cli/command.ts";
import { openHall, spawnHall } from "./running.ts";
import { scratchFolder } from "./scratch.ts";

const keyOf = (pk) => ({ pk, sk: "player" });
const put = (pk, data = "") => [{ item: { ...keyOf(pk), format: 3, data }, seen: null }];
afterEach(() => failCommits(() => undefined));

it("flushes once for all the writes that wait, and shows none before its flush", async () => {
  const data = scratchFolder();
  const database = await openFolder(data);
  const table = new SqliteStore(database);
  const writes = Array.from({ length: 50 }, (_, at) => table.write(put(`key ${Math.min(at, 48)}`)));
  expect(await table.get(keyOf("key 0"))).toBeUndefined();
  // The last repeats a key, and fails alone.
  const outcomes = (await Promise.allSettled(writes)).map(({ status }) => status);
  expect(outcomes).toEqual([...Array(49).fill("fulfilled"), "rejected"]);
  expect(readReceipt(join(data, "sqlite"))).toBe(1);
  expect(["hall.synchronous", "fullfsync"].flatMap((name) => database.read(`PRAGMA ${name}`, [])[0])).toEqual([2, 1]);
  database.close();
});

/** How the next commit fails: "before" it reaches the log, "after" that, or not at all. */
const disk = vi.hoisted(() => ({ fate: () => undefined }));

vi.mock("../../../infra/local/sqlite/connection.ts", async (importOriginal) => {
  const real = await importOriginal();
  function failing(statement) {
    const run = () => {
      const fate = disk.fate();
      if (fate !== "before") statement.run();
      if (fate) throw Object.assign(new Error("disk I/O error"), { errcode: 10 });
    };
    return { run, setReturnArrays() {} };
  }
  function connect(...values) {
    const connection = real.connect(...values);
    const prepare = connection.prepare.bind(connection);
    const value = (sql) => (sql === "COMMIT" ? failing(prepare(sql)) : prepare(sql));
    return Object.defineProperty(connection, "prepare", { value });
  }
  return { ...real, connect };
});

function failCommits(fate) {
  disk.fate = fate;
}

it.each([1, 2, 3])("keeps all that was acknowledged or read, through failing writes (seed %i)", async (seed) => {
  const data = scratchFolder();
  const draw = seededBytes(seed);
  let database = await openFolder(data);
  const table = new SqliteStore(database);
  failCommits(() => ["before", "after"][draw(1)[0] % 8]);
  const kept = [];
  const failures = [];
  async function writeMany(writer) {
    for (let turn = 0; turn < 25; turn++) {
      const key = `${writer} ${turn}`;
      await table.write(put(key, key.repeat(turn * 100))).then(
        () => kept.push(key),
        ({ name }) => failures.push(name),
      );
      if (await table.get(keyOf(key))) kept.push(key);
    }
  }
  await Promise.all(["ann", "bob", "cy"].map(writeMany));
  database.close();

  database = await openFolder(data);
  expect(new Set(failures)).toEqual(new Set(["Unavailable"]));
  expect(new Set(kept).size).toBeGreaterThan(25);
  for (const key of kept) expect(await new SqliteStore(database).get(keyOf(key)), key).toBeDefined();
  database.close();
});

it("confirms a repeated request that reached the log although its flush failed", async () => {
  const fates = [];
  failCommits(() => fates.shift());
  const { call } = await openHall({ data: scratchFolder(), log() {} });
  const register = (secret) => outcome(call("POST /api/players", { body: { name: "Ann", secret: secret.repeat(32) } }));
  fates.push("after");
  expect([await register("a"), await register("a"), await register("b")]).toEqual([
    "503 try_again",
    "200",
    "409 name_taken",
  ]);
});

it("waits for another process's write, and is refused no write for it", async () => {
  const data = scratchFolder();
  const hall = await openHall({ data });
  const other = new DatabaseSync(join(data, "sqlite/hall.db"));
  other.exec("BEGIN IMMEDIATE");
  const registering = hall.call("POST /api/players", { body: { name: "Ann" } });
  await ok(hall.call("GET /api/leaderboard"));
  other.close();
  expect(await outcome(registering)).toBe("201");
});

it("refuses a second hall on its folder, but not the owner's commands", async () => {
  const data = scratchFolder();
  const hall = await spawnHall("--data", data);
  await hall.register("Ann");
  await expect(startHall({ data })).rejects.toThrow(`Another hall is using ${data}. Stop it`);
  const token = (await diceHall(["reset-key", "Ann", "--data", data])).out.trim();
  expect(await ok(hall.call("GET /api/me", { token }))).toMatchObject({ name: "Ann" });
  await hall.stop("SIGKILL");
  await (await startHall({ data })).close();
});

it("says so when the folder is a file", async () => {
  const folder = join(scratchFolder(), "notes.txt");
  writeFileSync(folder, "");
  await expect(openFolder(folder)).rejects.toThrow(`${folder}: it is a file, not a folder.`);
});

describeWith("prlimit", spawnSync("prlimit", ["--version"]).pid, "a hall whose files may not grow", () => {
  it("names the disk, goes on reading, recovers, and loses no player", async () => {
    const data = scratchFolder();
    const hall = await spawnHall("--data", data);
    const limitFiles = (bytes) => execFileSync("prlimit", [`--pid=${hall.pid}`, `--fsize=${bytes}:unlimited`]);
    const ann = await hall.register("Ann");
    limitFiles(1);
    expect((await hall.call("POST /api/players", { body: { name: "Refused" } })).status).toBe(503);
    expect((await hall.call("GET /api/me", { token: ann.token })).status).toBe(200);
    limitFiles("unlimited");
    await Promise.all(Array.from({ length: 100 }, (_, number) => hall.register(nameNumbered(number))));

    expect((await hall.stop("SIGKILL")).stderr).toContain("The disk is full or failing");
    const { code, out } = await diceHall(["export", "--board", "chips", "--data", data]);
    expect([code, out.match(/,(Ann|P[a-j]+),/g).length]).toEqual([0, 101]);
  });
});
