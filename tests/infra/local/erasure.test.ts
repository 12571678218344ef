import { execFileSync, spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, vi } from "vitest";
import { membersOf, playerItem } from "../../../functions/players/store.ts";
import { withStore } from "../../../infra/cli/connect.ts";
import { openFolder } from "../../../infra/local/folder.ts";
import { SqliteStore } from "../../../infra/local/sqlite/store.ts";
import { newPlayer } from "../../../shared/players/player.ts";
import { nameNumbered, ok, seededBytes } from "../../support/hall.ts";
import { describeWith } from "../../support/optional.ts";
import { newRoom } from "../../support/rooms.ts";
import { diceHall } from "../cli/command.ts";
import { MAIN, openHall } from "./running.ts";
import { scratchFolder } from "./scratch.ts";

/** By another process: closing a file that SQLite has open in this one would drop its locks. */
function filesHolding(folder, texts) {
  const script = `for (const name of fs.readdirSync(".", { recursive: true }))
    if (fs.statSync(name).isFile() && process.argv.slice(1).some((text) => fs.readFileSync(name).includes(text))) console.log(name)`;
  return execFileSync(process.execPath, ["-e", script, "--", ...texts], { cwd: folder, encoding: "utf8" });
}

async function classAtPlay() {
  const data = join(scratchFolder(), "hall");
  const hall = await openHall({ data, sweepEveryMs: 50 });
  const room = await newRoom(hall.call, (await hall.firstOwnerKey()).key);
  const pupils = await room.enrol("Annika", ...Array.from({ length: 20 }, (_, number) => nameNumbered(1000 + number)));
  for (const pupil of pupils) await ok(pupil.leave(await ok(pupil.create({ game: "odd-or-even", bid: 1 }))));
  const traces = pupils.flatMap(({ name, code }) => [name, code]);
  expect(filesHolding(data, ["Annika"])).not.toBe("");
  return { data, room, annika: traces.slice(0, 2), traces };
}

it.each([
  ["the desk", ({ room }) => ok(room.person("Annika", { remove: true }))],
  [
    "the command",
    ({ room, data }) => diceHall(["remove-player", "Annika", "--yes", "--room", room.id, "--data", data]),
  ],
])("leaves no name or card in any file, once %s has removed a player", async (_, remove) => {
  const lesson = await classAtPlay();
  await remove(lesson);
  expect(filesHolding(lesson.data, lesson.annika)).toBe("");
  expect(await lesson.room.board()).toHaveLength(20);
});

it("leaves no name or card of a deleted room", async () => {
  const { data, room, traces } = await classAtPlay();
  await ok(room.post("/delete"));
  expect(filesHolding(data, traces)).toBe("");
});

it("shows a backup one moment, and erases as soon as the backup is done", async () => {
  const { data, room, annika } = await classAtPlay();
  const logBytes = () => statSync(join(data, "sqlite/hall.db-wal")).size;
  const removeMeanwhile = async (store) => {
    await ok(room.person("Annika", { remove: true }));
    // Several sweeps pass, and none writes the database anew.
    const before = logBytes();
    await sleep(500);
    expect(logBytes()).toBeLessThan(before + 50_000);
    return membersOf(store, room.id);
  };
  expect(await withStore({ data }, removeMeanwhile, { snapshot: true })).toHaveLength(21);
  await vi.waitUntil(() => filesHolding(data, annika) === "", { timeout: 60_000 });
  expect(await room.board()).toHaveLength(20);
});

it("leaves no copy of a row that has moved from page to page, as secure_delete would", async () => {
  const data = scratchFolder();
  const database = await openFolder(data);
  const table = new SqliteStore(database);
  const draw = seededBytes("moves");
  const keyOf = (number) => ({ pk: `player#${number}`, sk: "player" });
  const change = () => {
    const [number, length] = [draw(2).readUInt16LE() % 1000, draw(2).readUInt16LE() % 900];
    return table.write([{ item: { ...keyOf(number), format: 3, data: `Name ${number};${"y".repeat(length)}` } }]);
  };
  await Promise.all(Array.from({ length: 12_000 }, change));
  const gone = Array.from({ length: 500 }, (_, half) => 2 * half);
  await Promise.all(gone.map((number) => table.delete(keyOf(number))));
  await table.erase(keyOf(0));
  expect(
    filesHolding(
      data,
      gone.map((number) => `Name ${number};`),
    ),
  ).toBe("");
  database.close();
});

describeWith(
  "prlimit",
  spawnSync("prlimit", ["--version"]).pid,
  "an erasure with no room to write the files anew",
  () => {
    it("says so, and is finished by the next command that has room", async () => {
      const data = scratchFolder();
      const database = await openFolder(data);
      const note = (number) => ({ pk: "hall", sk: `note#${number}`, format: 3, data: `"${"x".repeat(3000)}"` });
      const player = playerItem(newPlayer("Annika", "k".repeat(43), 0));
      await database.fill([player, ...Array.from({ length: 300 }, (_, number) => note(number))]);
      database.close();
      const words = [
        "--fsize=300000",
        process.execPath,
        "--import",
        "tsx",
        MAIN,
        "remove-player",
        "Annika",
        "--yes",
        "--data",
        data,
      ];
      const { status, stderr } = spawnSync("prlimit", words, {
        encoding: "utf8",
        env: { ...process.env, TSX_DISABLE_CACHE: "1" },
      });
      expect([status, stderr]).toEqual([1, expect.stringContaining("What was erased is still in the hall's files")]);
      await diceHall(["host-key", "--data", data]);
      expect(filesHolding(data, ["Annika"])).toBe("");
    });
  },
);
