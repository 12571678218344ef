import { inflateRawSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { findContest } from "../../../functions/contests/store.ts";
import { restoreDocument } from "../../../functions/owner/documents.ts";
import { newPlayer } from "../../../shared/players/player.ts";
import { at, diceHall } from "../../infra/cli/command.ts";
import { scratchFolder } from "../../infra/local/scratch.ts";
import { storeBehind, wireReply } from "../../support/faults.ts";
import { MINUTE, ok, outcome, START, useHalls } from "../../support/hall.ts";
import { deskOf, newContest, newRoom, ownerKeyOf } from "../../support/rooms.ts";

const openHall = useHalls();

/** Every item as text, with no regard to what the hall would show of it. */
async function itemsIn(hall) {
  const lines = [];
  for await (const { data, ...item } of hall.store.scan())
    lines.push(JSON.stringify({ ...item, data: data instanceof Uint8Array ? `${inflateRawSync(data)}` : data }));
  return lines;
}

/** A desk whose function finds the indexes empty, as if they had listed nothing yet. */
function deskWithoutIndexes(hall, room) {
  const store = storeBehind(hall, ({ input, send }) => (input.IndexName ? wireReply({ Items: [], Count: 0 }) : send()));
  return deskOf(hall.newFunction({ store }), room, room.token);
}

/** A room in which Annika's name is in every place that can hold one. */
async function busyRoom(where = "a room") {
  const hall = await openHall();
  const ownerKey = await ownerKeyOf(hall);
  const before = await itemsIn(hall);
  const room = where === "a room" ? await newRoom(hall.call, ownerKey) : deskOf(hall.call, { id: "main" }, ownerKey);
  await ok(room.change({ rules: { membersOnly: true } }));
  const [ann, ben, ...others] = await room.enrol("Annika", "Ben", "Cy", "Di");
  await ok(room.person("Annika", { give: 5, requestId: "g".repeat(32) }));
  await ok(ann.leave(await ok(ann.create({ game: "odd-or-even", bid: 1 }))));
  for (const _ of [1, 2, 3]) await ok(ann.leave(await ok(ann.create({ game: "pig" }))));
  await ok(ben.leave(await hall.seat([ben, ann], { game: "maxi", seats: 3, bid: 1 })));

  const race = await newContest(hall.call, room, { format: "wins" });
  const night = await newContest(hall.call, room, { format: "party-bunco" });
  const waiting = await newContest(hall.call, room, { format: "chips" });
  for (const contest of [race, night, waiting])
    for (const player of [ann, ben, ...others]) await ok(contest.join(player));
  await ok(race.host("/start"));
  await ok(race.findTable(ann, { game: "pig" }));
  await ok(night.host("/start"));
  return { hall, room, ann, night, before };
}

describe("with the indexes held back", () => {
  it.each(["a room", "the main hall"])("a removal from %s leaves the name and the card nowhere", async (where) => {
    const { hall, room, ann } = await busyRoom(where);
    await ok(deskWithoutIndexes(hall, room).person("Annika", { remove: true }));
    expect((await itemsIn(hall)).filter((item) => item.includes("Annika") || item.includes(ann.code))).toEqual([]);
    expect(await hall.faults()).toEqual([]);
  });

  it("a removal after a correction leaves neither name", async () => {
    const { hall, room } = await busyRoom();
    const desk = deskWithoutIndexes(hall, room);
    await ok(desk.person("Annika", { rename: "Hannah" }));
    await ok(desk.person("Hannah", { remove: true }));
    expect((await itemsIn(hall)).filter((item) => /Annika|Hannah/.test(item))).toEqual([]);
    expect((await itemsIn(hall)).filter((item) => item.includes('"sk":"name#'))).toHaveLength(3);
    expect(await hall.faults()).toEqual([]);
  });

  it("a deletion leaves no item, after a correction", async () => {
    const { hall, room, before } = await busyRoom();
    await ok(room.person("Annika", { rename: "Hannah" }));
    await room.enrol("Annika");
    await ok(deskWithoutIndexes(hall, room).post("/delete"));
    expect(await itemsIn(hall)).toEqual(before);
  });

  it.each([[[]], [["Annika"]], [["Annika", "Ben", "Cy", "Di"]]])(
    "a deletion leaves no item, after removing %j",
    async (names) => {
      const { hall, room, night, before } = await busyRoom();
      for (const name of names) await ok(room.person(name, { remove: true }));
      // The night goes on to open tables, even with nobody left.
      for (const _ of [1, 2, 3]) {
        hall.clock.now += 5 * MINUTE;
        await night.read();
      }
      await ok(deskWithoutIndexes(hall, room).post("/delete"));
      expect(await itemsIn(hall)).toEqual(before);
    },
  );
});

describe("a write that was checked before a deletion, and arrives after it", () => {
  const WRITES = {
    registering: (desk) => desk.join("Late"),
    "a class list": (desk) => desk.roster(["Late"]),
    "announcing a contest": (desk) => desk.post("/contests", { title: "Late", format: "wins" }),
    "opening a match": (_, call, { token }) => call("POST /api/matches", { token, body: { game: "pig" } }),
    "joining a contest": (_, call, { token }, { id }) => call(`POST /api/contests/${id}/join`, { token }),
  };

  it.each(Object.keys(WRITES))("lands nowhere: %s", async (kind) => {
    const hall = await openHall();
    const ownerKey = await ownerKeyOf(hall);
    const before = await itemsIn(hall);
    const room = await newRoom(hall.call, ownerKey);
    const [ann] = await room.enrol("Ann");
    const contest = await newContest(hall.call, room, { format: "wins" });
    let deleted: Promise<unknown> | undefined;
    const store = storeBehind(hall, async ({ operation, send }) => {
      if (/Put|Transact/.test(operation)) {
        deleted ??= ok(room.post("/delete"));
        await deleted;
      }
      return send();
    });
    const call = hall.newFunction({ store });
    const got = await outcome(WRITES[kind](deskOf(call, room, ownerKey), call, ann, contest));
    expect([!!deleted, got]).toEqual([true, expect.stringMatching(/^404 room_not_found|^401/)]);
    expect(await itemsIn(hall)).toEqual(before);
  });
});

describe("what a race left of a room under format 2", () => {
  async function withLeftovers(...kinds) {
    const hall = await openHall();
    const ownerKey = await ownerKeyOf(hall);
    const before = await itemsIn(hall);
    const room = await newRoom(hall.call, ownerKey);
    const contest = await findContest(hall.store, (await newContest(hall.call, room, { format: "wins" })).id);
    await ok(room.post("/delete"));
    const documents = { player: newPlayer("Late", "k".repeat(43), START, room), contest };
    for (const kind of kinds) await restoreDocument(hall.store, { kind, data: documents[kind] });
    return { hall, room, ownerKey, before };
  }

  it.each(["player", "contest"])("is named by the audit, and cleared by deleting again: a %s", async (kind) => {
    const { hall, room, ownerKey, before } = await withLeftovers(kind);
    expect(await hall.faults()).toEqual([expect.stringContaining(`dice-hall delete-room ${room.id}`)]);
    await ok(deskOf(hall.call, room, ownerKey).post("/delete"));
    expect(await itemsIn(hall)).toEqual(before);
  });

  it("is cleared by the command too, once that is confirmed", async () => {
    const { hall, room, before } = await withLeftovers("player", "contest");
    expect(await diceHall(["delete-room", room.id, ...at(hall)])).toMatchObject({ code: 1 });
    expect(await diceHall(["delete-room", room.id, "--yes", ...at(hall)])).toMatchObject({ code: 0 });
    expect(await itemsIn(hall)).toEqual(before);
  });

  it("keeps no backup from being made or opened, if it is only a contest", async () => {
    const { hall } = await withLeftovers("contest");
    const file = `${scratchFolder()}/backup.jsonl`;
    expect(await diceHall(["export", "--out", file, ...at(hall)])).toMatchObject({ code: 0 });
    expect(await diceHall(["import", file, "--data", scratchFolder()])).toMatchObject({ code: 0 });
  });
});
