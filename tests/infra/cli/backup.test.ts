import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it, onTestFinished, vi } from "vitest";
import { admit } from "../../../functions/access/admission.ts";
import { entranceRoutes } from "../../../functions/account/entrance.ts";
import { accountRoutes } from "../../../functions/account/routes.ts";
import { createServices } from "../../../functions/hall/services.ts";
import { serve } from "../../../functions/http/serve.ts";
import { importGuard } from "../../../functions/lambda/services.ts";
import { removePlayer } from "../../../functions/owner/accounts.ts";
import * as documents from "../../../functions/owner/documents.ts";
import { Groups } from "../../../functions/owner/groups.ts";
import { findPlayer } from "../../../functions/players/store.ts";
import { startHall } from "../../../infra/local/hall.ts";
import { storeBehind } from "../../support/faults.ts";
import { caller, DAY, nameNumbered, ok, outcome, useHalls } from "../../support/hall.ts";
import { documentsOfHall, writeBackup } from "../../support/large-backup.ts";
import { newContest, withRoom } from "../../support/rooms.ts";
import { socketGateway } from "../../support/sockets.ts";
import { openHall } from "../local/running.ts";
import { scratchFolder } from "../local/scratch.ts";
import { at, diceHall, populate } from "./command.ts";

const newHall = useHalls();
const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const RELEASED_BACKUP = pathOf("../../fixtures/release-1/backup.jsonl");
const newFile = () => join(scratchFolder(), "backup.jsonl");

function spyOnDocuments(method, replacement) {
  const spy = vi.spyOn(documents, method).mockImplementation(replacement);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

async function expectSound(file, players) {
  const copy = await newHall();
  expect(await diceHall(["import", file, ...at(copy)])).toMatchObject({ code: 0 });
  expect(await diceHall(["audit", ...at(copy)])).toMatchObject({ code: 0, out: expect.stringContaining(players) });
}

/** A new hall with this one's backup, which has passed the audit there. */
async function copiedByBackup(hall) {
  const [file, copy] = [newFile(), await newHall()];
  for (const words of [
    ["export", "--out", file, ...at(hall)],
    ["import", file, ...at(copy)],
    ["audit", ...at(copy)],
  ])
    expect(await diceHall(words)).toMatchObject({ code: 0 });
  return copy;
}

it("carries an assignment through a backup, with its results still private", async () => {
  const { hall, room } = await withRoom(await newHall());
  const [ann, ben] = await room.enrol("Ann", "Ben", "Cy");
  const settings = { games: ["pig"], options: { goal: 50 }, maxMatches: 2, due: "2030-01-08", note: "Hold at 20?" };
  const contest = await newContest(hall.call, room, { format: "assignment", ...settings });
  const [played] = await Promise.all([ann, ben].map((each) => ok(each.create({ game: "pig", contest: contest.id }))));
  await ok(ann.autoplay(played));
  const copy = await copiedByBackup(hall);
  const shown = await ok(copy.call(`GET /api/contests/${contest.id}`, room));
  expect(shown).toEqual(await contest.read());
  expect(shown).toMatchObject({ standings: [{ name: "Ann" }], unranked: ["Ben", "Cy"], notBegun: ["Cy"] });
  expect(await outcome(copy.call(`GET /api/matches/${played.id}`, ben))).toBe("403 not_seated");
});

it.each([
  ["knockout", false],
  ["knockout", true],
  ["party-bunco", false],
  ["party-bunco", true],
])("carries a %s through a backup, in play and finished (real dice: %s)", async (format, realDice) => {
  const { hall, room } = await withRoom(await newHall());
  const players = await room.enrol("Ann", "Ben", "Cy", "Di", "Eve", "Fay", "Gus");
  const isKnockout = format === "knockout";
  const settings = { format, realDice, ...(isKnockout && { games: ["pig"], options: { goal: 50 } }) };
  const result = isKnockout ? { winners: [1], points: [31, 50] } : { winners: [1, 3], buncos: [0, 1, 0, 0] };
  async function playFirstTable(contest) {
    const [{ matchId }] = (await contest.startWithEveryone()).tables;
    if (realDice) await ok(contest.host("/results", { round: 1, table: 1, ...result }));
    else await hall.playOut(await hall.read({ id: matchId }), players);
    if (realDice && !isKnockout) await ok(contest.host("", { bell: 1 }));
  }
  const [ended, running] = [await newContest(hall.call, room, settings), await newContest(hall.call, room, settings)];
  await playFirstTable(ended);
  await ok(ended.host("/end"));
  await playFirstTable(running);

  const copy = await copiedByBackup(hall);
  for (const path of [`/api/contests/${ended.id}`, `/api/contests/${running.id}`, `/api/rooms/${room.id}/season`]) {
    const shown = await ok(copy.call(`GET ${path}`, room));
    expect(shown).toEqual(await ok(room.get(path)));
    expect(shown.standings).not.toEqual([]);
  }
  const post = (action, body?) => ok(copy.call(`POST /api/contests/${running.id}/${action}`, { ...room, body }));
  if (realDice) expect((await post("results", { round: 1, table: 2, ...result })).tables[1]).toMatchObject(result);
  expect((await post("end")).status).toBe("finished");
  expect(await copy.faults()).toEqual([]);
});

it("audits a hall with followers, and leaves them out of its backup", async () => {
  const { sockets, connect } = socketGateway();
  const hall = await newHall({ sockets });
  const [ann, ben] = await hall.register("Ann", "Ben");
  const match = await hall.seat([ann, ben], { game: "pig" });
  const socket = connect(hall);
  for (const what of [{ follow: "match", id: match.id }, { follow: "me", key: ann.token }, { follow: "board" }])
    expect(await socket.send(what)).not.toHaveProperty("problem");
  const file = newFile();
  expect(await diceHall(["audit", ...at(hall)])).toMatchObject({ code: 0 });
  expect(await diceHall(["export", "--out", file, ...at(hall)])).toMatchObject({ code: 0 });
  expect(readFileSync(file, "utf8")).not.toContain(socket.id);

  const copy = await newHall({ sockets });
  await connect(copy).send({ follow: "lobby" });
  expect(await diceHall(["import", file, ...at(copy)])).toMatchObject({ code: 0 });
  const body = { version: match.version, move: match.legalMoves[0] };
  await ok(copy.call(`POST /api/matches/${match.id}/moves`, { token: [ann, ben][match.turn].token, body }));
  expect(await copy.faults()).toEqual([]);
});

it("backs up and audits a folder while people play, alone and together", async () => {
  const data = scratchFolder();
  const hall = await openHall({ data });
  const players = await Promise.all(Array.from({ length: 12 }, (_, number) => hall.register(nameNumbered(number))));
  let isPlaying = true;
  let finished = 0;
  async function keepPlaying([host, guest]) {
    for (; isPlaying; finished++) {
      const match = await ok(
        host.create(guest ? { game: "bunco", seats: 2, bid: 1 } : { game: "odd-or-even", bid: 1 }),
      );
      if (guest) await ok(guest.join(match, 1));
      await ok(guest ? guest.leave(match) : host.move(match));
      if (guest) await ok(host.autoplay(match));
    }
  }
  const groups = [players.slice(0, 2), players.slice(2, 4), ...players.slice(4).map((player) => [player])];
  const playing = Promise.all(groups.map(keepPlaying));

  // Each item is read at its own time, as on a table that takes many pages.
  const { readDocuments } = documents;
  const scan = spyOnDocuments("readDocuments", async function* (store, ...options) {
    for await (const { kind, data } of readDocuments(store, ...options)) {
      yield { kind, data: kind === "player" ? await findPlayer(store, data.id) : data };
    }
  });
  await vi.waitUntil(() => finished > 10, { timeout: 20_000 });
  const file = newFile();
  const results = [
    await diceHall(["export", "--out", file, "--data", data]),
    await diceHall(["audit", "--data", data]),
  ];
  isPlaying = false;
  await playing;
  expect(results).toMatchObject([{ code: 0 }, { code: 0, out: expect.stringContaining("no faults") }]);
  expect(scan).toHaveBeenCalledTimes(2);
  scan.mockRestore();
  await expectSound(file, "12 players");
});

it.each([0, 1, 2, 3, 4, 5])("backs up a table that changes under the scan (cut %i)", async (cut) => {
  const hall = await newHall();
  const { players, open } = await populate(hall);
  const [ann, zoe, lei, dasha] = players;
  const waiting = await hall.seat([dasha, ...(await hall.register("Eve"))], { game: "maxi", seats: 3, bid: 1 });
  const before = await hall.dump();
  await ok(zoe.leave(open));
  await ok(zoe.join(waiting, 2));
  await ok(ann.autoplay(open));
  await ok(ann.create({ game: "damage-duel" }));
  if (cut % 2) await removePlayer(hall.options, lei.name);
  const after = await hall.dump();

  // Each document is seen either before all of that or after it.
  const isSeenEarly = (line) => {
    const { kind, data } = JSON.parse(line);
    return (Number.parseInt((data.id ?? data.playerId).slice(cut, cut + 2), 16) + kind.length) % 2 === 0;
  };
  const scan = spyOnDocuments("readDocuments", async function* () {
    for (const line of [...before.filter(isSeenEarly), ...after.filter((each) => !isSeenEarly(each))])
      yield JSON.parse(line);
  });
  const file = newFile();
  expect(await diceHall(["export", "--out", file, ...at(hall)])).toMatchObject({ code: 0 });
  scan.mockRestore();
  await expectSound(file, "no faults");
});

it("imports a backup of format 1, which audits clean and gives the replies that it gave", async () => {
  const replies = JSON.parse(readFileSync(pathOf("../../fixtures/release-1/replies.json"), "utf8"));
  const hall = await newHall();
  hall.clock.now = replies.now;
  expect((await diceHall(["import", RELEASED_BACKUP, ...at(hall)])).out).toBe("Imported 16 players and 21 matches.\n");
  expect(await hall.faults()).toEqual([]);
  for (const { token, me } of replies.players) expect(await ok(hall.call("GET /api/me", { token }))).toMatchObject(me);
  for (const match of replies.matches) expect(await hall.read(match)).toMatchObject(match);
  expect((await hall.read(replies.matches.find(({ status }) => status === "cancelled"))).cancelReason).toBeNull();
});

async function interruptImport(flags) {
  const { restoreDocument } = documents;
  let writes = 0;
  const spy = spyOnDocuments("restoreDocument", (store, document) => {
    return ++writes > 45 ? Promise.reject(new Error("The network is gone.")) : restoreDocument(store, document);
  });
  expect((await diceHall(["import", RELEASED_BACKUP, ...flags])).code).toBe(1);
  spy.mockRestore();
}

it("does not serve, audit or export a hall as sound until its import is finished", async () => {
  const data = scratchFolder();
  await interruptImport(["--data", data]);
  await expect(startHall({ data })).rejects.toThrow("has not finished. Run npx dice-hall import again");
  expect((await diceHall(["audit", "--data", data])).out).toContain("has not finished");
  expect((await diceHall(["export", "--format", "jsonl", "--data", data])).err).toContain("has not finished");
  expect((await diceHall(["import", RELEASED_BACKUP, "--data", data])).code).toBe(0);
  await ok((await openHall({ data })).call("GET /api/players/Ada"));
});

it("holds back a cold function and the sweeper, and finishes although a warm one let somebody in", async () => {
  const hall = await newHall();
  await interruptImport(at(hall));
  let calls = 0;
  const store = storeBehind(hall, ({ send }) => {
    calls++;
    return send();
  });
  const cold = caller(
    serve({ ...entranceRoutes, ...accountRoutes }, createServices({ ...hall.options, store }), {
      admit,
      beforeRequest: importGuard(),
    }),
  );
  const before = await hall.dump();
  expect(await outcome(cold("POST /api/players", { body: { name: "Early" } }))).toBe("503 try_again");
  hall.clock.now += 30 * DAY;
  expect([await hall.sweep(), await hall.dump()]).toEqual([{ looked: 0, failed: 1 }, before]);

  await hall.register("Early");
  expect((await diceHall(["import", RELEASED_BACKUP, ...at(hall)])).code).toBe(0);
  expect(await hall.faults()).toEqual([]);
  await ok(cold("GET /api/players/Early"));
  calls = 0;
  await ok(cold("GET /api/players/Ada"));
  // The room and the player, and no longer the note of the import.
  expect(calls).toBe(2);
});

it("gathers groups that are too large for its cache, in order and in any script", async () => {
  const groups = new Groups();
  onTestFinished(() => groups.close());
  const expected = new Map(["李\t雷", ...Array.from({ length: 200 }, (_, key) => `${key}`)].map((key) => [key, []]));
  for (let round = 0; round < 30; round++) {
    for (const [key, values] of expected) {
      values.push(`${round}\n${"é雷".repeat(key.includes("\t") ? 40_000 : 50)}`);
      groups.add(key, values.at(-1));
    }
  }
  const gathered = new Map();
  for await (const [key, values] of groups.entries()) gathered.set(key, values);
  expect(gathered).toEqual(expected);
  expect(groups.get("7")).toEqual(expected.get("7"));
});

/** Imports `count` matches of 60 KB with a small heap. They seat nobody who exists, so nothing is written. */
async function importWithSmallHeap(count, playerIdFor) {
  const [{ data: match }] = documentsOfHall(1, 1);
  const documents = Array.from({ length: count }, (_, number) => {
    const id = String(number).padStart(32, "0");
    const seats = [{ ...match.seats[0], player: { ...match.seats[0].player, id: playerIdFor(id) } }];
    return { kind: "match", data: { ...match, id, seats, play: { ...match.play, state: "x".repeat(60_000) } } };
  });
  const file = newFile();
  await writeBackup(file, documents);
  const node = ["--max-old-space-size=40", "--import", "tsx", pathOf("../../../infra/cli/main.ts")];
  const words = ["import", file, "--data", scratchFolder()];
  const { status, stderr } = spawnSync(process.execPath, [...node, ...words], { encoding: "utf8" });
  return { status, said: stderr.replace(/Documents read.*\n/g, "") };
}

it("checks more matches than fit its memory", async () => {
  const result = await importWithSmallHeap(1000, (matchId) => matchId);
  expect(result).toEqual({ status: 1, said: expect.stringContaining("Nothing was imported") });
});

it("says plainly when memory runs out, as it does if one player's matches do not fit", async () => {
  const result = await importWithSmallHeap(600, () => "f".repeat(32));
  expect(result).toEqual({ status: 1, said: expect.stringMatching(/^The command ran out of memory.*\n$/) });
});
