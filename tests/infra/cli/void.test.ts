import { join } from "node:path";
import { DeleteCommand, PutCommand } from "@aws-sdk/lib-dynamodb";
import { describe, expect, it } from "vitest";
import { findMatch, matchItem, matchKey } from "../../../functions/matches/store.ts";
import { DAY, ok, outcome, playerOf, useHalls } from "../../support/hall.ts";
import { newContest, withRoom } from "../../support/rooms.ts";
import { scratchFolder } from "../local/scratch.ts";
import { at, diceHall } from "./command.ts";

const newHall = useHalls();
const put = (hall, Item) => hall.client.send(new PutCommand({ TableName: hall.table, Item }));
const voidMatch = (hall, id) => diceHall(["void-match", id, "--yes", ...at(hall)]);

const DAMAGE = {
  unreadable: (hall, match) => put(hall, { ...matchItem(match), data: "{" }),
  malformed: (hall, match) => put(hall, { ...matchItem(match), data: "{}" }),
  missing: (hall, match) => hall.client.send(new DeleteCommand({ TableName: hall.table, Key: matchKey(match.id) })),
  "not replaying": (hall, match) => put(hall, matchItem({ ...match, play: { ...match.play, state: null } })),
};

describe.each(Object.keys(DAMAGE))("a match that is %s", (kind) => {
  async function damagedHall() {
    const hall = await newHall();
    const players = await hall.register("Ann", "Bob", "Cy");
    const match = await hall.seat(players, { game: "maxi", bid: 10 });
    await ok(players[2].leave(match));
    await DAMAGE[kind](hall, await findMatch(hall.store, match.id));
    return { hall, players, match };
  }

  it("is voided: its players are free, an earlier loss stands, and the hall can be backed up", async () => {
    const { hall, players, match } = await damagedHall();
    expect((await diceHall(["void-match", match.id, ...at(hall)], "no\n")).code).toBe(1);
    expect((await hall.faults()).join()).toContain(match.id);
    expect((await voidMatch(hall, match.id)).out).toMatch(/is void\. Freed (Ann and Bob|Bob and Ann)\.\n$/);
    expect(await voidMatch(hall, match.id)).toMatchObject({ code: 0, out: expect.stringContaining("holds nobody") });

    expect(await Promise.all(players.map((player) => player.me()))).toMatchObject([
      { chips: 100, gamesPlayed: 0, matchId: null },
      { chips: 100, gamesPlayed: 0, matchId: null },
      { chips: 90, gamesPlayed: 1, matchId: null },
    ]);
    const voided = await hall.read(match, "after=0");
    expect(voided).toMatchObject({ status: "cancelled", cancelReason: "voided", game: "maxi", winner: null });
    expect(voided.seats.filter(({ left }) => left)).toMatchObject([{ name: "Cy", bid: 10 }]);
    expect(await outcome(players[0].move(match))).toBe("409 match_over");
    await ok(players[0].create({ game: "damage-duel" }));

    // Cy's history names it, so it stays.
    hall.clock.now = Date.now() + 100_000 * DAY;
    await hall.sweep();
    const [file, copy] = [join(scratchFolder(), "hall.jsonl"), await newHall()];
    expect((await diceHall(["export", "--out", file, ...at(hall)])).code).toBe(0);
    expect((await diceHall(["import", file, ...at(copy)])).code).toBe(0);
    expect(await copy.faults()).toEqual([]);
  });

  it("stops neither reset-key nor remove-player, which point to void-match", async () => {
    const { hall, match } = await damagedHall();
    const pointed = { code: 0, err: expect.stringContaining(`dice-hall void-match ${match.id}`) };
    const reset = await diceHall(["reset-key", "Ann", ...at(hall)]);
    expect([reset, await diceHall(["remove-player", "Bob", "--yes", ...at(hall)])]).toMatchObject([pointed, pointed]);
    expect((await voidMatch(hall, match.id)).out).toContain("Freed Ann.");
    expect(await playerOf(hall.call, "Ann", reset.out.trim()).me()).toMatchObject({ matchId: null });
    expect(JSON.stringify(await hall.dump())).not.toContain("Bob");
    expect(await hall.faults()).toEqual([]);
  });
});

it("voids nothing that is sound, paid or unknown, and a forced export saves the rest", async () => {
  const hall = await newHall();
  const players = await hall.register("Ann", "Bob", "Cy");
  const paid = await hall.playOut(await hall.seat(players, { game: "maxi", bid: 1 }), players);
  await DAMAGE.unreadable(hall, await findMatch(hall.store, paid.id));
  const sound = await hall.seat(players, { game: "maxi", bid: 1 });
  for (const [id, why] of [
    [sound.id, "is not damaged"],
    [paid.id, "played out and settled"],
    ["0".repeat(32), "There is no match"],
    ["Ann", "not a match's id"],
  ]) {
    expect(await voidMatch(hall, id)).toMatchObject({ code: 1, err: expect.stringContaining(why) });
  }
  expect(await diceHall(["export", "--format", "jsonl", "--force", ...at(hall)])).toMatchObject({
    code: 0,
    out: expect.stringContaining(sound.id),
    err: expect.stringContaining(`match#${paid.id} match cannot be read`),
  });
});

it("keeps an assignment's match private when it is voided", async () => {
  const { hall, room } = await withRoom(await newHall());
  const [ann, ben] = await room.enrol("Ann", "Ben");
  const settings = { format: "assignment", games: ["pig"], maxMatches: 2, due: "2030-01-08" };
  const { id: contest } = await newContest(hall.call, room, settings);
  const match = await ok(ann.leave(await ok(ann.create({ game: "pig", contest }))));
  await DAMAGE.unreadable(hall, await findMatch(hall.store, match.id));
  expect((await voidMatch(hall, match.id)).code).toBe(0);
  expect(await hall.faults()).toEqual([]);
  expect(await outcome(hall.call(`GET /api/matches/${match.id}`, ben))).toBe("403 not_seated");
});
