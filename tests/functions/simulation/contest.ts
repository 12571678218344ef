import { expect } from "vitest";
import { readDocument, readDocuments } from "../../../functions/owner/documents.ts";
import { Inventory } from "../../../functions/owner/inventory.ts";
import { withSnapshot } from "../../../functions/owner/snapshot.ts";
import { FORMAT } from "../../../functions/store/item.ts";
import { checkMatch } from "../../../shared/engine/check.ts";
import { GAMES } from "../../support/games.ts";
import { DAY, nameNumbered, ok, SECOND } from "../../support/hall.ts";
import { newContest, newRoom, ownerKeyOf } from "../../support/rooms.ts";

const PLAYERS = 6;
const RACED_GAMES = {
  chips: ["odd-or-even", "maxi"],
  wins: ["maxi", "pig", "damage-duel", "yacht", "liars-dice"],
};

// The first ones are short enough for several rounds of a knockout to pass.
const SINGLE_GAMES = {
  knockout: [
    { games: ["liars-dice"], options: { dice: 1 } },
    { games: ["bunco"] },
    { games: ["pig"], options: { goal: 50 } },
    { games: ["yacht"] },
  ],
  assignment: [{ games: ["pig"], options: { goal: 50 } }, { games: ["yacht"] }, { games: ["damage-duel"] }],
};

function settingsFor(format, seed, now) {
  if (RACED_GAMES[format]) return { games: RACED_GAMES[format], minutes: 600 };
  const game = SINGLE_GAMES[format]?.[(seed - 1) % SINGLE_GAMES[format].length];
  return format === "assignment" ? { ...game, maxMatches: 4, due: new Date(now + DAY / 2).toISOString() } : game;
}

/** What `import` would find wrong with a backup that is made now. */
export function backupFaults(hall) {
  return withSnapshot(
    hall.options,
    () => {},
    async (documents) => {
      const inventory = new Inventory(GAMES);
      for (const document of documents) {
        expect(readDocument(document, FORMAT)).toEqual(document);
        inventory.add(document);
      }
      return inventory.faults().finally(() => inventory.close());
    },
  );
}

/** People play on while a backup is made and while the contest is ended. Gives every result that anyone was shown. */
export async function holdContest(hall, cloud, { format, endedBy, seed, turns }, random) {
  const { clock } = hall;
  const call = cloud.persist;
  const pick = (items) => items[Math.floor(random() * items.length)];
  const requestId = "only-one-".repeat(4);
  const room = await newRoom(call, await ownerKeyOf(hall), { rules: { payout: "fair" }, requestId });
  const players = await room.enrol(...Array.from({ length: PLAYERS }, (_, number) => nameNumbered(number)));
  const isAssignment = format === "assignment";
  const settings = settingsFor(format, seed, clock.now);
  const contest = await newContest(call, room, { format, ...settings, requestId });
  if (!isAssignment) await contest.startWithEveryone();
  const results = [];

  async function act(player, number) {
    // Only two come and go, so that some are left to rank.
    if (number < 2 && random() < 0.1) await contest[random() < 0.4 ? "leave" : "join"](player);
    const { matchId } = await player.me();
    if (!matchId) {
      const bid = format === "chips" ? 1 + Math.floor(random() * 20) : undefined;
      if (isAssignment) await player.create({ game: settings.games[0], contest: contest.id });
      else if (RACED_GAMES[format]) await contest.findTable(player, { game: pick(RACED_GAMES[format]), bid });
      return;
    }
    const match = await ok(call(`GET /api/matches/${matchId}`, { token: player.token }));
    const chance = random();
    if (chance < 0.2) await player.leave(match);
    else if (match.status === "waiting") await player.seatHouse(match);
    else if (chance < 0.3) await player.resume(match);
    else if (match.seats[match.turn]?.name === player.name) await player.move(match, pick(match.legalMoves));
  }

  async function watch() {
    clock.now += pick([4, 9, 40]) * SECOND;
    if (random() < 0.3) await cloud.sweep();
    const shown = await contest.read();
    if (shown.status === "finished") results.push(shown.standings);
  }

  async function end() {
    if (endedBy === "host") await ok(contest.host("/end"));
    else clock.now += DAY;
  }

  const everyoneActs = () => Promise.all(players.map(act));
  // A pause begins in the midst of one turn, and ends in the midst of the next.
  const pauseAt = (turn) => turn % 5 >= 3 && ok(room.change({ paused: turn % 5 === 3 }));
  for (let turn = 0; turn < turns; turn++) await Promise.all([everyoneActs(), watch(), pauseAt(turn)]);
  await ok(room.change({ paused: false }));
  const [faults] = await Promise.all([backupFaults(hall), everyoneActs(), watch()]);
  expect(faults).toEqual([]);
  await Promise.all([end(), everyoneActs()]);
  for (let looks = 0; results.length < 2; looks++) {
    expect(looks, "the contest does not end").toBeLessThan(20);
    await Promise.all([everyoneActs(), watch()]);
  }
  return { id: contest.id, roomId: room.id, players, results };
}

/** Asked of the hall itself, without faults. */
export async function expectOneResult(hall, { id, players, results }) {
  const { standings, tables = [] } = await ok(hall.get(`/api/contests/${id}`));
  expect(standings).not.toEqual([]);
  expect(results[0]).toEqual(standings);
  for (const player of players) expect(await player.me()).toMatchObject({ chips: 100, matchId: null });

  const played = [];
  for await (const { kind, data } of readDocuments(hall.store)) if (kind === "match" && data.play) played.push(data.id);
  if (tables.length) expect(played.sort()).toEqual(tables.map(({ matchId }) => matchId).sort());
  for (const matchId of played) {
    const match = await hall.read({ id: matchId }, "after=0");
    expect(checkMatch(GAMES, match, match.events).filter(({ passed }) => !passed)).toEqual([]);
  }
}
