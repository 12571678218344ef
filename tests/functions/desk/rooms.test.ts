import { describe, expect, it, vi } from "vitest";
import { readDocuments, restoreDocument } from "../../../functions/owner/documents.ts";
import { DynamoStore } from "../../../functions/store/dynamo-store.ts";
import { Unavailable } from "../../../functions/store/retry.ts";
import { checkMatch } from "../../../shared/engine/check.ts";
import { GAMES } from "../../support/games.ts";
import { DAY, MINUTE, nameNumbered, ok, outcome, playerOf, useHalls } from "../../support/hall.ts";
import { deskOf, newRoom, ownerKeyOf, withRoom } from "../../support/rooms.ts";

const openHall = useHalls();
const openRoom = async (settings) => withRoom(await openHall(), settings);
const signIn = (hall, code) => hall.call("POST /api/sign-in", { body: { code } });

async function lose(player, bid) {
  await ok(player.leave(await ok(player.create({ game: "odd-or-even", bid }))));
}

async function keysIn(hall) {
  const keys = [];
  for await (const { pk, sk } of hall.store.scan()) keys.push(`${pk} ${sk}`);
  return keys.sort();
}

describe("a room", () => {
  it("is made once for one requestId, with the usual rules", async () => {
    const hall = await openHall();
    const request = { token: await ownerKeyOf(hall), body: { title: " 7B ", requestId: "r".repeat(32) } };
    const [first, second] = [await hall.call("POST /api/rooms", request), await hall.call("POST /api/rooms", request)];
    expect([first.status, second.status, second.body]).toEqual([201, 200, first.body]);
    expect(first.body.room).toMatchObject({
      title: "7B",
      open: true,
      code: expect.stringMatching(/^\w{4}-\w{4}$/),
      rules: { startingChips: 100, maxBid: null, payout: "even", topUp: 0, strictNames: true, membersOnly: true },
    });
    const { rooms } = await ok(hall.call("GET /api/host", { token: request.token }));
    expect(rooms.map(({ id }) => id)).toEqual(["main", first.body.room.id]);
  });

  it("is found by its code however that is typed, while it is open and until the code is changed", async () => {
    const { hall, room } = await openRoom();
    const find = (code) => hall.call(`GET /api/rooms?code=${encodeURIComponent(code)}`);
    const typed = ` ${room.code.toLowerCase().replace("-", " ")} `;
    expect(await ok(find(typed))).toEqual({ id: room.id, title: "7B", open: true, paused: false, rules: room.rules });
    expect(await outcome(room.join("Ann", typed))).toBe("201");
    expect(await outcome(room.join("Ben", "nope"))).toBe("403 wrong_join_code");

    const { code } = await ok(room.change({ newCode: true }));
    expect([await outcome(find(room.code)), await outcome(find(code))]).toEqual(["404 room_not_found", "200"]);
    const [cy] = await room.enrol("Cy");
    await ok(room.change({ open: false }));
    expect(await outcome(find(code))).toBe("404 room_not_found");
    expect(await outcome(room.join("Ben", code))).toBe("403 room_closed");
    expect(await outcome(signIn(hall, cy.code))).toBe("200");
  });

  it("stops an old host's key, and keeps every key and code out of the log", async () => {
    const { hall, room, ownerKey } = await openRoom();
    const [ann] = await room.enrol("Ann");
    const { code } = await ok(room.person("Ann", { newCode: true }));
    const { hostKey } = await ok(hall.call(`POST /api/rooms/${room.id}/host-key`, { token: ownerKey }));
    expect(await outcome(room.change({}))).toBe("401 unauthorized");
    expect(await outcome(deskOf(hall.call, room, hostKey).change({}))).toBe("200");
    const log = JSON.stringify(hall.logs);
    for (const secret of [ownerKey, hostKey, room.id, room.code, ann.code, code]) expect(log).not.toContain(secret);
    for (const key of [ownerKey, hostKey]) expect((await hall.dump()).join()).not.toContain(key);
  });
});

it("does not tell whether a code is the main hall's", async () => {
  const hall = await openHall({ joinCode: "tiger" });
  expect(await outcome(hall.call("GET /api/rooms?code=tiger"))).toBe("404 room_not_found");
});

describe("cards", () => {
  it("are the same for the same list, and work on several devices", async () => {
    const { hall, room } = await openRoom();
    const { players } = await ok(room.roster(["Ann", "Ben", "ANN"]));
    expect(players.map(({ name }) => name)).toEqual(["Ann", "Ben"]);
    expect((await ok(room.roster(["ann", "Ben"]))).players).toEqual(players);
    const first = await room.signIn(players[0]);
    const second = await room.signIn({ code: players[0].code.replaceAll("-", "").toLowerCase() });
    for (const device of [first, second]) expect(await device.me()).toMatchObject({ name: "Ann", room: room.id });
    expect(await outcome(signIn(hall, room.code))).toBe("401 unauthorized");
  });

  it("leave the key of someone who had registered, until the host replaces both in the middle of a match", async () => {
    const { hall, room } = await openRoom();
    const own = playerOf(hall.call, "Ann", (await ok(room.join("Ann"))).token);
    const [card] = await room.enrol("Ann");
    const match = await ok(card.move(await ok(own.create({ game: "battle-simulator" }))));

    const fresh = await room.signIn(await ok(room.person("Ann", { newCode: true })));
    for (const old of [own, card]) expect(await outcome(old.move(match))).toBe("401 unauthorized");
    expect(await outcome(signIn(hall, card.code))).toBe("401 unauthorized");
    await ok(fresh.move(await hall.read(match)));
    expect(await hall.faults()).toEqual([]);
  });

  it("are made in the main hall only if that is membersOnly", async () => {
    const hall = await openHall();
    const main = deskOf(hall.call, { id: "main" }, await ownerKeyOf(hall));
    expect((await main.roster(["Ann"])).body).toMatchObject({
      status: 400,
      detail: expect.stringContaining("Make a room"),
    });
    await ok(main.change({ rules: { membersOnly: true } }));
    const [ann] = await main.enrol("Ann");
    expect(await outcome(hall.call("GET /api/leaderboard"))).toBe("403 members_only");
    expect((await ok(hall.call("GET /api/leaderboard", ann))).entries).toMatchObject([{ name: "Ann" }]);
  });

  it("are replaced once for one requestId, whatever came between", async () => {
    const { hall, room } = await openRoom();
    await room.enrol("Ann");
    const replace = async (letter) =>
      (await ok(room.person("Ann", { newCode: true, requestId: letter.repeat(32) }))).code;
    const [first, twin] = await Promise.all([replace("a"), replace("a")]);
    const second = await replace("b");
    expect([twin, await replace("a"), second === first]).toEqual([first, second, false]);
    expect(await outcome(signIn(hall, second))).toBe("200");
  });

  it("of newcomers are never for someone who joined under the name, and are safe to ask for again", async () => {
    const { room } = await openRoom();
    const addNew = (...names) => room.post("/roster", { names, newcomers: names });
    await ok(room.join("Ann B"));
    expect(await outcome(addNew("Ben", "Ann B."))).toBe("409 name_taken");
    expect((await room.people()).players.map(({ code }) => code)).toEqual([undefined]);
    expect(await ok(addNew("Ben"))).toEqual(await ok(addNew("Ben")));
  });

  it("are refused whole for one bad name, or for too many", async () => {
    const { room } = await openRoom();
    expect((await room.roster(["Ann", "R2"])).body.detail).toMatch(/^Name 2, "R2": .*Nobody was added/);
    expect(await outcome(room.roster(Array(501).fill("Ann")))).toBe("400 invalid_request");
    expect(await outcome(room.roster(["a".repeat(66_000)]))).toBe("413 too_large");
    expect((await room.people()).total).toBe(0);
  });

  it("have a twin for any player's second device, which lasts ten minutes and is stored sealed", async () => {
    const hall = await openHall();
    const [ann] = await hall.register("Ann");
    const { code } = await ok(hall.call("POST /api/me/code", { token: ann.token }));
    expect(await ok(signIn(hall, code))).toMatchObject({ token: ann.token, room: "main", byCard: false });
    for await (const item of hall.store.scan()) expect(JSON.stringify(item)).not.toMatch(`${ann.token}`);
    hall.clock.now += 10 * MINUTE;
    expect(await outcome(signIn(hall, code))).toBe("401 unauthorized");
    await hall.sweep();
    expect((await keysIn(hall)).filter((key) => key.startsWith("code"))).toEqual([]);
  });
});

describe.each([
  ["a device's code", "POST /api/me/code", "POST /api/sign-in", 10 * MINUTE],
  ["the code in a link to the desk", "POST /api/host/link", "POST /api/host/sign-in", 7 * DAY],
])("%s", (_, making, using, life) => {
  async function withCodes() {
    const { hall, room, ownerKey } = await openRoom();
    const { token } = making.includes("host") ? room : (await room.enrol("Ann"))[0];
    const make = async () => (await ok(hall.call(making, { token }))).code;
    const use = (code, requestId?) => hall.call(using, { body: { code, requestId } });
    return { hall, room, ownerKey, token, make, use };
  }

  it("works once, however many try it together, and again only for the same requestId", async () => {
    const { token, make, use } = await withCodes();
    const [raced, repeated] = [await make(), await make()];
    const outcomes = await Promise.all([1, 2, 3, 4].map(() => outcome(use(raced))));
    expect(outcomes.sort()).toEqual(["200", ...Array(3).fill("401 unauthorized")]);
    for (const _ of [1, 2]) expect(Object.values(await ok(use(repeated, "a".repeat(32))))).toContain(token);
    expect(await outcome(use(repeated, "b".repeat(32)))).toBe("401 unauthorized");
  });

  it("runs out, and stops with its key", async () => {
    const { hall, room, ownerKey, make, use } = await withCodes();
    const late = await make();
    hall.clock.now += life;
    expect(await outcome(use(late))).toBe("401 unauthorized");
    const code = await make();
    if (making.includes("host")) await ok(hall.call(`POST /api/rooms/${room.id}/host-key`, { token: ownerKey }));
    else await ok(room.person("Ann", { newCode: true }));
    expect(await outcome(use(code))).toBe("401 unauthorized");
  });
});

it("gives each gift once, in whatever order the repeats come, and also after a restore", async () => {
  const { hall, room } = await openRoom();
  await room.enrol("Ann");
  const gifts = [10, 5].map((give) => ({ give, requestId: `${give}`.repeat(32) }));
  for (const gift of [...gifts, ...gifts]) await Promise.all([1, 2].map(() => ok(room.person("Ann", gift))));
  expect((await room.board())[0].chips).toBe(115);

  const copy = await openHall();
  for await (const document of readDocuments(hall.store)) await restoreDocument(copy.store, document);
  for (const gift of gifts) expect((await ok(deskOf(copy.call, room, room.token).person("Ann", gift))).chips).toBe(115);
  expect(await copy.faults()).toEqual([]);
});

describe("house rules", () => {
  it("set the games, the starting chips and the largest bid, and change only where named", async () => {
    const { hall, room } = await openRoom({ rules: { games: ["Maxi", "pig"], startingChips: 30, maxBid: 10 } });
    const [ann, ben] = await room.enrol("Ann", "Ben");
    expect((await ann.create({ game: "bunco", bid: 1 })).body.detail).toContain("Give maxi or pig.");
    expect((await ann.create({ game: "maxi", bid: 11 })).body.detail).toBe("Bid between 1 and 10 chips.");
    const match = await ok(ann.create({ game: "maxi", bid: 10 }));

    const { rules } = await ok(room.change({ rules: { maxBid: null } }));
    expect(rules).toMatchObject({ games: ["maxi", "pig"], startingChips: 30, maxBid: null });
    expect(await outcome(ben.join(match, 11))).toBe("400 invalid_bid");
    expect((await ben.me()).chips).toBe(30);
    expect(await outcome(room.change({ rules: { games: ["chess"] } }))).toBe("400 invalid_request");
    expect(await hall.faults()).toEqual([]);
  });

  it("make a pot of equal bids with a fair payout, in a match that still checks", async () => {
    const { hall, room } = await openRoom({ rules: { payout: "fair" } });
    const players = await room.enrol("Ann", "Ben", "Cy");
    const match = await hall.playOut(await hall.seat(players, { game: "maxi", bid: 10 }), players);
    expect((await room.board()).map(({ chips }) => chips)).toEqual([120, 90, 90]);
    const events = await hall.events(match);
    expect(events.at(-1).text).toContain("wins 20 chips");
    expect(checkMatch(GAMES, match, events).map(({ passed }) => passed)).toEqual([true, true, true]);
    expect(await hall.faults()).toEqual([]);
  });

  it("allow one top-up a day, which is a row of the ledger as a gift is", async () => {
    const { hall, room } = await openRoom({ rules: { topUp: 50 } });
    const [ann] = await room.enrol("Ann");
    expect(await outcome(ann.topUp())).toBe("409 no_top_up");
    await lose(ann, 90);
    expect((await ok(ann.topUp())).chips).toBe(50);
    await lose(ann, 50);
    expect(await outcome(ann.topUp())).toBe("409 no_top_up");
    const gift = { give: 5, requestId: "g".repeat(32) };
    for (const _ of [1, 2]) expect((await ok(room.person("ann", gift))).chips).toBe(5);
    hall.clock.now += DAY;
    await ok(ann.topUp());

    const ledger = (await ann.history("all=true")).entries.map(({ kind, change }) => `${kind} ${change}`);
    expect(ledger).toEqual(["top-up 45", "gift 5", "match -50", "top-up 40", "match -90"]);
    const first = await ann.history("limit=1");
    const second = await ann.history(`limit=1&cursor=${first.nextCursor}`);
    expect([first.entries[0].change, second.entries[0].change, second.nextCursor]).toEqual([-50, -90, null]);
    expect(await hall.faults()).toEqual([]);
  });

  it("hold in the main hall once its owner chooses them", async () => {
    const hall = await openHall();
    const main = deskOf(hall.call, { id: "main" }, await ownerKeyOf(hall));
    await ok(main.change({ title: "Our club", rules: { startingChips: 7 } }));
    const [ann] = await hall.register("Ann");
    expect([(await ann.me()).chips, (await ok(hall.call("GET /api/hall"))).title]).toEqual([7, "Our club"]);
    expect((await main.people()).players).toMatchObject([{ name: "Ann", playing: false }]);
  });
});

describe("the host", () => {
  it("finds people by a part of their name, a page at a time", async () => {
    const { room } = await openRoom();
    const [zoe] = await room.enrol("Zoë", "Ben", "Zoltan");
    await ok(zoe.create({ game: "pig" }));
    const first = await room.people("search=ZO&limit=1");
    expect([first.total, first.players]).toMatchObject([2, [{ name: "Zoë", playing: true, code: zoe.code }]]);
    expect((await room.people(`search=zo&cursor=${first.nextCursor}`)).players).toMatchObject([{ name: "Zoltan" }]);
  });

  it.each(["a room", "the main hall"])(
    "removes a name from all of %s, and bars it until it is added",
    async (where) => {
      const { hall, room: made, ownerKey } = await openRoom();
      const room = where === "a room" ? made : deskOf(hall.call, { id: "main" }, ownerKey);
      await ok(room.change({ rules: { membersOnly: true } }));
      const [ann, ben] = await room.enrol("Annika", "Ben");
      await lose(ann, 10);
      for (const _ of [1, 2]) await ok(ann.leave(await ok(ann.create({ game: "pig" }))));
      await hall.seat([ann, ben], { game: "pig" });

      await ok(room.person("annika", { remove: true }));
      expect((await hall.dump()).join()).not.toContain("Annika");
      expect(await outcome(signIn(hall, ann.code))).toBe("401 unauthorized");
      expect(await outcome(room.join("ANNIKA"))).toBe("403 name_barred");
      const [namesake] = await room.enrol("Annika");
      expect(await namesake.me()).toMatchObject({ chips: 100, gamesPlayed: 0 });
      expect(await hall.faults()).toEqual([]);
    },
  );

  it("deletes a room to the last item, also after an interruption", async () => {
    const hall = await openHall();
    const ownerKey = await ownerKeyOf(hall);
    const other = await newRoom(hall.call, ownerKey);
    await lose((await other.enrol("Ann"))[0], 1);
    const before = await keysIn(hall);

    const room = await newRoom(hall.call, ownerKey);
    const [ann, ben, cy] = await room.enrol("Ann", "Ben", "Cy", ...[1, 2, 3].map(nameNumbered));
    for (const player of [ann, cy]) await lose(player, 1);
    await ok(ben.leave(await ok(ben.create({ game: "pig", public: true }))));
    await hall.seat([ann, ben], { game: "pig" });
    await ok(room.person("Cy", { remove: true }));

    const real = DynamoStore.prototype.delete;
    const failing = vi.spyOn(DynamoStore.prototype, "delete").mockImplementation(function (...keys) {
      if (keys[0].sk !== "match") return real.apply(this, keys);
      failing.mockRestore();
      return Promise.reject(new Unavailable("Cut short."));
    });
    expect(await outcome(room.post("/delete"))).toBe("503 try_again");
    expect(await outcome(hall.call(`GET /api/leaderboard?room=${room.id}`))).toBe("404 room_not_found");
    expect(await hall.faults()).toEqual([]);
    await ok(room.post("/delete"));
    expect(await keysIn(hall)).toEqual(before);
  });
});
