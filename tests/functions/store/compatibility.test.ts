import { readFileSync } from "node:fs";
import { inflateRawSync } from "node:zlib";
import { PutItemCommand, ScanCommand } from "@aws-sdk/client-dynamodb";
import { marshall } from "@aws-sdk/util-dynamodb";
import { describe, expect, it } from "vitest";
import { findMatch, matchItem } from "../../../functions/matches/store.ts";
import { readDocuments, restoreDocument } from "../../../functions/owner/documents.ts";
import { upgradeRoom } from "../../../functions/rooms/store.ts";
import { FORMAT } from "../../../functions/store/item.ts";
import { ascending } from "../../../shared/core/stored-fields.ts";
import { checkMatch } from "../../../shared/engine/check.ts";
import { GAMES } from "../../support/games.ts";
import { DAY, ok, outcome, playerOf, useHalls } from "../../support/hall.ts";

// The fixture is a table as format 1 wrote it, with the replies that it gave then (less the events' wording).
// It stands for what owners have stored, so it is never made again. A new format gets a file beside it.
const withGameRules = ({ rules, ...match }) => ({ ...match, gameRules: rules });
// Its replies called a match's `gameRules` "rules".
const fixture = JSON.parse(
  readFileSync(new URL("../../fixtures/format-1.json", import.meta.url), "utf8"),
  (_key, value) => (value?.commitment ? withGameRules(value) : value),
);
const bodiesOf = (route) => fixture.replies.filter(({ line }) => route.test(line));
const matches = bodiesOf(/^GET \/api\/matches\//).map(({ body }) => body);

const openHall = useHalls();
const put = (hall, Item) => hall.client.send(new PutItemCommand({ TableName: hall.table, Item }));
const asStored = (item) => (item.data?.B ? { ...item, data: { B: Buffer.from(item.data.B, "base64") } } : item);

async function oldHall() {
  const hall = await openHall();
  hall.clock.now = fixture.now;
  await Promise.all(fixture.items.map((item) => put(hall, asStored(item))));
  return { hall, players: bodiesOf(/^GET \/api\/me$/).map(({ body, token }) => playerOf(hall.call, body.name, token)) };
}

describe("a hall stored in format 1", () => {
  it("has an open and a finished match of each game, and a waiting one of each that can wait", () => {
    const held = matches.map(({ game, status }) => `${game} ${status}`);
    const wanted = GAMES.offered
      .slice(0, 7)
      .flatMap(({ id, maxSeats }) =>
        ["playing", "finished", ...(maxSeats > 1 ? ["waiting"] : [])].map((status) => `${id} ${status}`),
      );
    expect(held).toEqual(expect.arrayContaining(wanted));
  });

  it("opens whole, and gives the replies that it gave", async () => {
    const { hall } = await oldHall();
    for (const { line, token, body } of fixture.replies)
      expect(await ok(hall.call(line, { token })), line).toMatchObject(body);
    expect(await hall.faults()).toEqual([]);
  });

  it("is written back as it was, but for its format, who holds each seat, and where a cancelled match is listed", async () => {
    const [{ hall }, copy] = [await oldHall(), await openHall()];
    for await (const document of readDocuments(hall.store)) await restoreDocument(copy.store, document);
    // Another zlib may deflate to other bytes.
    const inflated = (item) => (item.data?.B ? { ...item, data: { S: `${inflateRawSync(item.data.B)}` } } : item);
    const { Items } = await copy.client.send(new ScanCommand({ TableName: copy.table }));
    const cancelled = matches.find(({ status }) => status === "cancelled");
    const due = `${ascending(Date.parse(cancelled.endedAt) + 7 * DAY)}.${cancelled.id}`;
    const queued = (item) =>
      item.pk.S === `match#${cancelled.id}` ? { ...item, queue: { S: "cancelled" }, due: { S: due } } : item;
    const withHolders = (match) => ({
      ...match,
      seats: match.seats.map((seat) => ({ ...seat, holder: /^House \d$/.test(seat.name) ? "house" : "person" })),
    });
    const upgraded = (item) => ({
      ...item,
      format: { N: `${FORMAT}` },
      ...(item.sk.S === "match" && { data: { S: JSON.stringify(withHolders(JSON.parse(item.data.S))) } }),
    });
    const expected = fixture.items.map(queued).map(asStored).map(inflated).map(upgraded);
    const [pk, sk] = ["contents#main", `contents#cancelled#${cancelled.id}`];
    const listed = {
      pk,
      sk,
      format: FORMAT,
      data: "null",
      queue: "cancelled",
      due: due.replace(cancelled.id, pk + sk),
    };
    expected.push(marshall(listed));
    expect(new Set(Items.map(inflated))).toEqual(new Set(expected));
  });

  it("plays on to the end, and every match checks", async () => {
    const { hall, players } = await oldHall();
    const playerIn = ({ seats }, seat) => players.find(({ name }) => name === seats[seat].name);
    for (const stored of matches.filter(({ status }) => status !== "cancelled")) {
      let match =
        stored.status === "waiting" ? await ok(playerIn(stored, 0).seatHouse(stored)) : await hall.read(stored);
      if (match.status === "playing") match = await ok(playerIn(match, match.turn).move(match));
      while (match.game === "bunco" && match.status === "playing")
        match = await ok(playerIn(match, match.turn).autoplay(match));
      match = await hall.playOut(match, players);
      expect(
        checkMatch(GAMES, match, await hall.events(match), stored.commitment).filter(({ passed }) => !passed),
      ).toEqual([]);
    }
    expect(await hall.faults()).toEqual([]);
  });
});

it("refuses items of a newer format or newer rules, and writes nothing over them", async () => {
  const { hall, players } = await oldHall();
  const open = matches.find(({ status }) => status === "playing");
  await put(hall, marshall(matchItem({ ...(await findMatch(hall.store, open.id)), rules: 2 })));
  expect(await outcome(players[0].move(open))).toBe("503 try_again");

  expect(fixture.items.filter(({ format }) => format.N !== "1")).toEqual([]);
  await Promise.all(fixture.items.map((item) => put(hall, { ...asStored(item), format: { N: `${FORMAT + 1}` } })));
  for (const line of [
    "GET /api/me",
    `GET /api/matches/${open.id}`,
    "GET /api/leaderboard",
    "GET /api/leaderboard?board=maxi-wins",
  ]) {
    expect(await outcome(hall.call(line, players[0])), line).toBe("503 try_again");
  }
  expect(await outcome(hall.call("POST /api/players", { body: { name: players[0].name } }))).toBe("503 try_again");
  expect(hall.logs.at(-1).cause).toContain(`format ${FORMAT + 1}`);
});

it("offers the newer games in a room of format 2 that listed every game, and in no other that had a list", () => {
  const eight = GAMES.offered.slice(0, 8).map(({ id }) => id);
  const gamesAfter = (games) => upgradeRoom({ id: "main", rules: { games } }).rules.games;
  expect(gamesAfter(eight)).toEqual(GAMES.offered.map(({ id }) => id));
  expect(gamesAfter(eight.slice(1))).toEqual(eight.slice(1));
  expect(gamesAfter(null)).toBeNull();
});
