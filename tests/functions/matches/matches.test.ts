import { describe, expect, it } from "vitest";
import { commitmentOf } from "../../../shared/engine/dice.ts";
import { HOUR, ok, outcome, useHalls } from "../../support/hall.ts";

const openHall = useHalls();
const names = (match) => match.seats.map(({ name }) => name);

async function hallOf(...people) {
  const hall = await openHall();
  return [hall, ...(await hall.register(...people))];
}

describe("settling", () => {
  it("pays the winner their own bid and takes the loser's", async () => {
    const [hall, alan, steve] = await hallOf("Alan", "Steve");
    const waiting = await ok(alan.create({ game: "bunco", bid: 20 }));
    expect(waiting).toMatchObject({
      status: "waiting",
      seatCount: 2,
      turn: null,
      legalMoves: [],
      view: null,
      seed: null,
    });
    const started = await ok(steve.join(waiting, 25));
    expect(await alan.me()).toMatchObject({ chips: 100, matchId: waiting.id });

    const match = await hall.playOut(started, [alan, steve]);
    expect(match).toMatchObject({ status: "finished", turn: null, legalMoves: [], deadline: null });
    expect(commitmentOf(match.seed)).toBe(waiting.commitment);
    const after = [await alan.me(), await steve.me()];
    expect(after.map(({ chips }) => chips)).toEqual(match.winner === 0 ? [120, 75] : [80, 125]);
    expect(after.map(({ gamesPlayed, gamesWon, matchId }) => [gamesPlayed, gamesWon, matchId])).toEqual(
      [0, 1].map((seat) => [1, Number(seat === match.winner), null]),
    );
    expect(await hall.faults()).toEqual([]);
  });

  it("refuses a player at 0 chips the dice games, but not the adventures", async () => {
    const [, alan, steve] = await hallOf("Alan", "Steve");
    await ok(alan.leave(await ok(alan.create({ game: "odd-or-even", bid: 100 }))));
    expect(await outcome(alan.create({ game: "odd-or-even", bid: 1 }))).toBe("409 no_chips");
    expect(await outcome(alan.join(await ok(steve.create({ game: "bunco", bid: 1 })), "ten"))).toBe("409 no_chips");
    await ok(alan.leave(await ok(alan.create({ game: "damage-duel" }))));
    expect((await alan.history()).entries[0]).toMatchObject({ won: false, change: 0, chips: 0 });
  });
});

describe("seats", () => {
  it("are refused in the stated order", async () => {
    const [, ann, bob, cy, di] = await hallOf("Ann", "Bob", "Cy", "Di");
    const match = await ok(ann.create({ game: "bunco", bid: 1 }));
    const own = await ok(cy.create({ game: "damage-duel" }));
    expect(await outcome(di.join(match, 101))).toBe("400 invalid_bid");
    expect((await cy.join(match, 101)).body).toMatchObject({ code: "already_playing", matchId: own.id });
    expect((await cy.create({ game: "maxi" })).body).toMatchObject({ code: "already_playing", matchId: own.id });
    await ok(bob.join(match, 1));
    expect(await outcome(cy.join(match, 101))).toBe("409 match_full");
    expect(await outcome(ann.seatHouse(match))).toBe("409 match_full");
    expect(await outcome(bob.join(match, 101))).toBe("409 already_seated");
    await ok(ann.autoplay(match));
    await ok(bob.autoplay(match));
    expect(await outcome(bob.join(match, 101))).toBe("409 match_over");
  });

  it("close up when a guest leaves before the start, at no cost, and can be taken again", async () => {
    const [hall, ann, bob, cy, di] = await hallOf("Ann", "Bob", "Cy", "Di");
    const match = await hall.seat([ann, bob, cy], { game: "maxi", seats: 5, bid: 9 });
    const left = await ok(bob.leave(match));
    expect(names(left)).toEqual(["Ann", "Cy"]);
    expect(await ok(bob.leave(match))).toEqual(left);
    expect(await outcome(di.leave(match))).toBe("403 not_seated");
    expect(await bob.me()).toMatchObject({ chips: 100, gamesPlayed: 0, matchId: null });
    expect(names(await ok(bob.join(match, 1)))).toEqual(["Ann", "Cy", "Bob"]);
    expect(names(await ok(bob.leave(match)))).toEqual(["Ann", "Cy"]);
  });

  it("are all freed when the host leaves before the start", async () => {
    const [hall, ann, bob] = await hallOf("Ann", "Bob");
    const match = await hall.seat([ann, bob], { game: "maxi", bid: 9 });
    expect((await ok(ann.leave(match))).status).toBe("cancelled");
    expect(await outcome(ann.leave(match))).toBe("200");
    for (const player of [ann, bob])
      expect(await player.me()).toMatchObject({ chips: 100, gamesPlayed: 0, matchId: null });
  });

  it("go to the house, which moves at once and is on no board", async () => {
    const [hall, ann, bob] = await hallOf("Ann", "Bob");
    const waiting = await ok(ann.create({ game: "maxi", bid: 9 }));
    expect(await outcome(bob.seatHouse(waiting))).toBe("403 not_host");
    const started = await ok(ann.seatHouse(waiting));
    expect(started).toMatchObject({ turn: 0, deadline: null });
    expect(started.seats[2]).toEqual({ name: "House 2", bid: 0, holder: "house", house: true, left: false });
    expect(await ok(ann.seatHouse(waiting))).toEqual({ ...started, events: [], beats: [] });

    const thrown = await ok(ann.move(started, { strength: 4 }));
    expect(thrown.events.slice(0, 3).map(({ seat, move, by }) => [seat, move.strength, by])).toEqual([
      [0, 4, "player"],
      [1, 0, "house"],
      [2, 0, "house"],
    ]);
    await hall.playOut(thrown, [ann]);
    expect((await ok(hall.call("GET /api/leaderboard?board=maxi-wins"))).entries.map(({ name }) => name)).toEqual([
      "Ann",
    ]);
  });
});

describe("moves", () => {
  it("are refused in the stated order", async () => {
    const [hall, ann, bob, cy] = await hallOf("Ann", "Bob", "Cy");
    const bad = { strength: 6 };
    const waiting = await hall.seat([ann, bob], { game: "maxi", bid: 1 });
    expect(await outcome(ann.move(waiting, bad))).toBe("409 not_your_turn");
    const match = await ok(cy.join(waiting, 1));
    expect(await outcome(ann.move(match, bad))).toBe("400 invalid_move");
    expect(await outcome(bob.move(match, bad))).toBe("409 not_your_turn");
    expect(await outcome(bob.move(waiting, bad))).toBe("409 stale_version");
    await ok(cy.leave(match));
    expect(await outcome(bob.move(await ok(bob.autoplay(match)), bad))).toBe("409 not_your_turn");
    await ok(ann.autoplay(match));
    expect(await outcome(bob.move(waiting, bad))).toBe("409 match_over");
    expect(await outcome(cy.move(waiting, bad))).toBe("403 not_seated");
  });

  it("can be repeated, after others have moved and after the end, and roll nothing", async () => {
    const [hall, ...players] = await hallOf("Ann", "Bob", "Cy");
    const start = await hall.seat(players, { game: "maxi", bid: 1 });
    const first = await ok(players[0].move(start, { strength: 2 }));
    const second = await ok(players[1].move(first));
    expect(await ok(players[0].move(start, { strength: " 2" }))).toEqual({ ...second, events: first.events });
    expect(await outcome(players[0].move(start, { strength: 3 }))).toBe("409 stale_version");

    let [before, last] = [first, second];
    while (last.status === "playing") [before, last] = [last, await ok(players[last.turn].move(last))];
    const stored = await hall.dump();
    expect(await ok(players[before.turn].move(before))).toEqual(last);
    expect(await hall.dump()).toEqual(stored);
  });
});

describe("after the start", () => {
  it("a leaver pays once, and their next match is untouched when the first ends", async () => {
    const [hall, ann, bob] = await hallOf("Ann", "Bob");
    const first = await ok(ann.leave(await hall.seat([ann, bob], { game: "bunco", bid: 30 })));
    expect(first).toMatchObject({ status: "playing", turn: 1, seats: [{ house: true, left: true }, { house: false }] });
    const second = await ok(ann.create({ game: "odd-or-even", bid: 70 }));
    expect(await outcome(ann.leave(first))).toBe("200");
    expect(await outcome(ann.join(first, 1))).toBe("409 match_full");
    expect(await outcome(ann.autoplay(first))).toBe("403 not_seated");

    expect((await ok(bob.autoplay(first))).status).toBe("finished");
    expect(await ann.me()).toMatchObject({ chips: 70, gamesPlayed: 1, gamesWon: 0, matchId: second.id });
    expect(await hall.read(second)).toEqual({ ...second, events: [] });
    expect(await hall.faults()).toEqual([]);
  });

  it("nobody is paid when a seat that was left wins, while autoplay keeps the bid in play", async () => {
    const [hall, ann, bob] = await hallOf("Ann", "Bob");
    const winners = new Set();
    for (let round = 1, bobs = 100; winners.size < 2; round++) {
      const match = await ok(ann.leave(await hall.seat([ann, bob], { game: "bunco", bid: 1 })));
      const { winner, events } = await ok(bob.autoplay(match));
      expect(await outcome(bob.autoplay(match))).toBe("200");
      expect(await outcome(bob.leave(match))).toBe("409 match_over");
      bobs += winner === 1 ? 1 : -1;
      expect([(await ann.me()).chips, (await bob.me()).chips]).toEqual([100 - round, bobs]);
      expect(events.at(-1).text).toBe(winner ? "Bob wins 1 chip." : "The seat that Ann left wins, so nobody is paid.");
      winners.add(winner);
    }
  });
});

describe("reading", () => {
  it("gives events since `after`, and 304 until something changes", async () => {
    const [hall, ann] = await hallOf("Ann");
    const start = await ok(ann.create({ game: "damage-duel" }));
    const poll = (etag) =>
      hall.call(`GET /api/matches/${start.id}?after=${start.seq}`, { headers: { "if-none-match": etag } });
    const { etag } = (await poll()).headers;
    expect(await poll(`"0", W/${etag}`)).toMatchObject({ status: 304, body: null, headers: { etag } });
    const moved = await ok(ann.move(start));
    expect(await ok(poll(etag))).toEqual(moved);
    expect(await hall.events(start)).toEqual([...start.events, ...moved.events]);
  });

  it("keeps the treasure's roll secret until the end", async () => {
    const [hall, ann] = await hallOf("Ann");
    const start = await ok(ann.create({ game: "treasure-hunt" }));
    const rolls = (events) => events.flatMap((event) => event.rolls);
    expect([rolls(start.events), rolls(await hall.events(start))]).toEqual([[], []]);
    const { treasure } = (await ok(ann.leave(start))).view;
    expect(rolls(await hall.events(start))).toEqual([{ sides: 9, value: treasure.row * 3 + treasure.col + 1 }]);
  });

  it("lists only public matches that can be joined, in pages", async () => {
    const [hall, ...players] = await hallOf("Ann", "Bob", "Cy", "Di", "Ed");
    const made = [];
    for (const [index, player] of players.entries()) {
      hall.clock.now += 1000;
      made.push(await ok(player.create({ game: "maxi", bid: 1, public: index > 0 })));
    }
    await ok(players[2].seatHouse(made[2]));
    const first = await ok(hall.call("GET /api/matches?limit=2"));
    expect(first.matches).toEqual([made[1], made[3]]);
    expect(await ok(hall.call(`GET /api/matches?cursor=${first.nextCursor}`))).toEqual({
      matches: [made[4]],
      nextCursor: null,
    });
    hall.clock.now += HOUR - 1;
    expect((await ok(hall.call("GET /api/matches"))).matches).toEqual([made[4]]);
  });
});
