import { expect } from "vitest";
import { ok } from "../../support/hall.ts";
import { newRoom } from "../../support/rooms.ts";
import { at, diceHall } from "../cli/command.ts";
import { clientOf } from "../local/running.ts";

/** Reads one leaderboard through the edge, as several people in turn, and throws at the first thing that is wrong. */
export async function readAPrivateBoard(hall) {
  const { call } = clientOf(hall.url);
  const ownerKey = (await diceHall(["host-key", ...at(hall)])).out.trim();
  const [room, otherRoom] = [await newRoom(call, ownerKey), await newRoom(call, ownerKey)];
  const [[priya, leaver], [outsider]] = [await room.enrol("Priya", "Leaver"), await otherRoom.enrol("Outsider")];

  async function read({ token } = {}) {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const response = await fetch(`${hall.url}/api/leaderboard?room=${room.id}`, { headers });
    const { code, entries } = await response.json();
    return { shows: code ?? entries.some(({ name }) => name === "Priya"), cache: response.headers.get("x-cache") };
  }
  const [shown, refused] = [true, "members_only"].map((shows) => ({ shows, cache: "Miss from cloudfront" }));

  // The clock stands still, so that however slow the machine, whatever the edge keeps is still fresh.
  hall.clock.edgeStoppedAt = Date.now();
  expect(await read(), "a stranger, first").toEqual(refused);
  for (const reader of [priya, leaver, room]) expect(await read(reader), "one who may read it").toEqual(shown);
  for (const reader of [{}, outsider, otherRoom]) expect(await read(reader), "a stranger, next").toEqual(refused);
  await ok(room.person(leaver.name, { remove: true }));
  expect(await read(leaver), "a removed pupil").toEqual(refused);

  await ok(room.change({ rules: { membersOnly: false } }));
  expect([await read(), await read()], "a public board").toEqual([shown, { ...shown, cache: "Hit from cloudfront" }]);
  await ok(room.change({ rules: { membersOnly: true } }));
  hall.clock.ahead += 3001;
  hall.outage.on = true;
  expect((await fetch(`${hall.url}/api/leaderboard?room=${room.id}`)).status, "in an outage").toBe(503);
  hall.outage.on = false;
  expect(await read(), "once it is private again").toEqual(refused);
  hall.clock.edgeStoppedAt = undefined;
}
