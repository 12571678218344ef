import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { findNote } from "../../../functions/store/notes.ts";
import { withStore } from "../../../infra/cli/connect.ts";
import { ROOT } from "../../../infra/core/root.ts";
import { ok, useHalls } from "../../support/hall.ts";
import { byteEdits, forAll, HUGE_NUMBERS, place, TIME_LIMIT, withEdits } from "../../support/mutations.ts";
import { newContest, withRoom } from "../../support/rooms.ts";
import { scratchFolder } from "../local/scratch.ts";
import { at, diceHall } from "./command.ts";

const newHall = useHalls();
const released = (name) => readFileSync(join(ROOT, "tests/fixtures", name, "backup.jsonl"), "utf8");
const backups = { 1: released("release-1"), 2: released("release-2"), 3: "" };
const format = fc.constantFrom(1, 2, 3, 3, 3);

beforeAll(async () => {
  const { hall, room } = await withRoom(await newHall());
  const players = await room.enrol("Ann", "Bob", "Cy", "Zoë");
  const [ann, bob, cy] = players;
  const start = async (settings) => {
    const contest = await newContest(hall.call, room, settings);
    await contest.startWithEveryone();
    return contest;
  };
  await ok(room.person("Ann", { give: 5 }));
  const race = await start({ format: "chips", games: ["odd-or-even"] });
  await hall.playOut(await ok(ann.create({ game: "odd-or-even", bid: 5, contest: race.id })), players);
  await ok(race.host("/end"));
  const real = await start({ format: "party-bunco", realDice: true });
  await ok(real.host("/results", { round: 1, table: 1, winners: [0, 2] }));
  await ok(real.host("/end"));
  const knockout = await start({ format: "knockout", games: ["liars-dice"] });
  await ok(knockout.host("/end"));
  await ok(
    room.post("/contests", { title: "Pig", format: "assignment", games: ["pig"], maxMatches: 1, due: "2030-02-01" }),
  );
  await ok(room.post("/season"));
  await ok(hall.call("POST /api/daily", cy));
  await hall.seat([ann, bob], { game: "liars-dice" });
  backups[3] = (await diceHall(["export", ...at(hall)])).out;
});

/** Every refusal that a file can earn. An error that nobody foresaw has other words. */
const REFUSALS = [
  /^FILE, line \d+: (This is not|This document (is|cannot be stored. (An item|A match))|The export ha[sd]|There is more|(It|".+") is wrong: )/,
  /^FILE (is empty|was cut short)/,
  /^Cannot read FILE: it has a line that is too long/,
  /The data has \d+ faults?\.\nNothing was imported/,
];

/** Gives the refusal, if there is one. A hall is then not even begun, and otherwise it is whole. */
async function importOrRefusal(contents, { force = false } = {}) {
  const folder = scratchFolder();
  const [file, data] = [join(folder, "backup"), join(folder, "hall")];
  writeFileSync(file, contents);
  const { code, err } = await diceHall(["import", file, "--data", data, ...(force ? ["--force"] : [])]);
  const said = err.replaceAll(file, "FILE").replace(/^Documents \w+: \d+\n/gm, "");
  if (code) {
    const isClear = said.length < 5000 && REFUSALS.some((refusal) => refusal.test(said));
    expect({ isClear, hasBegun: existsSync(data) }, said.slice(0, 500)).toEqual({ isClear: true, hasBegun: false });
  } else if (force) expect(await withStore({ data }, (store) => findNote(store, "import"))).toBeUndefined();
  else expect((await diceHall(["audit", "--data", data])).out).toContain("no faults");
  rmSync(folder, { recursive: true });
  return code ? said : undefined;
}

/** Values as JSON, by name. Some are too deep for `JSON.stringify`, and too long to print. */
const VALUES = {
  ...Object.fromEntries(
    [null, true, "", "main", "constructor", "f".repeat(32), 1, 2, 7, 1.5, [], [null], {}, ...HUGE_NUMBERS]
      .map((value) => JSON.stringify(value))
      .map((json) => [json, json]),
  ),
  infinite: "1e999",
  long: JSON.stringify("a".repeat(450_000)),
  longButStorable: JSON.stringify("a".repeat(50_000)),
  longKey: JSON.stringify({ ["a".repeat(50_000)]: 1 }),
  deep: "[".repeat(20_000) + "]".repeat(20_000),
};

/** Each field and element within a value, as its parent and its key. */
function slotsIn(parent) {
  if (typeof parent !== "object" || !parent) return [];
  return Object.keys(parent).flatMap((key) => [[parent, key], ...slotsIn(parent[key])]);
}

/** Changes one value of one line, and keeps the file well-formed, so that the checks behind the parser are reached. */
function withValue(backup, { kind, line, slot, change }) {
  const lines = backup
    .trim()
    .split("\n")
    .map((text) => JSON.parse(text));
  const ofKind = lines.filter((each) => each.kind === kind);
  const candidates = ofKind.length ? ofKind : lines;
  const chosen = candidates[line % candidates.length];
  // Each name is as likely as another, or a game's long lists would take nearly every edit.
  const slots = slotsIn(chosen);
  const keys = [...new Set(slots.map(([, key]) => key))].filter((key) => !(Number(key) > 1));
  const named = slots.filter(([, key]) => key === keys[slot % keys.length]);
  const [parent, key] = named[line % named.length];
  const value = parent[key];
  if (change === "no line") {
    lines.at(-1).documents--;
    lines.splice(lines.indexOf(chosen), 1);
  } else if (change === "absent") delete parent[key];
  else if (change === "repeated") parent[key] = Array.isArray(value) ? Array(300).fill(value).flat() : [value];
  else if (change in VALUES) parent[key] = "CHANGED";
  else if (typeof value === "number") parent[key] = change === "near" ? value + 1 : Number.MAX_SAFE_INTEGER;
  else if (typeof value === "boolean") parent[key] = !value;
  else parent[key] = lines.flatMap(slotsIn).find(([other, name]) => name === key && other[key] !== value)?.[0][key];
  return lines.map((each) => JSON.stringify(each).replace('"CHANGED"', VALUES[change])).join("\n");
}

const valueEdit = fc.record({
  kind: fc.constantFrom("contest", "room", "match", "player", "history", "entrant", "end"),
  line: place,
  slot: place,
  // "near" and "far" keep the value's type, and so often pass the schema.
  change: fc.oneof(
    fc.constantFrom(...Object.keys(VALUES)),
    fc.constantFrom("near", "far", "absent", "repeated", "no line"),
  ),
});

describe("an import gives a whole hall or a clear refusal", TIME_LIMIT, () => {
  it("from the sound backup that most others are made of", async () => {
    expect(await importOrRefusal(backups[3])).toBeUndefined();
  });

  it("from random bytes or JSON, with or without a header", () => {
    const header = fc.constantFrom("", '{"kind":"dice-hall-export","format":1}\n');
    const kind = fc.constantFrom("player", "match", "room", "contest", "end");
    const document = fc.record({ kind, data: fc.jsonValue() }).map((value) => Buffer.from(JSON.stringify(value)));
    return forAll(fc.tuple(header, fc.oneof(fc.uint8Array({ size: "large" }), document)), 50, ([text, bytes]) =>
      importOrRefusal(Buffer.concat([Buffer.from(text), bytes])),
    );
  });

  it("from damaged bytes", () =>
    forAll(fc.tuple(format, byteEdits(["[", '{"a":', '"', "\\", "\n", " ", "\0", "9"])), 25, ([from, edits]) =>
      importOrRefusal(withEdits(backups[from], edits)),
    ));

  it("from a wrong value, even if it is forced", () =>
    forAll(fc.tuple(format, valueEdit, fc.boolean()), 25, ([from, edit, force]) =>
      importOrRefusal(withValue(backups[from], edit), { force }),
    ));

  it.each([
    ["a title that no item holds", /"title":"7B"/, `"title":${VALUES.long}`, "This document cannot be stored."],
    ["a billion dice", /"options":\{"dice":5/g, '"options":{"dice":1e9', "Dice has no such options."],
    ["a billion seats", /"seatCount":\d/, '"seatCount":1e9', '"data.seats" is wrong'],
    ["options too deep to write", /"options":\{\}/, `"options":${VALUES.deep}`, "is nested more than 500 levels"],
    ["a count that is no number", /"documents":\d+/, `"documents":${VALUES.long}`, "it counts no documents"],
    ["a format that never was", /"format":3/, '"format":0', "This is not the start of an export"],
  ])("from %s", async (_, field, changed, refusal) => {
    expect(await importOrRefusal(backups[3].replace(field, changed))).toContain(refusal);
  });

  it("from a room in a huge season", async () => {
    const changed = backups[3].replace('"season":2', `"season":${Number.MAX_SAFE_INTEGER}`);
    expect([changed === backups[3], await importOrRefusal(changed)]).toEqual([false, undefined]);
  });
});
