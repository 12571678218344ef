import { expect, it, vi } from "vitest";
import { sweep } from "../../../functions/hall/sweep.ts";
import { findMatch } from "../../../functions/matches/store.ts";
import { Deadline } from "../../../functions/store/retry.ts";
import { storeBehind } from "../../support/faults.ts";
import { MINUTE, nameNumbered, ok, outcome, playerOf, useHalls } from "../../support/hall.ts";

const RIVALS = 50;
const openHall = useHalls();

/** Runs each rival on a function of its own, and holds every write back until all have read and want to write. */
async function race(hall, rival) {
  let arrived = 0;
  let open = () => {};
  const gate = new Promise((resolve) => {
    open = resolve;
  });
  const store = storeBehind(hall, async ({ operation, send }) => {
    if (operation === "PutItem" || operation === "TransactWriteItems") {
      if (++arrived === RIVALS) open();
      await gate;
    }
    return send();
  });
  // The gate may hold a request for longer than it would wait, and speed is not under test.
  vi.spyOn(Deadline.prototype, "enforce").mockImplementation((work) => work);
  vi.spyOn(Deadline.prototype, "msLeft", "get").mockReturnValue(MINUTE);
  const replies = Array.from({ length: RIVALS }, (_, number) => {
    const call = hall.newFunction({ store });
    return rival({ number, call, store, as: ({ name, token }) => playerOf(call, name, token) });
  });
  const outcomes = await Promise.all(replies.map(outcome)).finally(() => vi.restoreAllMocks());
  expect(await hall.faults()).toEqual([]);
  return outcomes;
}

const tally = (outcomes) =>
  Object.fromEntries(outcomes.map((each) => [each, outcomes.filter((other) => other === each).length]));
const crowd = (hall) => hall.register(...Array.from({ length: RIVALS }, (_, number) => nameNumbered(number)));

it("one name goes to one of 50", async () => {
  const outcomes = await race(await openHall(), ({ call, number }) =>
    call("POST /api/players", { body: { name: number % 2 ? "Alan" : "ALAN" } }),
  );
  expect(tally(outcomes)).toEqual({ 201: 1, "409 name_taken": 49 });
});

it("one player's chips go into one of 50 matches", async () => {
  const hall = await openHall();
  const [alan, ...hosts] = (await crowd(hall)).slice(0, 26);
  const tables = await Promise.all(hosts.map((host) => ok(host.create({ game: "bunco", bid: 1 }))));
  const outcomes = await race(hall, ({ as, number }) =>
    tables[number] ? as(alan).join(tables[number], 100) : as(alan).create({ game: "maxi", bid: 100 }),
  );
  expect(tally(outcomes.map((each) => each.replace("201", "200")))).toEqual({ 200: 1, "409 already_playing": 49 });
});

it("the last seat goes to one of 50", async () => {
  const hall = await openHall();
  const [[host], guests] = [await hall.register("Host"), await crowd(hall)];
  const match = await ok(host.create({ game: "bunco", bid: 1 }));
  const outcomes = await race(hall, ({ as, number }) => as(guests[number]).join(match, 5));
  expect(tally(outcomes)).toEqual({ 200: 1, "409 match_full": 49 });
  expect((await hall.read(match)).seats[1].name).toBe(guests[outcomes.indexOf("200")].name);
});

it("one of 50 different moves is made", async () => {
  const hall = await openHall();
  const [ann] = await hall.register("Ann");
  const match = await ok(ann.create({ game: "treasure-hunt", options: { level: "hard" } }));
  const { treasure } = (await findMatch(hall.store, match.id)).play.state;
  const misses = match.legalMoves.toSpliced(treasure, 1);
  const outcomes = await race(hall, ({ as, number }) => as(ann).move(match, misses[number]));
  expect(tally(outcomes)).toEqual({ 200: 1, "409 stale_version": 49 });
  expect((await hall.read(match)).view.digs).toMatchObject([misses[outcomes.indexOf("200")]]);
});

it.each([0, 1])("a last move against a leave settles once (%i)", async (first) => {
  const hall = await openHall();
  const [ann] = await hall.register("Ann");
  const match = await ok(ann.create({ game: "odd-or-even", bid: 40 }));
  const outcomes = await race(hall, ({ as, number }) =>
    number % 2 === first ? as(ann).move(match) : as(ann).leave(match),
  );
  const { left } = (await hall.read(match)).seats[0];
  const [moves, leaves] = [first, 1 - first].map((side) => tally(outcomes.filter((_, number) => number % 2 === side)));
  // The winner's 24 twins are repeats.
  expect([moves, leaves]).toEqual(
    left ? [{ "403 not_seated": 25 }, { 200: 25 }] : [{ 200: 25 }, { "409 match_over": 25 }],
  );
  expect((await ann.history()).entries).toHaveLength(1);
});

it("a last move against the sweeper settles once", async () => {
  const hall = await openHall();
  const [ann] = await hall.register("Ann");
  const match = await ok(ann.create({ game: "odd-or-even", bid: 40, secondsPerMove: 60 }));
  const late = { ...hall.options, now: () => hall.clock.now + MINUTE };
  const outcomes = await race(hall, async ({ as, number, store }) =>
    number % 2
      ? as(ann).move(match, { guess: "even", strength: 0 })
      : { status: `failed ${(await sweep({ ...late, store })).failed}` },
  );
  const movers = (await hall.events(match)).flatMap(({ by }) => by ?? []);
  expect(movers).toHaveLength(1);
  expect(tally(outcomes)).toEqual({ "failed 0": 25, [movers[0] === "player" ? "200" : "409 match_over"]: 25 });
  expect((await ann.history()).entries).toHaveLength(1);
});
