import { cpSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { readDocument } from "../../../functions/owner/documents.ts";
import { LOCAL_TABLE } from "../../../infra/local/client.ts";
import { Disk } from "../../../infra/local/disk/disk.ts";
import { dataFilesIn, numberedFilesIn } from "../../../infra/local/disk/inspect.ts";
import { salvage } from "../../../infra/local/disk/salvage.ts";
import { startHall } from "../../../infra/local/hall.ts";
import { ok, playerOf, seededBytes } from "../../support/hall.ts";
import { diceHall } from "../cli/command.ts";
import { openHall } from "./running.ts";
import { scratchFolder } from "./scratch.ts";

const RELEASE = fileURLToPath(new URL("../../fixtures/release-1", import.meta.url));
const replies = JSON.parse(readFileSync(join(RELEASE, "replies.json"), "utf8"));
const documentsIn = (text) => text.split("\n").filter((line) => /^\{"kind":"(player|history|match)"/.test(line));
const BACKUP = documentsIn(readFileSync(join(RELEASE, "backup.jsonl"), "utf8"));

function copyOf(folder = join(RELEASE, "hall")) {
  const data = scratchFolder();
  cpSync(folder, data, { recursive: true });
  return { data, path: join(data, "database") };
}

function contentsOf(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(folder, name), "base64")]));
}

function flip(file, at) {
  const bytes = readFileSync(file);
  bytes[at] ^= 0x20;
  writeFileSync(file, bytes);
}

const HARMS = { flip, cut: truncateSync, remove: (file) => rmSync(file) };

it("opens the folder of the first release whole, and plays on", async () => {
  const { data } = copyOf();
  const { call } = await openHall({ data, now: () => replies.now });
  for (const { token, me } of replies.players) expect(await ok(call("GET /api/me", { token }))).toMatchObject(me);
  for (const match of replies.matches) expect(await ok(call(`GET /api/matches/${match.id}`))).toMatchObject(match);

  const { id } = replies.matches.find(({ status }) => status === "playing");
  const match = await ok(call(`GET /api/matches/${id}`));
  const { token, me } = replies.players.find(({ me }) => me.name === match.seats[match.turn].name);
  expect((await ok(playerOf(call, me.name, token).move(match))).version).toBe(match.version + 1);
  expect(await diceHall(["audit", "--data", data])).toMatchObject({ code: 0 });
});

it("serves two exports and an audit at once on a stopped folder", async () => {
  const { data } = copyOf();
  const commands = [["export", "--board", "chips"], ["export"], ["audit"]];
  const results = await Promise.all(commands.map((words) => diceHall([...words, "--data", data])));
  expect(results).toMatchObject([{ code: 0 }, { code: 0 }, { code: 0 }]);
  expect(documentsIn(results[1].out)).toHaveLength(BACKUP.length);
});

async function writtenSince() {
  const { data, path } = copyOf();
  const disk = await Disk.open(path);
  for (let at = 0; at < 20; at++) await disk.write([{ type: "put", key: `${at}`, value: { text: "x".repeat(3000) } }]);
  await disk.close();
  return data;
}

it.each([
  ["of the first release", () => undefined],
  ["written since", writtenSince],
])("refuses, untouched, a folder %s with any file flipped, cut or missing", async (_, make) => {
  const original = await make();
  const draw = seededBytes("damage");
  for (const name of dataFilesIn(copyOf(original).path)) {
    for (const harm of ["remove", "cut", "cut", "cut", "flip", "flip", "flip", "flip"]) {
      // Without its receipt a folder is whole, and like one of the first release.
      if (harm === "remove" && name === "RECEIPT") continue;
      const { data, path } = copyOf(original);
      const at = draw(4).readUInt32LE() % statSync(join(path, name)).size;
      HARMS[harm](join(path, name), at);
      const before = contentsOf(data);
      await expect(Disk.open(path), `${harm} ${name} at ${at}`).rejects.toMatchObject({ code: "DAMAGED" });
      expect(contentsOf(data)).toEqual(before);
    }
  }
});

it("opens a folder of the first release whose last write a crash cut short", async () => {
  const { path } = copyOf();
  truncateSync(join(path, "000006.log"), 14 * 4096);
  await expect(Disk.open(path).then((disk) => disk.close())).resolves.toBeUndefined();
});

it("neither serves nor audits an incomplete copy, and exports all of it by force", async () => {
  const { data, path } = copyOf();
  rmSync(join(path, "CURRENT"));
  const before = contentsOf(data);
  await expect(startHall({ data })).rejects.toThrow("CURRENT is missing.");
  expect(await diceHall(["audit", "--data", data])).toMatchObject({
    code: 1,
    err: expect.stringContaining("export --force"),
  });
  const { code, out, err } = await diceHall(["export", "--force", "--format", "jsonl", "--data", data]);
  expect([code, err]).toEqual([0, expect.stringContaining("CURRENT is missing.")]);
  const released = BACKUP.map((line) => readDocument(JSON.parse(line), 1));
  expect(new Set(documentsIn(out).map((line) => JSON.parse(line)))).toEqual(new Set(released));
  expect(contentsOf(data)).toEqual(before);
});

it("does not open empty where a hall's files have all gone", async () => {
  const data = scratchFolder();
  writeFileSync(join(data, "endpoint"), "");
  await expect(startHall({ data })).rejects.toThrow("its database's files are missing");
});

it("salvages all but the damaged record of a journal, and names its item", () => {
  const { path } = copyOf();
  const whole = salvage(path, LOCAL_TABLE);
  expect(whole.losses).toEqual([]);
  const log = join(path, "000006.log");
  flip(log, readFileSync(log).lastIndexOf('"data"', 30_000));
  const { items, losses } = salvage(path, LOCAL_TABLE);
  expect(losses[0]).toMatch(/^000006.log is damaged in bytes \d+ to \d+/);
  expect(losses[1]).toMatch(/^The item \S+ \S+ (is lost|may be out of date)/);
  const kept = new Set(items.map((item) => JSON.stringify(item)));
  const changed = whole.items.filter((item) => !kept.has(JSON.stringify(item)));
  for (const { pk, sk } of changed) expect(losses.join()).toContain(`${pk.S} ${sk.S}`);
});

it("salvages a sorted file that has lost its footer", () => {
  const { path } = copyOf();
  const whole = salvage(path, LOCAL_TABLE);
  const file = join(path, "000005.ldb");
  truncateSync(file, statSync(file).size - 30);
  expect(salvage(path, LOCAL_TABLE)).toEqual({
    items: whole.items,
    losses: [expect.stringMatching(/^000005.ldb has/)],
  });
});

it("loses only the damaged block of a sorted file, and names the players that were in it", async () => {
  const path = scratchFolder();
  const players = Array.from({ length: 500 }, (_, at) => ({ pk: { S: `player#${1000 + at}` }, sk: { S: "player" } }));
  const disk = await Disk.open(path);
  for (const prefix of ["item-hall", "index-global~hall~boards"]) {
    await disk.write(players.map((value) => ({ type: "put", key: `${prefix}~${value.pk.S}`, value })));
  }
  await disk.close();
  // Opening moves the journal into a sorted file, where the items come after the index.
  await (await Disk.open(path)).close();
  const file = join(path, numberedFilesIn(path, "ldb")[0]);
  flip(file, Math.floor(statSync(file).size * 0.6));

  const { items, losses } = salvage(path, "hall");
  const lost = players.filter(({ pk }) => !items.some((item) => item.pk.S === pk.S));
  expect(lost.length).toBeGreaterThan(0);
  expect(lost.length).toBeLessThan(100);
  expect(losses).toEqual(expect.arrayContaining(lost.map(({ pk }) => `The item ${pk.S} player is lost.`)));
});
