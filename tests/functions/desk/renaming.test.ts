import { describe, expect, it } from "vitest";
import { readDocuments, restoreDocument } from "../../../functions/owner/documents.ts";
import { Inventory } from "../../../functions/owner/inventory.ts";
import { withSnapshot } from "../../../functions/owner/snapshot.ts";
import { playerNamed } from "../../../functions/players/names.ts";
import { nameKey } from "../../../functions/players/store.ts";
import { playerIdIn } from "../../../shared/rooms/room.ts";
import { HOUR, MINUTE, ok, outcome, playerOf, useHalls } from "../../support/hall.ts";
import { deskOf, newContest, withRoom } from "../../support/rooms.ts";
import { openOnSqlite } from "../../support/sqlite.ts";
import { expectTrueTotals } from "../../support/totals.ts";

const namesOf = (rows) => rows.map(({ name }) => name);
const holding = async (hall, name) => (await hall.dump()).filter((line) => line.includes(`"${name}"`));
const openOnDynamo = useHalls();

async function classOf(openHall, ...names) {
  const { hall, room, ownerKey } = await withRoom(await openHall());
  return { hall, room, ownerKey, pupils: await room.enrol(...names) };
}

/** Jon and Bea play one match of a race, which then ends. */
async function race(hall, room, [jon, bea]) {
  const contest = await newContest(hall.call, room, { format: "wins" });
  await contest.startWithEveryone();
  await ok(contest.findTable(jon, { game: "maxi" }));
  const table = await ok(contest.findTable(bea, { game: "maxi" }));
  const match = await hall.playOut(await ok(jon.seatHouse(table)), [jon, bea]);
  await ok(contest.host("/end"));
  return { contest, match };
}

describe.each([
  ["DynamoDB", openOnDynamo],
  ["SQLite", openOnSqlite],
])("on %s", (_, openHall) => {
  it("keeps the card, key, chips and results, and shows the new name in every record", async () => {
    const { hall, room, pupils } = await classOf(openHall, "Jon", "Bea", "Cy", "Di");
    const [jon] = pupils;
    const { contest, match } = await race(hall, room, pupils);
    while (!(await room.board("board=odd-or-even-wins")).length)
      await hall.playOut(await ok(jon.create({ game: "odd-or-even", bid: 1 })), pupils);
    const { chips } = await ok(room.person("Jon", { give: 7 }));
    const night = await newContest(hall.call, room, { format: "party-bunco" });
    await night.startWithEveryone();
    const views = async () => [
      await jon.history(),
      await room.board(),
      await room.board("board=odd-or-even-wins"),
      (await contest.read()).standings,
      (await night.read()).unranked,
      (await hall.read(match)).seats,
      (await hall.read({ id: (await jon.me()).matchId })).seats,
      await ok(room.get(`/api/rooms/${room.id}/season`)),
      await ok(room.get(`/api/rooms/${room.id}/dice`)),
      await room.people(),
    ];
    const before = JSON.stringify(await views());
    const { own } = await contest.read("player=Jon");

    expect(await ok(room.person("jon", { rename: " John " }))).toMatchObject({ name: "John", chips });
    expect(JSON.stringify(await views())).toBe(before.replaceAll('"Jon"', '"John"'));
    expect([(await contest.read("player=John")).own, (await contest.read("player=Jon")).own]).toEqual([own, null]);
    expect((await ok(hall.call("POST /api/sign-in", { body: { code: jon.code } }))).player.name).toBe("John");
    expect(await outcome(room.get(`/api/players/Jon?room=${room.id}`))).toBe("404 player_not_found");
    expect(await holding(hall, "Jon")).toEqual([]);
    await expectTrueTotals(hall, room.id);
  });

  it("gives the old name to a newcomer, who inherits nothing", async () => {
    const { hall, room, pupils } = await classOf(openHall, "Jon", "Bea");
    const [john, bea] = pupils;
    await race(hall, room, pupils);
    await ok(room.person("Jon", { rename: "John" }));
    const body = { name: "Jon", room: room.id, joinCode: room.code, secret: "s".repeat(32) };
    const { token, player } = await ok(hall.call("POST /api/players", { body }));
    expect(player.gamesPlayed).toBe(0);
    expect((await ok(hall.call("POST /api/players", { body }))).token).toBe(token);
    for (const name of ["Jon", "john"]) expect(await outcome(room.join(name))).toBe("409 name_taken");

    const { contest } = await race(hall, room, [playerOf(hall.call, "Jon", token), bea]);
    expect((await contest.read()).unranked).toEqual(["John"]);
    const { standings } = await ok(room.get(`/api/rooms/${room.id}/season`));
    expect(standings.map(({ name, played }) => `${name} ${played}`).sort()).toEqual(["Bea 2", "John 1", "Jon 1"]);
    expect((await ok(room.roster(["John"]))).players).toEqual([{ name: "John", code: john.code }]);
    await expectTrueTotals(hall, room.id);

    await ok(room.person("John", { remove: true }));
    expect(await outcome(room.join("John"))).toBe("403 name_barred");
    expect(namesOf((await room.people()).players)).toEqual(["Bea", "Jon"]);
    await expectTrueTotals(hall, room.id);
  });

  it("gives a name to only one of those who ask at once", async () => {
    const { hall, room } = await classOf(openHall, "Ann", "Bea");
    const asked = [room.person("Ann", { rename: "Cy" }), room.join("Cy"), room.person("Bea", { rename: "cy" })];
    expect((await Promise.all(asked.map(outcome))).filter((each) => each === "409 name_taken")).toHaveLength(2);
    await expectTrueTotals(hall, room.id);
  });
});

it("corrects case and accents, goes back, and swaps two names by way of a third", async () => {
  const { hall, room, pupils } = await classOf(openOnSqlite, "zoe", "Bea");
  // Format 2 stored no item for a name.
  await hall.store.delete(nameKey(room.id, playerIdIn(room.id, "zoe")));
  const steps = ["zoe Zoe", "Zoe Zoë", "Zoë ZOË", "Zoë Zoe", "Zoe Spare", "Bea Zoe", "Spare Bea"];
  for (const [name, rename] of steps.map((step) => step.split(" "))) {
    expect((await ok(room.person(name, { rename }))).name).toBe(rename);
    await expectTrueTotals(hall, room.id);
  }
  expect(namesOf(await Promise.all(pupils.map((pupil) => pupil.me())))).toEqual(["Bea", "Zoe"]);
});

it("refuses what it must, and changes nothing", async () => {
  const { hall, room, ownerKey } = await classOf(openOnSqlite, "Jon", "Bea", "Gone");
  await ok(room.person("Gone", { remove: true }));
  await hall.register("Ann");
  const before = await hall.dump();
  for (const [name, body, refusal] of [
    ["Jon", { rename: "BEA" }, "409 name_taken"],
    ["Jon", { rename: "gone" }, "403 name_barred"],
    ["Jon", { rename: "J0n" }, "400 invalid_name"],
    ["Jon", { rename: "" }, "400 invalid_name"],
    ["Jon", { rename: "John", give: 1 }, "400 invalid_request"],
    ["Nobody", { rename: "Bea" }, "404 player_not_found"],
  ])
    expect(await outcome(room.person(name, body))).toBe(refusal);
  const { body } = await deskOf(hall.call, { id: "main" }, ownerKey).person("Ann", { rename: "Anna" });
  expect(body.detail).toBe("Names in the main hall are permanent.");
  expect(await hall.dump()).toEqual(before);
});

it("is safe to repeat, and with a requestId even once the old name is taken", async () => {
  const { hall, room } = await classOf(openOnSqlite, "Jon");
  const correction = { rename: "John", requestId: "r".repeat(32) };
  const first = await ok(room.person("Jon", correction));
  expect(await ok(room.person("Jon", { rename: "John" }))).toEqual(first);
  await room.enrol("Jon");
  const before = await hall.dump();
  expect(await ok(room.person("Jon", correction))).toEqual(first);
  expect(await outcome(room.person("Jon", { rename: "John" }))).toBe("409 name_taken");
  expect(await hall.dump()).toEqual(before);
});

it("leaves a long history to the sweeper, which gives it the latest of two corrections", async () => {
  const { hall, room, pupils } = await classOf(openOnSqlite, "Jon");
  const [jon] = pupils;
  for (let count = 0; count < 40; count++) await ok(jon.leave(await ok(jon.create({ game: "yacht" }))));
  const hurried = hall.newFunction({ slice: { ms: 0, waitsForTurn: false } });
  const step = (name, rename) =>
    hurried(`POST /api/rooms/${room.id}/players?wait=0`, { token: room.token, body: { name, rename } });
  expect(await step("Jon", "Jhon")).toMatchObject({ status: 202, body: { name: "Jhon", progress: { total: 40 } } });
  expect((await step("Jon", "Jhon")).body.progress.done).toBe(16);
  expect((await step("Jhon", "John")).body.progress.done).toBe(0);
  expect(await hall.faults()).toEqual([]);
  hall.clock.now += HOUR;
  await hall.sweep();
  expect([await holding(hall, "Jon"), await holding(hall, "Jhon")]).toEqual([[], []]);
});

it("changes the ETag of the daily's board", async () => {
  const { hall, room, pupils } = await classOf(openOnSqlite, "Jon");
  await hall.playOut(await ok(hall.call("POST /api/daily", pupils[0])), pupils);
  const read = (headers) => hall.call(`GET /api/rooms/${room.id}/daily`, { token: room.token, headers });
  const known = { "if-none-match": (await read({})).headers.etag };
  hall.clock.now += MINUTE;
  expect((await read(known)).status).toBe(304);
  await ok(room.person("Jon", { rename: "John" }));
  expect(namesOf((await read(known)).body.standings)).toEqual(["John"]);
});

it("survives a backup and an import", async () => {
  const { hall, room, pupils } = await classOf(openOnSqlite, "Jon", "Bea");
  await race(hall, room, pupils);
  await ok(room.person("Jon", { rename: "John" }));
  await room.enrol("Jon");
  const copy = await openOnSqlite();
  await withSnapshot(
    hall.options,
    () => {},
    async (documents) => {
      for (const document of documents) await restoreDocument(copy.store, document);
    },
  );
  copy.ownerKey = hall.ownerKey;
  const desk = deskOf(copy.call, room, room.token);
  expect(await desk.people()).toEqual(await room.people());
  const contest = await newContest(copy.call, desk, { format: "wins" });
  expect((await contest.startWithEveryone()).unranked.sort()).toEqual(["Bea", "John", "Jon"]);
  await expectTrueTotals(copy, room.id);
});

it("has the audit and an import find two players of one name", async () => {
  const { hall, room } = await classOf(openOnSqlite, "Jon", "Bea");
  const data = { ...(await playerNamed(hall.store, "Jon", room.id)), name: "Bea", nameId: playerIdIn(room.id, "Bea") };
  await restoreDocument(hall.store, { kind: "player", data });
  const fault = "Two players of one room have the name Bea.";
  expect(await hall.faults()).toEqual([fault]);
  const inventory = new Inventory(hall.options.games);
  for await (const document of readDocuments(hall.store)) inventory.add(document);
  expect(await inventory.faults()).toEqual([fault]);
  inventory.close();
});
