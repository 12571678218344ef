import { expect, it } from "vitest";
import { audit } from "../../../functions/owner/audit.ts";
import { withStore } from "../../../infra/cli/connect.ts";
import { GAMES } from "../../support/games.ts";
import { ok, seededBytes } from "../../support/hall.ts";
import { spawnHall } from "./running.ts";
import { scratchFolder } from "./scratch.ts";

const KILLS = Number(process.env.KILLS ?? 5);
const CLIENTS = 16;
// Short games, so that most writes are transactions, and a longer one for plain moves.
const PROPOSALS = [{ game: "odd-or-even", bid: 1 }, { game: "maxi", bid: 2 }, { game: "treasure-hunt" }];
const draw = seededBytes("kill");

/** Plays until the hall dies, noting in `account` all that was acknowledged. */
async function playUntilKilled(hall, account, onAcknowledged) {
  const player = await hall.register(account.name);
  account.token = player.token;
  const acknowledged = async (request) => {
    const match = await ok(request);
    account.matches.set(match.id, match);
    onAcknowledged();
    return match;
  };
  for (let turn = account.firstGame; ; turn++) {
    let match = await acknowledged(player.create(PROPOSALS[turn % PROPOSALS.length]));
    if (match.status === "waiting") match = await acknowledged(player.seatHouse(match));
    while (match.status === "playing") match = await acknowledged(player.move(match));
  }
}

async function loadAndKill(hall) {
  let countdown = 40 + (draw(1)[0] % 100);
  const accounts = Array.from({ length: CLIENTS }, (_, firstGame) => {
    const name = String.fromCharCode(...draw(12).map((byte) => 97 + (byte % 26)));
    return { name, firstGame, matches: new Map() };
  });
  const killAtZero = () => --countdown === 0 && hall.stop("SIGKILL");
  const endings = await Promise.allSettled(accounts.map((account) => playUntilKilled(hall, account, killAtZero)));
  // A lost connection is fetch's TypeError. Anything else would be a refusal.
  expect(endings.map(({ reason }) => reason).filter((reason) => !(reason instanceof TypeError))).toEqual([]);
  expect(countdown).toBeLessThanOrEqual(0);
  await hall.stop("SIGKILL");
  return accounts.filter(({ token }) => token);
}

async function expectKept(hall, { token, matches }) {
  const { entries } = await ok(hall.call("GET /api/me/history?limit=100", { token }));
  for (const seen of matches.values()) {
    const kept = await ok(hall.call(`GET /api/matches/${seen.id}`));
    // The one request that was in flight may have been made, though never answered.
    expect([seen.version, seen.version + 1]).toContain(kept.version);
    if (kept.version === seen.version) expect(kept).toEqual({ ...seen, events: [], beats: [] });
    expect(entries.filter(({ matchId }) => matchId === seen.id)).toHaveLength(kept.status === "finished" ? 1 : 0);
  }
}

it("keeps all that it acknowledged, and no half of anything, through kill -9", {
  timeout: (KILLS + 2) * 60_000,
}, async () => {
  const folder = scratchFolder();
  let hall = await spawnHall("--data", folder);
  let registered = 0;
  for (let kill = 0; kill < KILLS; kill++) {
    const accounts = await loadAndKill(hall);
    registered += accounts.length;
    hall = await spawnHall("--data", folder);
    await Promise.all(accounts.map((account) => expectKept(hall, account)));

    const { players, faults } = await withStore({ data: folder }, (store) => audit({ store, games: GAMES }));
    expect(faults).toEqual([]);
    expect(players).toBeGreaterThanOrEqual(registered);
  }
});
