import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { DynamoStore } from "../../../functions/store/dynamo-store.ts";
import { ok, playerOf, START, useHalls } from "../../support/hall.ts";
import { openHall } from "../local/running.ts";
import { scratchFolder } from "../local/scratch.ts";
import { at, diceHall, populate } from "./command.ts";

const newHall = useHalls();
const source = { text: "", lines: [] };

beforeAll(async () => {
  const hall = await newHall();
  Object.assign(source, await populate(hall), { hall, dump: await hall.dump() });
  source.text = (await diceHall(["export", "--format", "jsonl", ...at(hall)])).out;
  source.lines = source.text.trim().split("\n");
});

function importText(contents, ...flags) {
  const file = join(scratchFolder(), "hall.jsonl");
  writeFileSync(file, contents);
  return diceHall(["import", file, ...flags]);
}

it("fills a new hall that passes the audit, with every key, board and open match as it was", async () => {
  const data = join(scratchFolder(), "new");
  expect(await importText(source.text, "--data", data)).toMatchObject({
    code: 0,
    out: "Imported 4 players and 5 matches.\n",
  });
  const { call } = await openHall({ data, now: () => START + 1000 });
  expect(await diceHall(["audit", "--data", data])).toMatchObject({
    code: 0,
    out: expect.stringContaining("4 players"),
  });
  for (const path of [
    "leaderboard",
    "leaderboard?board=maxi-wins",
    "matches",
    `matches/${source.finished.id}/events`,
  ]) {
    expect(await ok(call(`GET /api/${path}`))).toEqual(await ok(source.hall.call(`GET /api/${path}`)));
  }
  const players = source.players.map(({ name, token }) => playerOf(call, name, token));
  for (const [seat, player] of players.entries()) expect(await player.me()).toEqual(await source.players[seat].me());
  expect((await ok(players[source.open.turn].move(source.open))).version).toBe(source.open.version + 1);
});

const unescaped = () => source.lines.map((line) => JSON.stringify(JSON.parse(line))).join("\n");

it.each([
  ["a byte-order mark and CRLF", () => `\ufeff${source.lines.join("\r\n")}`],
  ["blank lines, spaces and bare CRs", () => `\n${source.lines.join(" \r\r  ")}\r`],
  ["UTF-16 from PowerShell", () => Buffer.from(`\ufeff${unescaped()}\r\n`, "utf16le")],
  ["big-endian UTF-16 without a mark", () => Buffer.from(unescaped(), "utf16le").swap16()],
  ["lines that straddle the reader's chunks", () => unescaped().replaceAll("\n", `${" ".repeat(30_001)}\r\n`)],
])("reads a file with %s", async (_, contents) => {
  const hall = await newHall();
  expect(await importText(contents(), ...at(hall))).toMatchObject({ code: 0 });
  expect(await hall.dump()).toEqual(source.dump);
});

const lineWith = (text) => source.lines.findIndex((line) => line.includes(text)) + 1;
const spliced = (...change) => source.lines.toSpliced(...change).join("\n");

it.each([
  ["nothing", () => ["\n", "is empty."]],
  ["a CSV", () => ["rank,name\r\n1,Ann\r\n", "line 1: This is not the start of an export"]],
  [
    "a format in quotes",
    () => [source.text.replace(/"format":(\d+)/, '"format":"$1"'), "line 1: This is not the start"],
  ],
  ["a newer format", () => [source.text.replace(/"format":\d+/, '"format":99'), "line 1: The export has format 99"]],
  ["half a line", () => [source.text.slice(0, -60), `line ${source.lines.length - 1}: This is not a JSON object.`]],
  ["no last lines", () => [spliced(-3, 3), "was cut short: it has no closing line."]],
  ["a missing line", () => [spliced(2, 1), "The export had 13 documents, but this file has 12."]],
  ["a repeated line", () => [spliced(3, 0, source.lines[1]), "line 4: This "]],
  ["two exports", () => [source.text.repeat(2), `line ${source.lines.length + 1}: There is more after the closing`]],
  [
    "a mistyped field",
    () => [
      source.text.replace(/"gamesWon":(\d)/, '"gamesWon":"$1"'),
      `line ${lineWith('"gamesWon"')}: "data.gamesWon"`,
    ],
  ],
  ["invented chips", () => [source.text.replace(/"chips":100,"games/, '"chips":900,"games'), "has 900 chips"]],
])("refuses a file with %s, before it writes anything", async (_, fault) => {
  const [contents, message] = fault();
  const hall = await newHall();
  expect(await importText(contents, ...at(hall))).toEqual({ code: 1, out: "", err: expect.stringContaining(message) });
  expect(await hall.dump()).toEqual([]);
});

it("takes a file that fails the audit only when forced", async () => {
  const hall = await newHall();
  const damaged = source.text.replace(/"chips":100,"games/, '"chips":900,"games');
  expect((await importText(damaged, "--force", ...at(hall))).code).toBe(0);
  expect(await hall.faults()).toEqual([expect.stringContaining("has 900 chips")]);
});

it("refuses a hall that has other data, even under the same name", async () => {
  const hall = await newHall({ seed: 2 });
  await hall.register("Ann");
  const before = await hall.dump();
  expect(await importText(source.text, ...at(hall))).toMatchObject({
    code: 1,
    err: expect.stringContaining("not empty"),
  });
  expect(await hall.dump()).toEqual(before);
});

it.each([1, 8, 13, 15, 18])("finishes when run again after failing at write %i", async (failing) => {
  const hall = await newHall();
  const write = DynamoStore.prototype.write;
  const made = [];
  const spy = vi.spyOn(DynamoStore.prototype, "write").mockImplementation(function (writes) {
    if (made.length + 1 >= failing) return Promise.reject(new Error("The network is gone."));
    made.push(write.call(this, writes));
    return made.at(-1);
  });
  onTestFinished(() => spy.mockRestore());
  expect(await importText(source.text, ...at(hall))).toMatchObject({ code: 1, err: expect.stringContaining("gone") });
  await Promise.allSettled(made);
  spy.mockRestore();

  expect((await importText(source.text, ...at(hall))).code).toBe(0);
  expect([await hall.dump(), await hall.faults()]).toEqual([source.dump, []]);
});

it("names a file that is not there", async () => {
  const file = join(scratchFolder(), "absent.jsonl");
  const { err } = await diceHall(["import", file, ...at(await newHall())]);
  expect(err).toBe(`Cannot read ${file}: there is no such file.\n`);
});
