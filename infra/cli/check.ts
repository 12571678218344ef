import { once } from "node:events";
import { WebSocket } from "ws";
import { type Follow, SOCKET_PATH } from "../../shared/api/push.ts";
import { gamesFrom } from "../games/load.ts";
import { joinCodeIn, readAddress } from "./address.ts";
import type { Call } from "./call.ts";
import { expectNotModified, playTestMatch } from "./check-play.ts";
import { call, Refused, request, TIMEOUT_MS } from "./remote.ts";
import { say, verdict } from "./terminal.ts";

type Test = (hall: URL) => Promise<unknown>;

function expect(holds: unknown, fault: string): void {
  if (!holds) throw new Error(fault);
}

const REFUSALS = { "/api/me": "unauthorized", "/api/rooms/0": "room_not_found", "/api/host": "unauthorized" };

/** The house rules under which the main hall rightly refuses a reader who has no key. */
const REASONS_TO_SKIP: Record<string, string> = {
  members_only: "the main hall is private",
  boards_hidden: "the main hall hides its boards",
};

// Together these checks reach every function, both indexes, and each CloudFront setting that could be wrong without
// anyone noticing.
const READ_ONLY: Record<string, Test> = {
  async "The page and its files load"(hall) {
    const page = await request(hall);
    expect(page.ok && page.headers.get("content-type")?.includes("html"), `/ answered ${page.status}, with no page.`);
    expect(page.headers.has("content-security-policy"), "The page has no Content-Security-Policy.");
    const files = (await page.text()).match(/assets\/[\w.-]+/g) ?? [];
    expect(files.length, "The page loads no script.");
    for (const file of files) {
      const response = await request(new URL(file, hall));
      await response.arrayBuffer();
      expect(response.ok, `/${file} answered ${response.status}.`);
    }
  },
  "The games are listed": (hall) => call(hall, "GET /api/games"),
  "The API describes itself": (hall) => call(hall, "GET /api/openapi.json"),
  "The lobby is read": (hall) => call(hall, "GET /api/matches"),
  async "Leaderboards are read, by any site"(hall) {
    // If the games cannot be listed, an earlier check has already reported that.
    const { games } = await call(hall, "GET /api/games").catch(() => ({ games: [] }));
    for (const board of ["chips", ...games.slice(0, 1).map(({ id }) => `${id}-wins`)]) {
      const reply = await call(hall, "GET /api/leaderboard", { query: `?board=${board}` });
      expect(reply.board === board, "A cache ignores the query string.");
    }
    const { headers } = await request(new URL("/api/leaderboard", hall), {
      headers: { origin: "https://example.com" },
    });
    expect(headers.get("access-control-allow-origin") === "*", "The leaderboard has no CORS header.");
  },
  async "Refusals arrive as the API gave them"(hall) {
    for (const [path, code] of Object.entries(REFUSALS)) {
      const response = await request(new URL(path, hall));
      const problem = await response.json().catch(() => undefined);
      expect(problem?.code === code, `${path} answered ${response.status}, without the code ${code}.`);
    }
  },
  "What has not changed gets a 304": (hall) => expectNotModified(new URL("/api/leaderboard?limit=1", hall)),
  "A socket opens, and is answered": followTheLobby,
};

export async function check({ argument, flags, terminal }: Call): Promise<boolean> {
  const link = readAddress(argument);
  const hall = new URL("/", link);
  const joinCode = flags["join-code"] ?? joinCodeIn(link);
  const { catalogue } = gamesFrom(flags);
  // A hall that cannot be reached gets one message, not one for each test.
  await request(hall, { method: "HEAD" });
  const tests = Object.entries(READ_ONLY);
  const notes: string[] = [];
  const play: Test = () => playTestMatch(hall, catalogue, joinCode, (note) => notes.push(note));
  if (flags.play) tests.push(["A match is played, settled, verified and polled", play]);

  let allPassed = true;
  for (const [title, test] of tests) {
    try {
      await test(hall);
      say(terminal.stdout, verdict(true, title));
    } catch (error) {
      // The read-only checks have no key, so the hall may refuse them. The played match has one, so a refusal
      // there is a failure.
      const reason = error instanceof Refused && REASONS_TO_SKIP[error.code ?? ""];
      if (reason && test !== play) {
        say(terminal.stdout, `skipped ${title}: ${reason}.`);
        continue;
      }
      say(terminal.stdout, verdict(false, `${title}: ${(error as Error).message}`));
      allPassed = false;
    }
  }
  for (const note of notes) say(terminal.stdout, note);
  return allPassed;
}

/**
 * Opens a socket and follows the lobby. Any answer shows that the handshake is forwarded, and that the sockets function
 * may write to the table and post.
 */
async function followTheLobby(hall: URL): Promise<void> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const socket = new WebSocket(hall.origin.replace("http", "ws") + SOCKET_PATH);
  try {
    await once(socket, "open", { signal });
    socket.send(JSON.stringify({ follow: "lobby" } satisfies Follow));
    const answer = String((await once(socket, "message", { signal }))[0]);
    // A private hall answers with a refusal, which proves as much.
    if (!/"changed":"lobby"|"code":"members_only"/.test(answer)) throw new Error(`It answered ${answer.slice(0, 200)}`);
  } catch (error) {
    const cause = signal.aborted ? `No answer in ${TIMEOUT_MS / 1000} seconds` : (error as Error).message;
    throw new Error(`${SOCKET_PATH} does not work, so pages will poll. ${cause}.`);
  } finally {
    // `ws` emits an error if the socket is terminated during its handshake.
    socket.on("error", () => {}).terminate();
  }
}
