import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { ok, outcome, useHalls } from "../../support/hall.ts";
import { deskOf, newRoom, withRoom } from "../../support/rooms.ts";
import { scratchFolder } from "../local/scratch.ts";
import { at, diceHall } from "./command.ts";

const newHall = useHalls();

function fileOf(contents) {
  const path = join(scratchFolder(), "list.csv");
  writeFileSync(path, contents);
  return path;
}

it("makes the owner's key in place of the last, and prints nothing else as its result", async () => {
  const hall = await newHall();
  const [first, second] = [await diceHall(["host-key", ...at(hall)]), await diceHall(["host-key", ...at(hall)])];
  expect(second).toEqual({
    code: 0,
    out: expect.stringMatching(/^\S+\n$/),
    err: expect.stringContaining("ADDRESS/#/desk/"),
  });
  const [, code] = /#\/desk\/(\S+)/.exec(second.err);
  hall.clock.now = Date.now();
  expect((await ok(hall.call("POST /api/host/sign-in", { body: { code } }))).hostKey).toBe(second.out.trim());
  expect(await outcome(hall.call("GET /api/host", { token: first.out.trim() }))).toBe("401 unauthorized");
  expect((await ok(hall.call("GET /api/host", { token: second.out.trim() }))).owner).toBe(true);
});

it("adds a class list once, with codes that sign in", async () => {
  const { hall, room } = await withRoom(await newHall());
  const path = fileOf('Student,ID\n"Roy, Léa",1\n"Ng, Bo",2\n');
  expect(await diceHall(["roster", path, "--dry-run"])).toEqual({ code: 0, out: "Léa Roy\nBo Ng\n", err: "" });
  const { out } = await diceHall(["roster", path, "--room", room.id, ...at(hall)]);
  const [, code] = /^\ufeffname,code\r\nLéa Roy,(\S+)\r\nBo Ng,\S+\r\n$/.exec(out);
  expect((await (await room.signIn({ code })).me()).name).toBe("Léa Roy");
  expect((await diceHall(["roster", path, "--room", room.code.toLowerCase(), ...at(hall)])).out).toBe(out);
  expect((await room.people()).total).toBe(2);
});

it("adds nobody from a list with a problem or a doubt, and names it", async () => {
  const { hall, room } = await withRoom(await newHall());
  const add = (text, ...flags) => diceHall(["roster", fileOf(text), "--room", room.id, ...at(hall), ...flags]);
  const refused = (text) => ({ code: 1, out: "", err: expect.stringContaining(text) });
  expect(await add("Ann\nB0b\n")).toEqual(refused('row 2, "B0b": A name cannot hold digits'));
  expect(await add("Roy;Léa\nNg;Bo\n")).toEqual(refused("--column 'B+A'  Column B, then column A: Léa Roy, Bo Ng"));
  expect(await add("a".repeat(2 ** 21))).toEqual(refused("at most 1 MB"));
  expect(await add("Ann\n", "--room", "7C")).toEqual(refused(`${room.id}  7B`));
  expect((await add("Roy;Léa\nNg;Bo\n", "--column", "B+A", "--dry-run")).out).toBe("Léa Roy\nBo Ng\n");
  expect((await room.people()).total).toBe(0);
});

it.each(["Name,Form\nAnn,8a\n", Buffer.from("Léa\n", "latin1"), Buffer.from("PK\x03\x04\x14\0\x08\xff", "latin1")])(
  "points from import to roster, given class list %#",
  async (contents) => {
    const { code, err } = await diceHall(["import", fileOf(contents), "--data", scratchFolder()]);
    expect([code, err]).toEqual([1, expect.stringContaining("dice-hall roster")]);
  },
);

it("exports, resets and removes in the room that is named, and leaves a namesake alone", async () => {
  const { hall, room } = await withRoom(await newHall(), { rules: { startingChips: 7 } });
  const [[namesake], [ann]] = [await hall.register("Ann"), await room.enrol("Ann")];
  const inRoom = (...words) => diceHall([...words, "--room", room.id, ...at(hall)]);
  expect((await inRoom("export", "--board", "chips")).out).toMatch(/gamesWon\r\n1,Ann,7,0,0\r\n$/);
  const token = (await inRoom("reset-key", "Ann")).out.trim();
  expect([(await ann.me()).code, (await ok(hall.call("GET /api/me", { token }))).chips]).toEqual(["unauthorized", 7]);
  expect((await inRoom("remove-player", "Ann", "--yes")).code).toBe(0);
  expect([await room.board(), (await namesake.me()).chips]).toEqual([[], 100]);
  await ok(room.join("Ann"));
});

it("carries rooms, cards, keys, gifts and top-ups through a backup, into a hall that has only an owner", async () => {
  const { hall, ownerKey, room } = await withRoom(await newHall(), { rules: { startingChips: 10, topUp: 30 } });
  const [ann, bob] = await room.enrol("Ann", "Bob", "Cy");
  await ok(ann.topUp());
  await ok(room.person("Bob", { give: 5 }));
  await ok(room.person("Cy", { remove: true }));
  await hall.playOut(await hall.seat([ann, bob], { game: "maxi", bid: 3 }), [ann, bob]);
  const path = join(scratchFolder(), "all.jsonl");
  expect((await diceHall(["export", "--out", path, ...at(hall)])).code).toBe(0);

  const copy = await newHall({ seed: 2 });
  await diceHall(["host-key", ...at(copy)]);
  expect(await diceHall(["import", path, ...at(copy)])).toMatchObject({
    code: 0,
    err: expect.stringContaining("backup's"),
  });
  expect(await copy.dump()).toEqual(await hall.dump());
  expect((await diceHall(["audit", ...at(copy)])).code).toBe(0);
  const restored = deskOf(copy.call, { id: room.id, code: room.code }, room.token);
  expect([await restored.people(), await restored.board()]).toEqual([await room.people(), await room.board()]);
  expect(await (await restored.signIn(ann)).history("all=true")).toEqual(await ann.history("all=true"));
  expect((await ok(copy.call(`GET /api/rooms?code=${room.code}`))).id).toBe(room.id);
  expect(await outcome(restored.join("Cy"))).toBe("403 name_barred");

  await newRoom(copy.call, ownerKey);
  expect((await diceHall(["import", path, ...at(copy)])).err).toContain("not empty");
});
