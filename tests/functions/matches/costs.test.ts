import { marshall } from "@aws-sdk/util-dynamodb";
import { describe, expect, it, vi } from "vitest";
import { createServices } from "../../../functions/hall/services.ts";
import { MAX_REMEMBERED, saveMatch } from "../../../functions/matches/save-match.ts";
import { matchItem } from "../../../functions/matches/store.ts";
import { Catalogue } from "../../../shared/engine/catalogue.ts";
import bunco from "../../../shared/games/bunco.ts";
import { newPlayer } from "../../../shared/players/player.ts";
import { countedFunction, itemBytes } from "../../support/faults.ts";
import { ok, outcome, playerOf, START, seededBytes, useHalls } from "../../support/hall.ts";
import { moved, PEOPLE, seated } from "../../support/pure.ts";

const openHall = useHalls();

async function buncoAgainstTheHouse(settings) {
  const hall = await openHall(settings);
  const [ann] = await hall.register("Ann");
  const match = await ok(ann.seatHouse(await ok(ann.create({ game: "bunco", bid: 1 }))));
  const counted = countedFunction(hall);
  return { ...counted, hall, match, elsewhere: ann, ann: playerOf(counted.call, ann.name, ann.token) };
}

describe("a move", () => {
  it("costs a read and a write when cold, and one write when warm, and changes no index key", async () => {
    const { hall, ann, match, calls, taken } = await buncoAgainstTheHouse();
    const second = await ok(ann.move(match));
    const { queue, due } = calls[1].input.Item;
    expect(taken()).toEqual(["GetItem", "PutItem"]);
    hall.clock.now += 5000;
    await ok(ann.move(second));
    expect(calls[0].input.Item).toMatchObject({ queue, due });
    expect(taken()).toEqual(["PutItem"]);
  });

  it("is refused, or found to be a repeat, only from a consistent read", async () => {
    const { ann, elsewhere, match, calls, taken } = await buncoAgainstTheHouse();
    const second = await ok(ann.move(match));
    for (const [seen, move, answer] of [
      [match, undefined, "200"],
      [match, { strength: 5 }, "409 stale_version"],
      [second, {}, "400 invalid_move"],
    ]) {
      taken();
      expect(await outcome(ann.move(seen, move))).toBe(answer);
      expect(calls).toMatchObject([{ operation: "GetItem", input: { ConsistentRead: true } }]);
    }
    const third = await ok(elsewhere.move(second));
    expect(await outcome(ann.move(second, { strength: 5 }))).toBe("409 stale_version");
    expect((await ok(ann.move(third))).version).toBe(third.version + 1);
  });
});

it("a poll reads the match and its room, and replays nothing unless there is news", async () => {
  const replays = vi.fn(bunco.start);
  const { call, match, taken } = await buncoAgainstTheHouse({ games: new Catalogue([{ ...bunco, start: replays }]) });
  replays.mockClear();
  const { headers } = await call(`GET /api/matches/${match.id}?after=${match.seq}`);
  await call(`GET /api/matches/${match.id}?after=0`, { headers: { "if-none-match": headers.etag } });
  expect([taken(), replays.mock.calls.length]).toEqual([Array(4).fill("GetItem"), 0]);
  await call(`GET /api/matches/${match.id}?after=0`);
  expect([taken(), replays.mock.calls.length]).toEqual([["GetItem", "GetItem"], 1]);
});

it("a function remembers only its latest matches", async () => {
  const warm = createServices((await openHall()).options);
  const match = seated(1, { game: "damage-duel" }, [PEOPLE[0]]);
  for (let older = 0; older < MAX_REMEMBERED; older++) warm.remembered.set(`${older}`, match);
  await saveMatch(warm, null, match);
  expect([warm.remembered.size, warm.remembered.has("0"), warm.remembered.has(match.id)]).toEqual([
    MAX_REMEMBERED,
    false,
    true,
  ]);
});

it("the largest match item stays under 2 KB", () => {
  const bytes = seededBytes("largest");
  const random = (below) => bytes(2).readUInt16BE() % below;
  const longestName = () => String.fromCodePoint(...Array.from({ length: 24 }, () => 0x20000 + random(40_000)));
  const people = PEOPLE.slice(0, 4).map(() => newPlayer(longestName(), bytes(32).toString("base64url"), START));
  let match = seated(1, { game: "bunco", seats: 4, bid: 100 }, people);
  while (match.play.state.points.length < 6) match = moved(match, (moves) => moves[random(6)]);
  // Half as long again as the longest of 30,000 matches.
  const log = Array.from({ length: 1150 }, () => random(6)).join("");
  expect(itemBytes(marshall(matchItem({ ...match, play: { ...match.play, log } })))).toBeLessThan(2000);
});
