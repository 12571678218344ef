import { describe, expect, it } from "vitest";
import { readDocument, readDocuments, restoreDocument } from "../../../functions/owner/documents.ts";
import { FORMAT } from "../../../functions/store/item.ts";
import { checkMatch } from "../../../shared/engine/check.ts";
import { GAMES } from "../../support/games.ts";
import { DAY, HOUR, MINUTE, ok, outcome, START, useHalls } from "../../support/hall.ts";
import { newRoom, withRoom } from "../../support/rooms.ts";

const openHall = useHalls();

/** A room with three players, at noon UTC on 1 January 2030. */
async function openRoom(rules = {}) {
  const { hall, room, ownerKey } = await withRoom(await openHall(), { rules });
  const [ada, bob, cy] = await room.enrol("Ada", "Bob", "Cy");
  hall.clock.now = START + 12 * HOUR;
  const ask = ({ token }) => hall.call("POST /api/daily", { token });
  /** Rolls once a turn, and fills the boxes from the top, or with `end` -1 from the bottom. */
  async function finish(player, end = 0) {
    let match = await ok(ask(player));
    while (match.status === "playing") {
      const boxes = match.legalMoves.filter(({ box }) => box);
      match = await ok(player.move(match, boxes.at(end)));
    }
    return match;
  }
  const board = (query = "") => ok(room.get(`/api/rooms/${room.id}/daily?${query}`));
  return { hall, room, ownerKey, ada, bob, cy, ask, finish, board };
}

describe("opening the daily", () => {
  it("gives each player one match a day, on the room's seed for that day", async () => {
    const { hall, ownerKey, ada, bob, ask } = await openRoom();
    const replies = await Promise.all([ada, ada, bob].map(ask));
    const [first, second, bobs] = replies.map(({ body }) => body);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 201, 201]);
    expect(first).toMatchObject({ id: second.id, game: "yacht", daily: "2030-01-01", public: false, seed: null });
    expect(bobs.id).not.toBe(first.id);
    expect(bobs.commitment).toBe(first.commitment);

    const [stranger] = await (await newRoom(hall.call, ownerKey)).enrol("Ada");
    const [inMainHall] = await hall.register("Ada");
    const others = [await ok(ask(stranger)), await ok(ask(inMainHall))];
    hall.clock.now += DAY;
    others.push(await ok(ask(ada)));
    expect(new Set([first, ...others].map(({ commitment }) => commitment)).size).toBe(4);
    expect(await hall.faults()).toEqual([]);
  });

  it("refuses someone who is in another match, and a room without Yacht", async () => {
    const { room, ada, bob, ask } = await openRoom();
    await ok(ada.create({ game: "yacht" }));
    expect(await outcome(ask(ada))).toBe("409 already_playing");
    await ok(room.change({ rules: { games: ["pig"] } }));
    expect(await outcome(ask(bob))).toBe("409 no_daily");
  });

  it("gives no second go after leaving or a new key, and has no rematch", async () => {
    const { hall, room, ada, ask, board } = await openRoom();
    const match = await ok(ask(ada));
    expect((await ok(ada.leave(match))).seed).toBeNull();
    expect((await board()).standings).toEqual([]);
    expect(await outcome(ada.rematch(match))).toBe("400 invalid_request");
    const again = await room.signIn(await ok(room.person("Ada", { newCode: true })));
    expect(await ask(again)).toMatchObject({ status: 200, body: { id: match.id, status: "finished", seed: null } });
    expect(await hall.faults()).toEqual([]);
  });
});

describe("the day's secret", () => {
  it("is kept from everyone until midnight in the room's zone, and then checks out", async () => {
    const { hall, room, ada, finish } = await openRoom({ timeZone: "Asia/Tokyo" });
    const match = await finish(ada);
    hall.clock.now = Date.parse("2030-01-01T15:00:00Z") - 1;
    const sealed = await hall.get(`/api/matches/${match.id}?after=0`);
    expect(sealed.body).toMatchObject({ seed: null, dueAt: "2030-01-01T15:00:00.000Z" });
    expect((await hall.events(match)).flatMap(({ rolls }) => rolls)).toEqual([]);
    const desk = JSON.stringify([await ok(room.get("/api/host")), await ok(room.change({})), await room.people()]);

    hall.clock.now++;
    const headers = { "if-none-match": sealed.headers.etag };
    const open = await ok(hall.call(`GET /api/matches/${match.id}`, { token: ada.token, headers }));
    const events = await hall.events(match);
    expect(events.flatMap(({ rolls }) => rolls)).toHaveLength(180);
    expect(checkMatch(GAMES, open, events, match.commitment).map(({ passed }) => passed)).toEqual([true, true, true]);
    for (const secret of [open.seed, match.id]) expect(desk).not.toContain(secret);
  });

  it("stays out of the dice lab and its file", async () => {
    const { hall, room, ada, finish } = await openRoom();
    await finish(ada);
    hall.clock.now += DAY;
    expect((await ok(room.get(`/api/rooms/${room.id}/dice`))).dice).toEqual([]);
    const { csv, skipped } = await ok(room.get(`/api/rooms/${room.id}/rolls`));
    expect([csv.trim().split("\n").length, skipped]).toEqual([1, []]);
    expect(await hall.faults()).toEqual([]);
  });

  it.each([
    ["Pacific/Kiritimati", "2030-01-02T10:00:00.000Z"],
    ["America/Los_Angeles", "2030-01-03T08:00:00.000Z"],
  ])("outlasts a move to %s, which repeats no day", async (timeZone, nextAt) => {
    const { hall, room, ada, bob, ask, board } = await openRoom();
    const match = await ok(ada.leave(await ok(ask(ada))));
    await ok(room.change({ rules: { timeZone } }));
    hall.clock.now = START + DAY - 1;
    expect(await ask(ada)).toMatchObject({ status: 200, body: { id: match.id, seed: null } });
    expect(await ok(ask(bob))).toMatchObject({ daily: "2030-01-01", commitment: match.commitment });
    hall.clock.now++;
    const next = await ok(ask(ada));
    expect(next).toMatchObject({ daily: "2030-01-02", dueAt: nextAt });
    expect(next.commitment).not.toBe(match.commitment);
    expect(await board()).toMatchObject({ day: "2030-01-02", nextAt });
  });
});

describe("the end of the day", () => {
  it.each([
    ["2030-03-30T23:00:00Z", 23],
    ["2030-10-26T22:00:00Z", 25],
  ])("comes from %s after %i hours, when the house finishes an open daily unranked", async (midnight, hours) => {
    const { hall, ada, ask, board } = await openRoom({ timeZone: "Europe/Berlin" });
    hall.clock.now = Date.parse(midnight);
    const match = await ok(ask(ada));
    hall.clock.now += hours * HOUR - MINUTE;
    expect((await hall.read(match)).status).toBe("playing");
    hall.clock.now += MINUTE;
    expect(await hall.sweep()).toEqual({ looked: 1, failed: 0 });
    expect(await hall.read(match)).toMatchObject({ status: "finished", seed: expect.any(String) });
    expect((await hall.events(match))[1].text).toBe("The day is over. The house plays the match to its end.");
    expect((await board(`day=${match.daily}`)).standings).toEqual([]);
    expect((await ada.me()).streak).toBeUndefined();
    expect(await hall.faults()).toEqual([]);
  });

  it("adds to a streak, which a missed day ends", async () => {
    const { hall, ada, finish } = await openRoom();
    const lengths = [];
    for (const days of [0, 1, 2]) {
      hall.clock.now += days * DAY;
      await finish(ada);
      lengths.push((await ada.me()).streak.length);
    }
    expect(lengths).toEqual([1, 2, 1]);
    expect((await ada.me()).dailies.map(({ day }) => day)).toEqual(["2030-01-04", "2030-01-02"]);
    expect(await hall.faults()).toEqual([]);
  });
});

describe("the day's board", () => {
  it("shares places, survives a backup, forgets whoever is removed, and goes with its room", async () => {
    const { hall, room, ada, bob, cy, ask, finish, board } = await openRoom();
    const scores = [];
    for (const [player, end] of [
      [ada, 0],
      [bob, 0],
      [cy, -1],
    ]) {
      scores.push((await finish(player, end)).scores[0]);
      hall.clock.now++;
    }
    const placeOf = (score) => 1 + scores.filter((other) => other > score).length;
    const standings = ["Ada", "Bob", "Cy"]
      .map((name, index) => ({ place: placeOf(scores[index]), name, score: scores[index] }))
      .sort((one, other) => one.place - other.place);
    expect(new Set(scores).size).toBe(2);
    expect(await board()).toMatchObject({ day: "2030-01-01", standings });
    expect((await board("limit=1")).standings).toEqual([standings[0]]);

    const copy = await openHall({ seed: 2, now: () => hall.clock.now });
    for await (const document of readDocuments(hall.store))
      await restoreDocument(copy.store, readDocument(document, FORMAT));
    const path = `GET /api/rooms/${room.id}/daily`;
    const restored = await copy.call(path, { token: ada.token });
    expect(restored.body.standings).toEqual(standings);
    expect((await copy.call("POST /api/daily", { token: ada.token })).body.id).toBe((await ok(ask(ada))).id);
    expect(await copy.faults()).toEqual([]);

    const readAgain = () => hall.call(path, { token: bob.token, headers: { "if-none-match": restored.headers.etag } });
    expect(await outcome(readAgain())).toBe("304");
    await ok(room.person("Ada", { remove: true }));
    expect((await readAgain()).body.standings.map(({ name }) => name).sort()).toEqual(["Bob", "Cy"]);
    hall.clock.now += DAY;
    expect((await board()).standings).toEqual([]);
    expect((await board("day=2030-01-01")).standings).toHaveLength(2);
    expect(await hall.faults()).toEqual([]);

    await ok(room.post("/delete"));
    for await (const item of hall.store.scan()) expect(JSON.stringify(item)).not.toMatch(/daily|match#/);
  });

  it("is private, and says what is wrong with a day", async () => {
    const { hall, room } = await openRoom();
    expect(await outcome(hall.call(`GET /api/rooms/${room.id}/daily`))).toBe("403 members_only");
    for (const day of ["yesterday", "2030-02-30", "2030-1-1"]) {
      expect((await room.get(`/api/rooms/${room.id}/daily?day=${day}`)).body).toMatchObject({
        code: "invalid_request",
        detail: expect.stringContaining('"day" is not a day'),
      });
    }
  });
});
