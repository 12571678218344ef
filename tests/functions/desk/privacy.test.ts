import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { createApi } from "../../../functions/hall/api.ts";
import { findPlayer } from "../../../functions/players/store.ts";
import { findRoom } from "../../../functions/rooms/store.ts";
import { startHall } from "../../../infra/local/hall.ts";
import { playerIdIn } from "../../../shared/rooms/room.ts";
import { at, diceHall } from "../../infra/cli/command.ts";
import { scratchFolder } from "../../infra/local/scratch.ts";
import { caller, ok, outcome, useHalls } from "../../support/hall.ts";
import { newContest, newRoom, ownerKeyOf } from "../../support/rooms.ts";

// What docs/privacy.md says. The rest of it is held by `walls` (who can read), `erasure`, `export` (a backup's mode),
// `template` (AWS's logs and backups), and the browser's `class-list`, `shared-device` and `two-classes`.

const openHall = useHalls();
const ADDRESS = "203.0.113.7";
const BROWSER = "SchoolTablet/9";

/** A lesson in which every request comes with what a gateway knows of its sender. */
async function lesson() {
  const hall = await openHall();
  const api = createApi(hall.options);
  const replies = [];
  const call = caller(async (event) => {
    const headers = { ...event.headers, "x-forwarded-for": ADDRESS, "user-agent": BROWSER };
    const http = { ...event.requestContext.http, sourceIp: ADDRESS, userAgent: BROWSER };
    replies.push(await api({ ...event, headers, requestContext: { ...event.requestContext, http } }));
    return replies.at(-1);
  });
  const room = await newRoom(call, await ownerKeyOf(hall));
  const [annika, benedikt] = await room.enrol("Annika", "Benedikt");
  const contest = await newContest(call, room, { format: "wins" });
  await contest.startWithEveryone();
  const seated = await hall.seat([benedikt, annika], { game: "bunco", contest: contest.id, friendly: true });
  const match = await hall.playOut(seated, [annika, benedikt]);
  await ok(contest.host("/end"));
  await room.board("around=Annika");
  await room.people("search=Annika");
  await ok(room.get(`/api/players/Annika?room=${room.id}`));
  expect(await outcome(room.join("Annika"))).toBe("409 name_taken");
  return { hall, room, annika, contest, match, replies };
}

it("stores these facts of a player, and nothing of their device", async () => {
  const { hall, room, annika, replies } = await lesson();
  const player = await findPlayer(hall.store, playerIdIn(room.id, "Annika"));
  const OF_PLAY = ["chips", "gamesPlayed", "gamesWon", "records", "matchId", "leftMatchId", "rolls", "totals"];
  const others = Object.keys(player).filter((field) => !OF_PLAY.includes(field));
  expect(others.sort()).toEqual(["code", "id", "keyHash", "name", "registeredAt", "room", "version"]);
  const stored = `${await hall.dump()}`;
  for (const secret of [ADDRESS, BROWSER, annika.token]) expect(stored).not.toContain(secret);
  expect(JSON.stringify(replies)).not.toMatch(/cookie/i);
});

it("logs no name, key, code or address", async () => {
  const { hall, room, annika, replies } = await lesson();
  expect(hall.logs.length).toBeGreaterThanOrEqual(replies.length);
  for (const secret of ["Annika", annika.token, annika.code, room.token, room.code, ADDRESS, BROWSER])
    expect(JSON.stringify(hall.logs)).not.toContain(secret);
});

it("leaves a seat, a place and a hash of someone removed, and all of them in an earlier backup", async () => {
  const { hall, room, annika, contest, match } = await lesson();
  const backup = join(scratchFolder(), "backup.jsonl");
  await diceHall(["export", "--out", backup, ...at(hall)]);
  await ok(room.person("Annika", { remove: true }));
  expect((await hall.read(match)).seats.map(({ name }) => name)).toEqual(["Benedikt", "Player 2"]);
  expect((await contest.read()).standings.map(({ name }) => name).sort()).toEqual(["Benedikt", "Removed player"]);
  expect((await findRoom(hall.store, room.id)).barred).toEqual([expect.stringMatching(/^[0-9a-f]{32}$/)]);
  await ok(room.post("/delete"));
  for (const kept of ["Annika", annika.code, match.id]) expect(readFileSync(backup, "utf8")).toContain(kept);
});

it("keeps a local hall's folder for its owner, and lets the page load nothing from another site", async () => {
  const data = join(scratchFolder(), "hall");
  const hall = await startHall({ data });
  const { headers } = await fetch(hall.url);
  await hall.close();
  expect(statSync(data).mode & 0o777).toBe(0o700);
  const sources = headers
    .get("content-security-policy")
    .split(";")
    .flatMap((rule) => rule.trim().split(" ").slice(1));
  expect(new Set(sources)).toEqual(new Set(["'none'", "'self'"]));
  expect(headers.has("set-cookie")).toBe(false);
});
