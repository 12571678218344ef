// Two toy formats, added by nothing but their entries in the two registries.
import { expect, it, vi } from "vitest";
import { readDocument } from "../../../functions/owner/documents.ts";
import { FORMAT } from "../../../functions/store/item.ts";
import { MINUTE, ok, outcome, SECOND, useHalls } from "../../support/hall.ts";
import { newContest, withRoom } from "../../support/rooms.ts";

vi.mock("../../../functions/formats/index.ts", async (original) => {
  const { FORMATS } = await original();
  const { pairs, queue } = await import("./toys.ts");
  return { FORMATS: [...FORMATS, queue, pairs] };
});

vi.mock("../../../shared/formats/index.ts", async (original) => {
  const registry = await original();
  return { ...registry, FORMAT_IDS: [...registry.FORMAT_IDS, "queue", "pairs"] };
});

const openHall = useHalls();

async function announce(format, ...names) {
  const { hall, room } = await withRoom(await openHall());
  const players = await room.enrol(...names);
  const contest = await newContest(hall.call, room, { format });
  for (const player of players) await ok(contest.join(player));
  await ok(contest.host("/start"));
  return { hall, room, players, contest };
}

const placesIn = ({ standings }) => standings.map(({ place, name }) => `${place} ${name}`);

async function expectSoundBackup(hall) {
  expect(await hall.faults()).toEqual([]);
  const documents = (await hall.dump()).map((line) => JSON.parse(line));
  expect(documents.map((document) => readDocument(document, FORMAT))).toEqual(documents);
}

it("runs a format with a state of its own, from its announcement to the season", async () => {
  const { hall, room, contest } = await announce("queue", "Cleo", "Ann", "Ben");
  expect(await outcome(contest.host("", { paused: true }))).toBe("400 invalid_request");
  await ok(room.person("Ann", { remove: true }));
  expect(await contest.read()).toMatchObject({ format: "queue", minutes: 2, chips: null, status: "playing" });

  hall.clock.now += 2 * MINUTE;
  await hall.sweep();
  expect(await hall.dump()).toContainEqual(expect.stringContaining('"status":"finished"'));
  expect(placesIn(await contest.read())).toEqual(["1 Cleo", "2 Ben"]);
  expect(placesIn(await ok(room.get(`/api/rooms/${room.id}/season`)))).toEqual(["1 Cleo", "2 Ben"]);
  expect((await hall.dump()).join()).not.toContain('"Ann"');
  await expectSoundBackup(hall);
});

it("runs a format with rounds from its pairing and its results alone", async () => {
  const { hall, players, contest } = await announce("pairs", "Ann", "Ben");
  const [ann, ben] = players;
  const matchOfAnn = async () => hall.read({ id: (await ann.me()).matchId });
  const first = await hall.playOut(await matchOfAnn(), players);
  const [winner, loser] = first.winner === 0 ? ["Ann", "Ben"] : ["Ben", "Ann"];
  expect(placesIn(await contest.read())).toEqual([`1 ${winner}`, `2 ${loser}`]);
  expect((await ben.create({ game: "pig" })).body.detail).toMatch(/^Ben is playing Pairs\./);

  await ok(contest.host("", { paused: true }));
  hall.clock.now += MINUTE;
  expect((await ann.me()).matchId).toBeNull();
  await ok(contest.host("", { paused: false }));
  hall.clock.now += 8 * SECOND;
  const left = await ok(ben.leave(await matchOfAnn()));
  expect(left.seats.map((seat) => seat.left)).toEqual([false, true]);
  await hall.playOut(left, players);
  expect(await contest.read()).toMatchObject({ status: "finished", standings: [{ played: 2 }, { played: 2 }] });
  await expectSoundBackup(hall);
});
