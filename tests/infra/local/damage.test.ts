import { copyFileSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { describe, expect, it } from "vitest";
import { openFolder } from "../../../infra/local/folder.ts";
import { startHall } from "../../../infra/local/hall.ts";
import { salvage } from "../../../infra/local/sqlite/salvage.ts";
import { SqliteStore } from "../../../infra/local/sqlite/store.ts";
import { nameNumbered, ok, outcome, seededBytes } from "../../support/hall.ts";
import { deskOf } from "../../support/rooms.ts";
import { diceHall } from "../cli/command.ts";
import { contentsOf, copyOf, flip, HARMS } from "./harm.ts";
import { openHall, spawnHall } from "./running.ts";
import { scratchFolder } from "./scratch.ts";

const fileIn = (data, name) => join(data, "sqlite", name);
const PLAYERS = 300;

function player(number, version) {
  const [pk, data] = [`player#${1000 + number}`, `number ${number}, version ${version}, ${"x".repeat(300)}`];
  return { pk, sk: "player", format: 3, version, data, board: "chips", standing: `${version}.${pk}` };
}

async function everythingIn(data) {
  const database = await openFolder(data);
  try {
    const table = new SqliteStore(database);
    return [await table.query({ index: "boards", partition: "chips" }), await Readable.from(table.scan()).toArray()];
  } finally {
    database.close();
  }
}

/** A folder that was closed, and the same with twenty later commits in its log, as a kill leaves it. */
async function folders() {
  const data = scratchFolder();
  const first = await openFolder(data);
  await first.fill(Array.from({ length: PLAYERS }, (_, number) => player(number, 1)));
  first.close();
  const closed = copyOf(data);
  const database = await openFolder(data);
  const receipts = [];
  for (let number = 0; number < 20; number++) {
    await new SqliteStore(database).write([{ item: player(number * 15, 2) }, { item: player(number * 15 + 1, 2) }]);
    receipts.push(readFileSync(fileIn(data, "receipt")));
  }
  const killed = copyOf(data);
  database.close();
  return { closed, killed, later: data, receipts };
}

it.each([
  ["closed", ["hall.db", "receipt"]],
  ["killed", ["hall.db", "hall.db-wal", "receipt"]],
])(
  "refuses, untouched, a %s folder with any file flipped, cut or missing, or else has all of it",
  async (kind, names) => {
    const original = (await folders())[kind];
    const whole = await everythingIn(copyOf(original));
    const draw = seededBytes("damage");
    for (const name of names) {
      let refused = 0;
      const harms = ["remove", ...Array(6).fill("cut"), ...Array(40).fill("flip")];
      for (const harm of harms) {
        const data = copyOf(original);
        const at = draw(4).readUInt32LE() % statSync(fileIn(data, name)).size;
        HARMS[harm](fileIn(data, name), at);
        const before = contentsOf(data);
        const found = await everythingIn(data).catch((error) => error);
        // A byte of a page's free space means nothing, and neither does one of a page that the log replaces.
        if (name === "hall.db" && harm === "flip" && !(found instanceof Error)) expect(found).toEqual(whole);
        else {
          expect(found.message, `${harm} ${name} at ${at}`).toMatch(/damaged or incomplete.*\n(hall\.db|receipt)/);
          expect(contentsOf(data)).toEqual(before);
          refused++;
        }
      }
      expect(refused).toBeGreaterThan(harms.length / 4);
    }
  },
);

it("refuses a copy whose files are of different moments", async () => {
  const { closed, later } = await folders();
  const [older, newer] = [closed, later].map((data) => readFileSync(fileIn(data, "hall.db")));
  const page = Math.floor(older.indexOf("number 15, version 1") / 4096) * 4096;
  older.copy(newer, page, page, page + 4096);
  writeFileSync(fileIn(later, "hall.db"), newer);
  await expect(openFolder(later)).rejects.toThrow("lacks some items, or has old versions");
  copyFileSync(fileIn(later, "receipt"), fileIn(closed, "receipt"));
  await expect(openFolder(closed)).rejects.toThrow("the last 20 acknowledged changes cannot be read");
});

it("undoes a transaction whose end a crash cut off, in the table and its index", async () => {
  const { killed, receipts } = await folders();
  const log = fileIn(killed, "hall.db-wal");
  truncateSync(log, statSync(log).size - 10);
  await expect(openFolder(killed)).rejects.toThrow("the last 1 acknowledged");
  // A crash in the middle of the write would have come before its receipt.
  writeFileSync(fileIn(killed, "receipt"), receipts.at(-2));
  const [board, items] = await everythingIn(killed);
  expect(items.filter(({ version }) => version === 2)).toHaveLength(38);
  expect(board.filter(({ standing }) => standing.startsWith("2"))).toHaveLength(38);
});

it("does not open empty where a hall's files have all gone", async () => {
  const { closed } = await folders();
  rmSync(join(closed, "sqlite"), { recursive: true });
  await expect(startHall({ data: closed })).rejects.toThrow("hall.db is missing.");
  expect(await diceHall(["export", "--force", "--data", closed])).toMatchObject({ code: 1, out: "" });
});

describe("salvaging", () => {
  const salvaged = (data) => salvage(join(data, "sqlite"));
  const flipAt = (data, name, text) => flip(fileIn(data, name), readFileSync(fileIn(data, name)).lastIndexOf(text));

  it("keeps all but the damaged item of a log, where SQLite would drop the rest, and names it", async () => {
    const { killed } = await folders();
    flipAt(killed, "hall.db-wal", "number 30, version 2");
    const { items, losses } = salvaged(killed);
    expect(losses).toEqual(["The item player#1030 player is lost."]);
    expect([items.length, items.filter(({ version }) => version === 2).length]).toEqual([PLAYERS - 1, 39]);
  });

  it("keeps all of a file that has lost its header", async () => {
    const { closed } = await folders();
    writeFileSync(fileIn(closed, "hall.db"), readFileSync(fileIn(closed, "hall.db")).fill(0, 0, 4096));
    expect(salvaged(closed)).toMatchObject({ items: { length: PLAYERS }, losses: [] });
  });

  it("loses only a damaged page, and names what was in it", async () => {
    const { closed } = await folders();
    const bytes = readFileSync(fileIn(closed, "hall.db"));
    const page = Math.floor(bytes.indexOf("number 150, ") / 4096) * 4096;
    writeFileSync(fileIn(closed, "hall.db"), bytes.fill(0, page, page + 4096));
    const { items, losses } = salvaged(closed);
    expect(losses).toContain("The item player#1150 player is lost.");
    expect([items.length + losses.length, losses.length < 15]).toEqual([PLAYERS, true]);
  });

  it("keeps the first part of a file that was cut", async () => {
    const { closed } = await folders();
    truncateSync(fileIn(closed, "hall.db"), Math.floor(statSync(fileIn(closed, "hall.db")).size * 0.7));
    expect(salvaged(closed).items.length).toBeGreaterThan(PLAYERS / 2);
  });

  it("is what export --force does with an incomplete copy, which is neither served nor audited", async () => {
    const source = scratchFolder();
    const hall = await spawnHall("--data", source);
    for (const name of ["Ann", "Bob"]) await hall.register(name);
    await hall.stop("SIGKILL");
    const whole = (await diceHall(["export", "--data", copyOf(source)])).out;
    rmSync(fileIn(source, "receipt"));
    const before = contentsOf(source);
    await expect(startHall({ data: source })).rejects.toThrow("receipt is missing.");
    expect((await diceHall(["audit", "--data", source])).err).toContain("export --force");
    const rescue = await diceHall(["export", "--force", "--data", source]);
    expect(rescue).toMatchObject({ code: 0, out: whole, err: expect.stringContaining("receipt is missing.") });
    expect(contentsOf(source)).toEqual(before);
  });
});

describe("under a running hall", () => {
  async function running() {
    const [data, logs] = [scratchFolder(), []];
    const hall = await openHall({ data, log: (line) => logs.push(line) });
    const register = (name) => outcome(hall.call("POST /api/players", { body: { name } }));
    return { data, hall, register, causes: () => logs.map(({ cause }) => cause).join() };
  }

  it("a changed byte is never served", async () => {
    const { data, hall, causes } = await running();
    await hall.register("Ann");
    const main = deskOf(hall.call, { id: "main" }, (await hall.firstOwnerKey()).key);
    await ok(main.person("Ann", { give: 123_356 }));
    // A command's write has the hall read its pages from the files again.
    await diceHall(["host-key", "--data", data]);
    for (const file of ["hall.db", "hall.db-wal"].map((name) => fileIn(data, name)))
      writeFileSync(file, readFileSync(file, "latin1").replaceAll("123456", "193456"), "latin1");
    for (const path of ["leaderboard", "players/Ann"])
      expect(await outcome(hall.call(`GET /api/${path}`))).toBe("500 internal_error");
    expect(causes()).toContain("an item fails its checksum");
  });

  it("a command is refused once the log's index has gone, and a backup leaves the log alone", async () => {
    const data = scratchFolder();
    const hall = await spawnHall("--data", data);
    const token = /host-main\.\S+/.exec(hall.said.join("\n"))[0];
    await hall.register("Ann");
    rmSync(fileIn(data, "hall.db-shm"));
    expect((await diceHall(["reset-key", "Ann", "--data", data])).err).toContain("Restart the hall");
    rmSync(fileIn(data, "hall.db"));
    const before = contentsOf(data);
    expect((await hall.call("GET /api/backup", { token })).body.detail).toMatch(/^No backup was made.*export --force/);
    expect(contentsOf(data)).toEqual(before);
  });

  it("a deleted log stops all writes, and what it held is saved", async () => {
    const data = scratchFolder();
    const hall = await spawnHall("--data", data);
    for (let number = 0; number < 5; number++) await hall.register(nameNumbered(number));
    rmSync(fileIn(data, "hall.db-wal"));
    for (const name of ["Late", "Later"])
      expect(await outcome(hall.call("POST /api/players", { body: { name } }))).toBe("503 try_again");
    expect((await ok(hall.call("GET /api/leaderboard"))).entries).toHaveLength(5);
    expect((await hall.stop("SIGKILL")).stderr).toContain("hall.db-wal was deleted");
    expect((await diceHall(["audit", "--data", data])).out).toContain("5 players and 0 matches: no faults");
  });

  it.each([
    ["hall.db-wal", "cut", "hall.db-wal was cut short"],
    ["hall.db", "remove", "hall.db was deleted"],
    ["hall.db", "cut", "hall.db was cut short"],
    ["hall.db-shm", "remove", "hall.db-shm was deleted"],
  ])("no write is acknowledged once %s is harmed by a %s", async (name, harm, said) => {
    const { data, register, causes } = await running();
    for (const each of ["Ann", "Bob"]) expect(await register(each)).toBe("201");
    HARMS[harm](fileIn(data, name), 5000);
    expect(await register("Late")).toBe("503 try_again");
    expect(causes()).toContain(said);
  });
});
