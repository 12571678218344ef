import { TransactWriteCommand } from "@aws-sdk/lib-dynamodb";
import { expect, it } from "vitest";
import { matchItem } from "../../../functions/matches/store.ts";
import { findNote } from "../../../functions/store/notes.ts";
import { cancel } from "../../../shared/matches/match.ts";
import { DAY, HOUR, ok, outcome, START, useHalls } from "../../support/hall.ts";
import { PEOPLE, seated } from "../../support/pure.ts";

const openHall = useHalls();

it("keeps a cancelled match for seven days, with its reason, and a finished one for good", async () => {
  const hall = await openHall();
  const [ann] = await hall.register("Ann");
  const finished = await ok(ann.move(await ok(ann.create({ game: "odd-or-even", bid: 1 }))));
  const left = await ok(ann.leave(await ok(ann.create({ game: "maxi", bid: 1 }))));
  const unfilled = await ok(ann.create({ game: "maxi", bid: 1 }));
  async function afterSweepIn(time) {
    hall.clock.now += time;
    expect((await hall.sweep()).failed).toBe(0);
    return Promise.all([finished, left, unfilled].map(({ id }) => outcome(hall.call(`GET /api/matches/${id}`))));
  }
  expect(await afterSweepIn(7 * DAY - 1)).toEqual(["200", "200", "200"]);
  const reasons = [finished, left, await hall.read(unfilled)].map(({ cancelReason }) => cancelReason);
  expect(reasons).toEqual([null, "host-left", "unfilled"]);
  expect(await afterSweepIn(1)).toEqual(["200", "404 match_not_found", "200"]);
  expect(await afterSweepIn(HOUR)).toEqual(["200", "404 match_not_found", "404 match_not_found"]);
  expect(await hall.faults()).toEqual([]);
});

it("finds format 1's cancelled matches over several sweeps, and lets them go too", async () => {
  const hall = await openHall();
  const putAll = (items) =>
    hall.client.send(
      new TransactWriteCommand({ TransactItems: items.map((Item) => ({ Put: { TableName: hall.table, Item } })) }),
    );
  const asReleased = (seed) => {
    const { queue, due, ...item } = matchItem(cancel(seated(seed, { game: "maxi", bid: 1 }, [PEOPLE[0]]), START));
    return { ...item, format: 1 };
  };
  await putAll(Array.from({ length: 60 }, (_, seed) => asReleased(seed)));
  for (let batch = 0; batch < 22; batch++) {
    const filler = (_, number) => ({ pk: `player#${batch}-${number}`, sk: "board#none", format: 1 });
    await putAll(Array.from({ length: 100 }, filler));
  }
  hall.clock.now += 7 * DAY;
  await hall.sweep();
  expect((await hall.dump()).length).toBeGreaterThan(0);
  await hall.sweep();
  expect([await hall.dump(), await findNote(hall.store, "upgrade-3")]).toEqual([[], "done"]);
});
