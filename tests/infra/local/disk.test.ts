import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { afterEach, expect, it, vi } from "vitest";
import { createTableInput } from "../../../functions/store/table.ts";
import { Disk } from "../../../infra/local/disk/disk.ts";
import { numberedFilesIn } from "../../../infra/local/disk/inspect.ts";
import { actionOf, openStorage } from "../../../infra/local/emulator/dynalite.ts";
import { Writer } from "../../../infra/local/emulator/writes.ts";
import { nameNumbered, seededBytes } from "../../support/hall.ts";
import { describeWith } from "../../support/optional.ts";
import { diceHall } from "../cli/command.ts";
import { spawnHall } from "./running.ts";
import { scratchFolder } from "./scratch.ts";

const realBatch = ClassicLevel.prototype._batch;
const put = (key, value = {}) => [{ type: "put", key, value }];
afterEach(() => vi.restoreAllMocks());

it("flushes once for all the writes that wait, and shows none before its flush", async () => {
  const disk = await Disk.open(scratchFolder());
  const batch = vi.spyOn(ClassicLevel.prototype, "_batch");
  const writes = Array.from({ length: 50 }, (_, at) => disk.write(put(`key ${at}`)));
  expect(disk.get("key 49")).toBeUndefined();
  await Promise.all(writes);
  expect(batch.mock.calls.map(([changes, { sync }]) => [changes.length, sync])).toEqual([
    [1, true],
    [49, true],
  ]);
  await disk.close();
});

it.each([1, 2, 3])("keeps all that was acknowledged or read, through failing writes (seed %i)", async (seed) => {
  const path = scratchFolder();
  const draw = seededBytes(seed);
  let disk = await Disk.open(path);
  vi.spyOn(ClassicLevel.prototype, "_batch").mockImplementation(async function (...batch) {
    const [fate, length] = draw(2);
    if (fate >= 60) return realBatch.apply(this, batch);
    // A part of the record reaches the journal, or all of it does and the flush fails, or none does.
    if (fate < 20) appendFileSync(join(path, numberedFilesIn(path, "log").at(-1)), draw(1 + (length % 60)));
    else if (fate < 40) await realBatch.apply(this, batch);
    throw new Error("No space left on device");
  });
  const kept = [];
  const failures = [];
  async function writeMany(writer) {
    for (let turn = 0; turn < 25; turn++) {
      const key = `${writer} ${turn}`;
      await disk
        .writable()
        .then(() => disk.write(put(key, { text: key.repeat(turn * 100) })))
        .then(
          () => kept.push(key),
          ({ code }) => failures.push(code),
        );
      await disk.writable();
      if (disk.get(key)) kept.push(key);
    }
  }
  await Promise.all(["ann", "bob", "cy"].map(writeMany));
  await disk.close();

  disk = await Disk.open(path);
  expect(new Set(failures)).toEqual(new Set(["DISK_FAILURE"]));
  expect(new Set(kept).size).toBeGreaterThan(25);
  expect(kept.filter((key) => !disk.get(key))).toEqual([]);
  await disk.close();
});

it("confirms a resent transaction that reached the journal although its flush failed", async () => {
  const storage = await openStorage(await Disk.open(scratchFolder()));
  await actionOf("createTable")(storage, createTableInput("hall"));
  // dynalite writes the table a second time, to activate it.
  await vi.waitUntil(() => storage.records.get("table~hall").TableStatus === "ACTIVE");
  const writer = new Writer(storage);
  vi.spyOn(ClassicLevel.prototype, "_batch").mockImplementation(async function (changes, options) {
    await realBatch.call(this, changes, options);
    throw new Error("Input/output error");
  });
  const Item = { pk: { S: "ann" }, sk: { S: "player" } };
  const TransactItems = [{ Put: { TableName: "hall", Item, ConditionExpression: "attribute_not_exists(pk)" } }];
  const send = (ClientRequestToken) => writer.transaction({ TransactItems, ClientRequestToken });
  await expect(send("ours")).rejects.toThrow("Input/output error");
  await expect(send("ours")).resolves.toEqual({});
  await expect(send("a rival's")).rejects.toThrow("ConditionalCheckFailed");
  await storage.records.close();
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

    expect((await hall.stop("SIGKILL")).stderr).toMatch(/disk.*too large/i);
    const { code, out } = await diceHall(["export", "--board", "chips", "--data", data]);
    expect([code, out.match(/,(Ann|P[a-j]+),/g).length]).toEqual([0, 101]);
  });
});
