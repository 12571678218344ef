import { describe, expect, it } from "vitest";
import { ok, outcome, useHalls } from "../../support/hall.ts";
import { newContest, withRoom } from "../../support/rooms.ts";

const openHall = useHalls();

async function classOf(betting) {
  const { hall, room } = await withRoom(await openHall(), {
    rules: { betting, maxBid: 20, payout: "fair", topUp: 150 },
  });
  const [ann, bob, cy] = await room.enrol("Ann", "Bob", "Cy");
  const setBetting = (on) => room.change({ rules: { betting: on } });
  const rematch = ({ id }, { token }, body = {}) => hall.call(`POST /api/matches/${id}/rematch`, { token, body });
  return { hall, room, ann, bob, cy, setBetting, rematch };
}

const bidsAt = ({ seats }) => seats.map(({ bid }) => bid);

describe("a room with no betting", () => {
  it("refuses a bid, a top-up, a gift and a contest for chips", async () => {
    const { hall, room, ann, bob } = await classOf(false);
    expect(await outcome(ann.create({ game: "maxi", bid: 5 }))).toBe("400 invalid_bid");
    const table = await ok(ann.create({ game: "maxi", friendly: false }));
    expect(table).toMatchObject({ friendly: true, maxBid: null, payout: "even" });
    expect(await outcome(bob.join(table, 5))).toBe("400 invalid_bid");
    expect(await outcome(hall.call("POST /api/me/top-up", bob))).toBe("409 no_top_up");
    expect(await outcome(room.person("Bob", { give: 5 }))).toBe("400 invalid_request");
    expect(await outcome(room.post("/contests", { title: "Friday", format: "chips" }))).toBe("400 invalid_request");
  });

  it("counts every game on its own board and on wins, which is the first, but not a score made alone", async () => {
    const { hall, room, ann, bob, cy } = await classOf(false);
    const maxi = await hall.playOut(await hall.seat([ann, bob, cy], { game: "maxi" }), [ann, bob, cy]);
    const [winner, loser, other] = [0, 1, 2].map((next) => [ann, bob, cy][(maxi.winner + next) % 3]);
    await ok(loser.leave(await ok(loser.create({ game: "monster-trials" }))));
    await ok(winner.leave(await ok(winner.create({ game: "yacht" }))));
    const first = { rank: 1, name: winner.name, gamesPlayed: 1, gamesWon: 1 };
    expect(await room.board()).toEqual([
      first,
      { rank: 2, name: other.name, gamesPlayed: 1, gamesWon: 0 },
      { rank: 3, name: loser.name, gamesPlayed: 2, gamesWon: 0 },
    ]);
    expect((await room.board("board=maxi-wins"))[0]).toEqual(first);
    expect((await room.board("board=chips")).map(({ chips }) => chips)).toEqual([100, 100, 100]);
    expect(await hall.faults()).toEqual([]);
  });

  it("counts a table that a contest opens", async () => {
    const { hall, room } = await classOf(false);
    await room.enrol("Di");
    const night = await newContest(hall.call, room, { format: "party-bunco" });
    await night.startWithEveryone();
    for (let waits = 0; !(await room.board()).length && waits < 200; waits++) {
      hall.clock.now += 60_000;
      await night.read();
    }
    expect((await room.board()).map(({ gamesWon }) => gamesWon)).toEqual([1, 1, 0, 0]);
    expect(await hall.faults()).toEqual([]);
  });
});

describe("turning betting off", () => {
  it("lets a match under way settle its bids, and makes its rematch friendly", async () => {
    const { hall, room, ann, bob, cy, setBetting, rematch } = await classOf(true);
    const started = await hall.seat([ann, bob, cy], { game: "maxi", bid: 10 });
    await ok(setBetting(false));
    const over = await hall.playOut(started, [ann, bob, cy]);
    expect((await room.board("board=chips")).map(({ chips }) => chips)).toEqual([120, 90, 90]);
    expect(await room.board()).toEqual([]);
    expect(await outcome(rematch(over, ann, { bid: 10 }))).toBe("400 invalid_bid");
    await ok(rematch(over, ann));
    await ok(setBetting(true));
    expect(bidsAt(await ok(rematch(over, bob)))).toEqual([0, 0]);
    expect(await hall.faults()).toEqual([]);
  });

  it.each(["a guest", "the house", "a rematch's guest"])("drops a waiting table's bids when %s sits", async (who) => {
    const { hall, room, ann, bob, cy, setBetting, rematch } = await classOf(true);
    const proposal = { game: "maxi", bid: 10 };
    const old =
      who.includes("rematch") && (await hall.playOut(await hall.seat([ann, bob, cy], proposal), [ann, bob, cy]));
    const table = await ok(old ? rematch(old, ann) : ann.create(proposal));
    await ok(old ? rematch(old, cy) : cy.join(table, 10));
    const { chips } = await ann.me();
    await ok(setBetting(false));
    expect(await outcome(bob.join(table, 10))).toBe("400 invalid_bid");
    const body = who === "the house" ? { house: true } : {};
    const { token } = who === "the house" ? ann : bob;
    const started = await ok(
      old ? rematch(old, bob) : hall.call(`POST /api/matches/${table.id}/seats`, { token, body }),
    );
    expect([started.friendly, started.payout, bidsAt(started)]).toEqual([true, "even", [0, 0, 0]]);
    await hall.playOut(started, [ann, bob, cy]);
    expect((await ann.me()).chips).toBe(chips);
    expect(await room.board()).toContainEqual(expect.objectContaining({ name: "Ann", gamesPlayed: 1 }));
    expect(await hall.faults()).toEqual([]);
  });

  it("waits for a contest for chips to end, and then hides it until betting is back", async () => {
    const { hall, room, setBetting } = await classOf(true);
    const race = await newContest(hall.call, room, { format: "chips" });
    const shown = async () => [
      await outcome(room.get(`/api/contests/${race.id}`)),
      (await ok(room.get(`/api/rooms/${room.id}/contests`))).contests.length,
      (await ok(room.get(`/api/rooms/${room.id}/screen`))).contest,
    ];
    await race.startWithEveryone();
    expect((await setBetting(false)).body.detail).toBe("“Friday” is played for chips. End it or call it off first.");
    await ok(race.host("/end"));
    await ok(setBetting(false));
    expect(await shown()).toEqual(["404 contest_not_found", 0, null]);
    await ok(setBetting(true));
    expect(await shown()).toEqual(["200", 1, race.id]);
  });
});
