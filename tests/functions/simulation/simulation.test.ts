import { describe, expect, it, TestRunner } from "vitest";
import { readQueue } from "../../../functions/hall/sweep.ts";
import { findMatch, MATCH_QUEUES } from "../../../functions/matches/store.ts";
import { readDocuments } from "../../../functions/owner/documents.ts";
import { DAY, ok, seededBytes } from "../../support/hall.ts";
import { ownerKeyOf } from "../../support/rooms.ts";
import { openOnSqlite } from "../../support/sqlite.ts";
import { expectTrueTotals } from "../../support/totals.ts";
import { expectTrueLedgers, holdClass } from "./classroom.ts";
import { unreliableCloud } from "./cloud.ts";
import { expectOneResult, holdContest } from "./contest.ts";
import { openOnDynamoDb } from "./dynamodb.ts";
import { expectToldAlike, expectTruePushes } from "./follower.ts";
import { expectResultsKept, holdRealNight } from "./real-dice.ts";
import { visit } from "./visitor.ts";

// SEED=7 runs one seed, and SEED=1-9 several. A seed fixes dice, choices and faults, but not the pauses before retries.
const OPERATIONS = Number(process.env.OPERATIONS || 700);
const [FIRST_SEED, LAST_SEED = FIRST_SEED] = (process.env.SEED || "1-3").split("-").map(Number);
const SEEDS = Array.from({ length: LAST_SEED - FIRST_SEED + 1 }, (_, index) => FIRST_SEED + index);
const VISITORS = 12;

function seededRandom(seed) {
  const bytes = seededBytes(seed);
  return () => bytes(4).readUInt32BE() / 2 ** 32;
}

/** Leaves the test's counts in its report, for `long.ts` to add up. */
function tally(part, cloud) {
  const faults = Object.values(cloud.injected).reduce((total, count) => total + count, 0);
  Object.assign(TestRunner.getCurrentTest().meta, { part, operations: cloud.operations(), faults });
}

async function expectEachOnce(hall, acknowledged) {
  for (const { name, token } of acknowledged.filter(({ kind }) => kind === "registration")) {
    expect(await ok(hall.call("GET /api/me", { token }))).toMatchObject({ name, matchId: null });
  }
  const rematched = [];
  for await (const { kind, data } of readDocuments(hall.store)) {
    if (kind !== "match") continue;
    const final = await hall.read(data, "after=0");
    if (final.rematchOf && final.startedAt) rematched.push(final.rematchOf);
    const noted = acknowledged.filter(({ match }) => match?.id === data.id);
    const nameOf = ({ seat }) => final.seats[seat].name;
    const told = (type, name) => final.events.filter((event) => event.type === type && nameOf(event) === name);

    // Visitors ask until they get an answer, so the moves made are exactly the moves acknowledged.
    const made = final.events
      .filter(({ by }) => by === "player")
      .map((event) => [event.seq, nameOf(event), event.move]);
    const moves = noted
      .filter((each) => each.kind === "move")
      .map(({ match, name, move }) => [match.events[0].seq, name, move]);
    expect(moves.sort(([one], [other]) => one - other)).toEqual(made);

    for (const [index, { kind, name, match, isConfirmed }] of noted.entries()) {
      const wasEjected = noted.some((each) => each.kind === "eject" && each.name === name);
      const resumedLater = noted.slice(index).some((later) => later.kind === "resume" && later.name === name);
      const leftLater = noted.slice(index).some((later) => later.kind === "leave" && later.name === name);
      const seatIn = ({ seats }) => seats.filter((seat) => seat.name === name).map(({ bid }) => bid);
      if (kind === "move") expectToldAlike(final, match);
      if (kind === "seat" && !leftLater && !wasEjected) expect(seatIn(final)).toEqual(seatIn(match));
      if (kind === "leave" && match.startedAt && seatIn(match).length) expect(told("leave", name)).toHaveLength(1);
      if (kind === "eject" && isConfirmed) expect(seatIn(final)).toEqual([]);
      if (kind === "resume" && isConfirmed) expect(told("resume", name)).not.toEqual([]);
      if (kind === "autoplay" && !resumedLater) expect(final.seats.find((seat) => seat.name === name).house).toBe(true);
      if (kind === "autoplay") expect(told("autoplay", name).length).toBeLessThan(2 + told("resume", name).length);
    }
  }
  expect(rematched).toEqual([...new Set(rematched)]);
  // A table that never started may have been cleared away.
  for (const { match } of acknowledged)
    if (match?.startedAt) expect(await findMatch(hall.store, match.id)).toBeDefined();
}

// The contests take longest, so the usual run has them for one seed only.
const CONTEST_SEEDS = process.env.SEED ? SEEDS : [FIRST_SEED];
const REAL_NIGHTS = CONTEST_SEEDS.flatMap((seed) => ["party-bunco", "knockout"].map((format) => [format, seed]));
const CONTESTS = CONTEST_SEEDS.flatMap((seed) =>
  ["chips", "wins", "party-bunco", "knockout", "assignment"].flatMap((format) =>
    ["host", "clock"].map((endedBy) => [format, endedBy, seed]),
  ),
);

describe.each([
  ["DynamoDB", openOnDynamoDb],
  ["SQLite", openOnSqlite],
])("on %s", { timeout: 1_800_000 }, (_, openHall) => {
  it.each(SEEDS)("loses and invents nothing under faults, with SEED=%i", async (seed) => {
    const hall = await openHall({ seed });
    const cloud = unreliableCloud(hall, seededRandom(`faults ${seed}`));
    const world = {
      cloud,
      clock: hall.clock,
      store: hall.store,
      operations: OPERATIONS,
      names: 0,
      requestIds: 0,
      acknowledged: [],
      followers: [],
    };
    await Promise.all(
      Array.from({ length: VISITORS }, (_, number) => visit(world, seededRandom(`visitor ${number} ${seed}`))),
    );
    await cloud.settle();
    expect(await hall.faults()).toEqual([]);

    // A table with a countdown loses one move at each sweep.
    const firstOfEachQueue = () => Promise.all(MATCH_QUEUES.map((queue) => readQueue(hall.store, queue, "0", 1)));
    for (let sweeps = 0; (await firstOfEachQueue()).flat().length; sweeps++) {
      expect(sweeps, "a match does not end").toBeLessThan(100);
      hall.clock.now += DAY;
      expect((await hall.sweep()).failed).toBe(0);
    }
    expect(await hall.faults()).toEqual([]);
    await expectTrueTotals(hall, "main");
    await expectEachOnce(hall, world.acknowledged);
    const pushes = await expectTruePushes(hall, world);
    // This shows only that pushes were checked at all. With the interleaving, their number varies sixfold.
    expect(pushes).toBeGreaterThan(OPERATIONS / 50);

    expect(Object.entries(cloud.injected).filter(([, count]) => count === 0)).toEqual([]);
    expect(world.acknowledged.length).toBeGreaterThan(OPERATIONS / 10);
    tally("visitors", cloud);
  });

  it.each(SEEDS)(
    "keeps a room's ledgers and codes true under faults, with SEED=%i",

    async (seed) => {
      const hall = await openHall({ seed });
      const cloud = unreliableCloud(hall, seededRandom(`faults ${seed}`));
      const world = { cloud, clock: hall.clock, ownerKey: await ownerKeyOf(hall), operations: OPERATIONS / 3 };
      const lesson = await holdClass(world, seededRandom(`class ${seed}`));
      await cloud.settle();
      expect(await hall.faults()).toEqual([]);
      for (const kind of ["gifts", "topUps", "oldCodes", "removed", "renamed"])
        expect(lesson[kind], kind).not.toEqual([]);
      await expectTrueLedgers(hall, lesson);
      await expectTrueTotals(hall, lesson.room.id);
      tally("a room", cloud);
    },
  );

  it.each(CONTESTS)(
    "has one result for %s, ended by the %s, with SEED=%i",

    async (format, endedBy, seed) => {
      const hall = await openHall({ seed });
      const cloud = unreliableCloud(hall, seededRandom(`faults ${endedBy} ${seed}`));
      const settings = { format, endedBy, seed, turns: Math.floor(OPERATIONS / 120) };
      const contest = await holdContest(hall, cloud, settings, seededRandom(`contest ${endedBy} ${seed}`));
      await cloud.settle();
      await expectOneResult(hall, contest);
      await expectTrueTotals(hall, contest.roomId);
      tally(format, cloud);
    },
  );

  it.each(REAL_NIGHTS)("keeps one result for each real table of %s, with SEED=%i", async (format, seed) => {
    const hall = await openHall({ seed });
    const cloud = unreliableCloud(hall, seededRandom(`faults ${format} ${seed}`));
    const night = await holdRealNight(hall, cloud, format, seededRandom(`night ${format} ${seed}`));
    await cloud.settle();
    await expectResultsKept(hall, night);
    await expectTrueTotals(hall, night.roomId);
    tally("real dice", cloud);
  });
});
