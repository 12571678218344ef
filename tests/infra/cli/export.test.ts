import { spawnSync } from "node:child_process";
import {
  chmodSync,
  closeSync,
  cpSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { findMatch } from "../../../functions/matches/store.ts";
import * as documents from "../../../functions/owner/documents.ts";
import { restoreDocument } from "../../../functions/owner/documents.ts";
import { findPlayer } from "../../../functions/players/store.ts";
import { ROOT } from "../../../infra/core/root.ts";
import { csvRow } from "../../../shared/core/csv.ts";
import { playerIdOf } from "../../../shared/names/name.ts";
import { newPlayer } from "../../../shared/players/player.ts";
import { ok, useHalls } from "../../support/hall.ts";
import { withRoom } from "../../support/rooms.ts";
import { save } from "../../support/store.ts";
import { scratchFolder } from "../local/scratch.ts";
import { at, diceHall, populate } from "./command.ts";

const newHall = useHalls();

it("writes each leaderboard as the API gives it, in a form that Excel reads", async () => {
  const hall = await newHall();
  await populate(hall);
  const headers = { chips: "rank,name,chips,gamesPlayed,gamesWon", "maxi-wins": "rank,name,gamesPlayed,gamesWon" };
  for (const [board, header] of Object.entries(headers)) {
    const { entries } = await ok(hall.call(`GET /api/leaderboard?board=${board}`));
    const rows = entries.map((entry) => header.split(",").map((column) => entry[column]));
    expect(rows.length).toBeGreaterThan(2);
    const { out } = await diceHall(["export", "--board", board.toUpperCase(), ...at(hall)]);
    expect(out).toBe(`\ufeff${[header, ...rows].join("\r\n")}\r\n`);
  }
});

it.each([
  ["chips", "chips,gamesPlayed,gamesWon"],
  ["bunco-wins", "gamesPlayed,gamesWon"],
  ["wins", "gamesPlayed,gamesWon"],
  ["yacht-best", "score"],
  ["treasure-hunt-score", "score"],
  ["treasure-hunt-time-easy", "milliseconds"],
])("gives %s its columns while nobody is on it", async (board, figures) => {
  const { out } = await diceHall(["export", "--board", board, ...at(await newHall())]);
  expect(out).toBe(`\ufeffrank,name,${figures}\r\n`);
});

it("writes the board of wins for a room without betting", async () => {
  const { hall, room } = await withRoom(await newHall(), { rules: { betting: false } });
  const [ann] = await room.enrol("Ann");
  const { winners } = await hall.playOut(await ok(ann.create({ game: "odd-or-even" })), [ann]);
  const { out } = await diceHall(["export", "--format", "csv", "--room", room.id, ...at(hall)]);
  expect(out).toBe(`\ufeffrank,name,gamesPlayed,gamesWon\r\n1,Ann,1,${winners.length}\r\n`);
});

it("ranks on across its pages", async () => {
  const hall = await newHall();
  const names = Array.from({ length: 1100 }, (_, number) => `Player ${number}`);
  const updates = names.map((name, number) => ({ before: null, after: newPlayer(name, "hash", number) }));
  while (updates.length) await save(hall.store, updates.splice(0, 100));
  const { out } = await diceHall(["export", "--format", "csv", ...at(hall)]);
  expect(out.split("\r\n").slice(1, -1)).toEqual(names.map((name, number) => `${number + 1},${name},100,0,0`));
});

it.each([
  ["=1+1", "'=1+1"],
  ["+A1", "'+A1"],
  ["-A1", "'-A1"],
  [" @SUM(A1)", "' @SUM(A1)"],
  ['=IF(A1,"x")', '"\'=IF(A1,""x"")"'],
  ["a;=A1", '"a;=A1"'],
  ["Anne-Marie O'Neil", "Anne-Marie O'Neil"],
])("keeps %j text in a spreadsheet", (name, cell) => {
  expect(csvRow([1, name])).toBe(`1,${cell}\r\n`);
});

it("writes numbers as numbers, negative ones too", () => {
  expect(csvRow([-5, 0, 1.5, "", "-5"])).toBe("-5,0,1.5,,'-5\r\n");
});

it("writes all data as ASCII, to a file that only its owner can read", async () => {
  const hall = await newHall();
  const { players } = await populate(hall);
  const file = join(scratchFolder(), "hall.jsonl");
  expect((await diceHall(["export", "--out", file, ...at(hall)])).err).toBe(
    `Wrote 4 players and 5 matches to ${file}.\n`,
  );
  const text = readFileSync(file, "utf8");
  expect(text).toMatch(/^[ -~\n]+$/);
  for (const { token } of players) expect(text).not.toContain(token);
  const documents = text.trim().split("\n").slice(1, -1);
  expect(documents.map((line) => JSON.stringify(JSON.parse(line))).sort()).toEqual(await hall.dump());
  if (process.platform !== "win32") expect(statSync(file).mode & 0o777).toBe(0o600);
});

it("reads again when a match ends in the middle of its scan", async () => {
  const hall = await newHall();
  const [ann] = await hall.register("Ann");
  const match = await hall.seat([ann], { game: "odd-or-even", bid: 5 });
  const scan = vi.spyOn(documents, "readDocuments").mockImplementationOnce(async function* () {
    yield { kind: "player", data: await findPlayer(hall.store, playerIdOf("Ann")) };
    await ok(ann.move(match));
    yield { kind: "match", data: await findMatch(hall.store, match.id) };
  });
  onTestFinished(() => scan.mockRestore());
  const { code, out } = await diceHall(["export", "--format", "jsonl", ...at(hall)]);
  expect([code, out.trim().split("\n").slice(1, -1).sort()]).toEqual([0, await hall.dump()]);
});

it("leaves an earlier backup alone when the export fails or does not add up, unless forced", async () => {
  const hall = await newHall();
  await restoreDocument(hall.store, { kind: "player", data: { ...newPlayer("Ann", "hash", 1), chips: 500 } });
  const folder = scratchFolder();
  const file = join(folder, "hall.jsonl");
  writeFileSync(file, "last week");
  const damaged = await diceHall(["export", "--out", file, ...at(hall)]);
  expect([damaged.code, damaged.err]).toEqual([1, expect.stringMatching(/has 500 chips.*Nothing was written/s)]);
  const lost = await diceHall(["export", "--format", "csv", "--out", file, ...at({ ...hall, table: "absent" })]);
  expect([lost.code, lost.err]).toEqual([1, expect.stringContaining("Cannot use the table absent")]);
  expect([readdirSync(folder), readFileSync(file, "utf8")]).toEqual([["hall.jsonl"], "last week"]);

  expect((await diceHall(["export", "--out", file, "--force", ...at(hall)])).code).toBe(0);
  expect(readFileSync(file, "utf8")).toContain('"chips":500');
});

it("replaces nothing but a file, and follows a link to one", async () => {
  const hall = await newHall();
  const folder = scratchFolder();
  const [file, link, lost] = ["board.csv", "latest.csv", "no/board.csv"].map((name) => join(folder, name));
  const exportTo = async (path) => (await diceHall(["export", "--out", path, ...at(hall)])).err;
  expect(await exportTo(lost)).toBe(`Cannot write ${lost}: there is no such folder.\n`);
  expect(await exportTo(folder)).toBe(`Cannot write ${folder}: it is not a file.\n`);

  writeFileSync(file, "last week");
  symlinkSync(file, link);
  await exportTo(link);
  expect(readFileSync(file, "utf8")).toContain("rank,name");
});

const [BACKUP, BOARD] = [/^\{"kind":"dice-hall-export"/, /^\ufeffrank,name/];

it.each([
  [undefined, [], BACKUP],
  [undefined, ["--force"], BACKUP],
  ["backup-2030-01-31", [], BACKUP],
  ["backup.2030.01.31", [], BACKUP],
  ["backup.txt", [], BACKUP],
  ["hall.bak", [], BACKUP],
  ["hall.json", [], BACKUP],
  ["hall.csv", ["--format", "jsonl"], BACKUP],
  [undefined, ["--board", "chips"], BOARD],
  [undefined, ["--format", "CSV"], BOARD],
  ["BOARD.CSV", [], BOARD],
  ["board", ["--board", "chips"], BOARD],
  ["board.xlsx", ["--format", "csv"], BOARD],
])("writes the backup unless a board or CSV is asked for: to %s, with %j", async (name, flags, start) => {
  const file = name && join(scratchFolder(), name);
  const { code, out } = await diceHall(["export", ...flags, ...(file ? ["--out", file] : []), ...at(await newHall())]);
  expect([code, file ? readFileSync(file, "utf8") : out]).toEqual([0, expect.stringMatching(start)]);
});

it.each([
  ["board.xlsx", [], /\.xlsx.*\.csv.*\.jsonl/],
  ["hall.jsonl", ["--board", "chips"], /--board is for CSV/],
  ["class", ["--room", "main"], /every room.*--board chips/],
])("writes nothing where it cannot tell which is wanted: to %s, with %j", async (name, flags, advice) => {
  const folder = scratchFolder();
  const { code, err } = await diceHall(["export", "--out", join(folder, name), ...flags, ...at(await newHall())]);
  expect([code, err, readdirSync(folder)]).toEqual([2, expect.stringMatching(advice), []]);
});

it.each([
  ["as it was written", (text) => Buffer.from(text)],
  ["as PowerShell saves it", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["that was cut short", (text) => Buffer.from(text.slice(0, 60))],
])("lets no CSV replace a backup %s, under any name", async (_, save) => {
  const hall = await newHall();
  await hall.register("Ann");
  const backup = save((await diceHall(["export", ...at(hall)])).out);
  const folder = scratchFolder();
  const [plain, misnamed, link] = ["backup", "backup.csv", "latest.csv"].map((name) => join(folder, name));
  for (const file of [plain, misnamed]) writeFileSync(file, backup);
  symlinkSync(plain, link);
  for (const file of [plain, misnamed, link]) {
    for (const words of [["export", "--board", "chips"], ["export", "--format", "csv", "--force"], ["rolls"]]) {
      const { code, err } = await diceHall([...words, "--out", file, ...at(hall)]);
      expect([code, err, readFileSync(file)]).toEqual([1, expect.stringContaining("it is a backup"), backup]);
    }
  }
  expect((await diceHall(["export", "--out", plain, ...at(hall)])).code).toBe(0);
});

it.skipIf(process.platform === "win32").each([
  ["that anyone can read", (partial) => writeFileSync(partial, "cut short", { mode: 0o644 })],
  ["that is a link", (partial, other) => symlinkSync(other, partial)],
])("keeps a backup private in spite of a leftover .partial %s", async (_, leave) => {
  const folder = scratchFolder();
  const [file, other] = ["hall.jsonl", "notes"].map((name) => join(folder, name));
  writeFileSync(other, "notes");
  leave(`${file}.partial`, other);
  chmodSync(`${file}.partial`, 0o666);
  expect((await diceHall(["export", "--out", file, ...at(await newHall())])).code).toBe(0);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect([readdirSync(folder).sort(), readFileSync(other, "utf8")]).toEqual([["hall.jsonl", "notes"], "notes"]);
});

it.skipIf(process.platform === "win32")("keeps a backup private that the shell sends to a file", () => {
  const file = join(scratchFolder(), "backup.jsonl");
  const [data, output] = [scratchFolder(), openSync(file, "w")];
  onTestFinished(() => closeSync(output));
  chmodSync(file, 0o644);
  cpSync(join(ROOT, "tests/fixtures/release-2/hall"), data, { recursive: true });
  const command = ["--import", "tsx", join(ROOT, "infra/cli/main.ts"), "export", "--data", data];
  const { status, stderr } = spawnSync(process.execPath, command, { stdio: ["ignore", output, "pipe"] });
  expect([status, `${stderr}`]).toEqual([0, expect.stringContaining("Wrote a backup of 16 players and 34 matches")]);
  expect([readFileSync(file, "utf8"), statSync(file).mode & 0o777]).toEqual([expect.stringMatching(BACKUP), 0o600]);
});
