import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { readDocument } from "../../../functions/owner/documents.ts";
import { openFolder } from "../../../infra/local/folder.ts";
import { startHall } from "../../../infra/local/hall.ts";
import { dataFilesIn } from "../../../infra/local/leveldb/inspect.ts";
import { faultsOf, itemsIn, salvage } from "../../../infra/local/leveldb/items.ts";
import { ok, playerOf, seededBytes } from "../../support/hall.ts";
import { describeWith } from "../../support/optional.ts";
import { diceHall } from "../cli/command.ts";
import { contentsOf, copyOf, flip, HARMS } from "./harm.ts";
import { MAIN, openHall } from "./running.ts";
import { scratchFolder } from "./scratch.ts";

const fromHere = (path) => fileURLToPath(new URL(path, import.meta.url));
const fixture = (format, name) => fromHere(`../../fixtures/release-${format}/${name}`);
const replies = JSON.parse(readFileSync(fixture(1, "replies.json"), "utf8"));

function documentsIn(backup, format = 3) {
  const lines = backup.trim().split("\n").slice(1, -1);
  return new Set(lines.map((line) => readDocument(JSON.parse(line), format)));
}

function oldFolder(format = 1) {
  const data = copyOf(fixture(format, "hall"));
  return { data, path: join(data, "database") };
}

async function expectMigrated(data, format) {
  const { code, out } = await diceHall(["export", "--data", data]);
  expect([code, documentsIn(out)]).toEqual([
    0,
    documentsIn(readFileSync(fixture(format, "backup.jsonl"), "utf8"), format),
  ]);
  const filled = Object.entries(contentsOf(data)).flatMap(([name, bytes]) => (bytes ? name : []));
  expect(filled.sort()).toEqual(["database", "sqlite/hall.db", "sqlite/receipt"]);
}

it("opens a folder of format 1 whole, and plays on", async () => {
  const { data } = oldFolder();
  const { call } = await openHall({ data, now: () => replies.now });
  for (const { token, me } of replies.players) expect(await ok(call("GET /api/me", { token }))).toMatchObject(me);
  for (const match of replies.matches) expect(await ok(call(`GET /api/matches/${match.id}`))).toMatchObject(match);

  const { id } = replies.matches.find(({ status }) => status === "playing");
  const match = await ok(call(`GET /api/matches/${id}`));
  const { token, me } = replies.players.find(({ me }) => me.name === match.seats[match.turn].name);
  expect((await ok(playerOf(call, me.name, token).move(match))).version).toBe(match.version + 1);
  expect(await diceHall(["audit", "--data", data])).toMatchObject({ code: 0 });
});

describe.each([1, 2])("a folder of format %i", (format) => {
  it("is migrated once by three commands that start together, and its old files go", async () => {
    const { data } = oldFolder(format);
    const commands = [["export", "--board", "chips"], ["export"], ["audit"]];
    const results = await Promise.all(commands.map((words) => diceHall([...words, "--data", data])));
    expect(results).toMatchObject([{ code: 0 }, { code: 0 }, { code: 0 }]);
    await expectMigrated(data, format);
  });

  it("is refused, untouched, with any file flipped, cut or missing", async () => {
    const draw = seededBytes("damage");
    for (const name of dataFilesIn(oldFolder(format).path)) {
      for (const harm of ["remove", "cut", "cut", "cut", "flip", "flip", "flip", "flip"]) {
        const { data, path } = oldFolder(format);
        const { size } = statSync(join(path, name));
        // Without its receipt a folder is whole, and like one of format 1.
        if (harm === "remove" ? name === "RECEIPT" : !size) continue;
        const at = draw(4).readUInt32LE() % size;
        HARMS[harm](join(path, name), at);
        const before = contentsOf(data);
        await expect(openFolder(data), `${harm} ${name} at ${at}`).rejects.toThrow("is damaged or incomplete");
        expect(contentsOf(data)).toEqual(before);
      }
    }
  });
});

describe("a migration that was killed", () => {
  async function migrated() {
    const { data } = oldFolder(2);
    (await openFolder(data)).close();
    return join(data, "sqlite");
  }

  it("while it wrote the draft begins again", async () => {
    const { data } = oldFolder(2);
    mkdirSync(join(data, "sqlite.new"));
    writeFileSync(join(data, "sqlite.new/hall.db"), "half");
    await expectMigrated(data, 2);
  });

  it.each(["sqlite.new", "sqlite"])("with the old files set aside and the new ones in %s goes on", async (name) => {
    const { data, path } = oldFolder(2);
    cpSync(await migrated(), join(data, name), { recursive: true });
    renameSync(path, `${path}.migrated`);
    if (name === "sqlite") rmSync(`${path}.migrated/CURRENT`);
    await expectMigrated(data, 2);
  });

  it("keeps the old files if the new ones have been damaged since, and can migrate them again", async () => {
    const { data, path } = oldFolder(2);
    cpSync(await migrated(), join(data, "sqlite"), { recursive: true });
    renameSync(path, `${path}.migrated`);
    truncateSync(join(data, "sqlite/hall.db"), 20_000);
    await expect(openFolder(data)).rejects.toThrow("To migrate the old files again");
    rmSync(join(data, "sqlite"), { recursive: true });
    await expectMigrated(data, 2);
  });

  it("for real, as each of its steps shows in the folder, loses nothing", async () => {
    for (const sign of ["set-up.lock", "sqlite.new", "sqlite.new/hall.db-wal", "database.migrated", "sqlite"]) {
      const { data } = oldFolder(2);
      const child = spawn(process.execPath, ["--import", "tsx", MAIN, "serve", "--port", "0", "--data", data]);
      const gaveUpAt = Date.now() + 60_000;
      while (![sign, "sqlite"].some((name) => existsSync(join(data, name))) && Date.now() < gaveUpAt);
      child.kill("SIGKILL");
      await once(child, "exit");
      const { out } = await diceHall(["export", "--data", data]);
      expect(documentsIn(out).size, sign).toBe(127);
      expect(readdirSync(data, { recursive: true }).join()).not.toMatch(/\.ldb|MANIFEST/);
    }
  });
});

describeWith("prlimit", spawnSync("prlimit", ["--version"]).pid, "a migration whose files may not grow", () => {
  it.each([1, 40_000])("past %i bytes leaves the old folder as it was, to be migrated later", async (bytes) => {
    const { data } = oldFolder(2);
    const before = contentsOf(data);
    const words = [`--fsize=${bytes}`, process.execPath, "--import", "tsx", MAIN, "host-key", "--data", data];
    const env = { ...process.env, TSX_DISABLE_CACHE: "1" };
    expect(() => execFileSync("prlimit", words, { env, stdio: "pipe" })).toThrow("Cannot keep the hall's data");
    expect(contentsOf(data)).toEqual(before);
    await expectMigrated(data, 2);
  });
});

it("leaves a folder alone while a hall of version 1 has it", async () => {
  const { data, path } = oldFolder(2);
  // The emulator's package brings LevelDB with it.
  const script = `new (require("classic-level").ClassicLevel)(process.argv[1]).open().then(() => console.log("open")); process.stdin.resume()`;
  const holder = spawn(process.execPath, ["-e", script, path]);
  await once(holder.stdout, "data");
  await expect(openFolder(data)).rejects.toThrow("Another hall is using");
  holder.stdin.end();
  await once(holder, "exit");
  await expectMigrated(data, 2);
});

it("does not choose between an old folder and a new one", async () => {
  const { data, path } = oldFolder(2);
  (await openFolder(data)).close();
  rmSync(path);
  cpSync(fixture(1, "hall/database"), path, { recursive: true });
  await expect(openFolder(data)).rejects.toThrow("Move one of them away");
});

it("takes nothing from a file that LevelDB had finished with", () => {
  const { path } = oldFolder(2);
  const whole = itemsIn(path);
  cpSync(fixture(1, "hall/database/000006.log"), join(path, "000006.log"));
  expect([faultsOf(path), itemsIn(path)]).toEqual([[], whole]);
});

it("opens a folder of format 1 whose last write a crash cut short", async () => {
  const { data, path } = oldFolder();
  truncateSync(join(path, "000006.log"), 14 * 4096);
  await expect(openFolder(data).then((database) => database.close())).resolves.toBeUndefined();
});

it("neither serves nor audits an incomplete copy, and exports all of it by force", async () => {
  const { data, path } = oldFolder();
  rmSync(join(path, "CURRENT"));
  const before = contentsOf(data);
  await expect(startHall({ data })).rejects.toThrow("CURRENT is missing.");
  expect(await diceHall(["audit", "--data", data])).toMatchObject({
    code: 1,
    err: expect.stringContaining("export --force"),
  });
  const { code, out, err } = await diceHall(["export", "--force", "--data", data]);
  expect([code, err]).toEqual([0, expect.stringContaining("CURRENT is missing.")]);
  expect(documentsIn(out)).toEqual(documentsIn(readFileSync(fixture(1, "backup.jsonl"), "utf8"), 1));
  expect(contentsOf(data)).toEqual(before);
});

it("does not open empty where an old hall's files have all gone", async () => {
  const data = scratchFolder();
  writeFileSync(join(data, "endpoint"), "");
  await expect(startHall({ data })).rejects.toThrow("its database's files are missing");
});

function expectLossesNamed(whole, { items, losses }) {
  const kept = new Set(items.map((item) => JSON.stringify(item)));
  const changed = whole.items.filter((item) => !kept.has(JSON.stringify(item)));
  for (const { pk, sk } of changed) expect(losses.join()).toContain(`${pk} ${sk}`);
  return changed;
}

it("salvages all but the damaged record of a journal, and names its item", () => {
  const { path } = oldFolder();
  const whole = salvage(path);
  expect(whole.losses).toEqual([]);
  const log = join(path, "000006.log");
  flip(log, readFileSync(log).lastIndexOf('"data"', 30_000));
  expect(faultsOf(path)[0]).toMatch(/^000006.log is damaged in bytes \d+ to \d+/);
  expect(salvage(path).losses[0]).toMatch(/^The item \S+ \S+ (is lost|may be out of date)/);
  expectLossesNamed(whole, salvage(path));
});

it("salvages a sorted file that has lost its footer", () => {
  const { path } = oldFolder();
  const whole = salvage(path);
  const file = join(path, "000005.ldb");
  truncateSync(file, statSync(file).size - 30);
  expect([salvage(path), faultsOf(path)]).toEqual([whole, [expect.stringMatching(/^000005.ldb has/)]]);
});

it("loses only the damaged block of a sorted file, and names what was in it", () => {
  const { path } = oldFolder(2);
  const whole = salvage(path);
  const file = join(path, "000005.ldb");
  flip(file, readFileSync(file).indexOf("item-dice-hall~") + 100);
  const changed = expectLossesNamed(whole, salvage(path));
  expect(changed.length).toBeGreaterThan(0);
  expect(changed.length).toBeLessThan(20);
});
