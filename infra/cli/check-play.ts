import { randomInt } from "node:crypto";
import type { MatchReply } from "../../shared/api/replies/matches.ts";
import type { Catalogue } from "../../shared/engine/catalogue.ts";
import type { Game } from "../../shared/engine/game.ts";
import { MAIN_ROOM } from "../../shared/rooms/terms.ts";
import { optionChoices } from "../authoring/option-choices.ts";
import { call, headersFor, Refused, request } from "./remote.ts";
import { checkRemoteMatch } from "./verify.ts";

/** After this many moves the test's player leaves, which also ends the match. */
const MOST_MOVES = 20;

/**
 * Picks a game that the hall offers and whose rules this command has. It prefers one for chips, which also tests the
 * payout.
 */
async function chooseGame(hall: URL, catalogue: Catalogue): Promise<Game> {
  const { games } = await call(hall, "GET /api/games");
  const known = games.flatMap(({ id }) => catalogue.latest(id) ?? []);
  const game = known.find(({ forChips }) => forChips) ?? known[0];
  if (!game) throw new Error("This hall offers only games of its own. Give their rules with --games.");
  return game;
}

async function playOut(hall: URL, token: string, opened: MatchReply): Promise<MatchReply> {
  const { id } = opened;
  let match = opened;
  if (match.status === "waiting") {
    match = await call(hall, "POST /api/matches/{id}/seats", { id, token, body: { house: true } });
  }
  for (let moves = 0; match.status === "playing" && moves < MOST_MOVES; moves++) {
    const body = { version: match.version, move: match.legalMoves[0] };
    match = await call(hall, "POST /api/matches/{id}/moves", { id, token, body });
  }
  return match.status === "playing" ? call(hall, "POST /api/matches/{id}/leave", { id, token }) : match;
}

/** Throws unless a second request, with the first reply's ETag, gets 304 or a reply that has changed since. */
export async function expectNotModified(url: URL, token?: string): Promise<void> {
  const first = await request(url, { headers: headersFor(token) });
  const problem = await first.json().catch(() => undefined);
  if (first.status === 403) throw new Refused(`${url.pathname} answered 403: ${problem?.detail}`, problem?.code);
  const etag = first.headers.get("etag") ?? "";
  const again = await request(url, { headers: { ...headersFor(token), "if-none-match": etag } });
  await again.arrayBuffer();
  if (again.status === 304 || (etag && again.ok && again.headers.get("etag") !== etag)) return;
  throw new Error(`${url.pathname} answered ${again.status}, not 304. Something drops ETag or If-None-Match.`);
}

/** Registers a player, plays one match, and throws unless it was settled, its dice check passes and a poll gets 304. */
export async function playTestMatch(
  hall: URL,
  catalogue: Catalogue,
  joinCode: string | undefined,
  note: (text: string) => void,
): Promise<void> {
  const { needsJoinCode, room } = await call(hall, "GET /api/hall", { query: `?room=${MAIN_ROOM}` });
  if (needsJoinCode && !joinCode)
    throw new Error("This hall has a join code. Give its JoinUrl as the URL, or the code with --join-code.");
  // Found out first, so that no player is left behind for nothing.
  if (room?.paused) throw new Error("The main hall is paused. Resume it, and check again.");
  const game = await chooseGame(hall, catalogue);
  const name = `Check ${String.fromCharCode(...Array.from({ length: 8 }, () => 97 + randomInt(26)))}`;
  const { player, token } = await call(hall, "POST /api/players", { body: { name, joinCode } });
  note(`The test's player stays on the leaderboard until you run: npx dice-hall remove-player "${name}"`);

  const bid = game.forChips && room?.rules.betting ? 1 : undefined;
  const body = { game: game.id, options: optionChoices(game)[0], bid };
  const opened = await call(hall, "POST /api/matches", { token, body });
  const { status, seats, winners, draw } = await playOut(hall, token, opened);
  if (status !== "finished") throw new Error(`The match of ${game.name} is ${status}. See the hall's log.`);

  const outcome = draw ? 0 : winners.includes(0) ? 1 : -1;
  const due = player.chips + (bid ?? 0) * (seats[0]?.left ? -1 : outcome);
  const { chips, gamesPlayed } = await call(hall, "GET /api/me", { token });
  if (chips !== due) throw new Error(`The player should have ${due} chips, but has ${chips}.`);
  if (gamesPlayed !== 1) throw new Error(`The player should have played 1 game, but has played ${gamesPlayed}.`);
  const findings = await checkRemoteMatch(catalogue, hall, { id: opened.id, token }, opened.commitment);
  const failed = findings.find(({ passed }) => !passed);
  if (failed) throw new Error(failed.text);
  // The CDN can answer a leaderboard's 304 from its cache. A match's must come from the function, so this tests that
  // If-None-Match is forwarded.
  await expectNotModified(new URL(`/api/matches/${opened.id}`, hall), token);
}
