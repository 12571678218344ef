import { createRequire } from "node:module";
import { launchChromium } from "../browser/chromium.ts";
import { button, register } from "../browser/support.ts";
import { throwToTheEnd } from "../browser/table.ts";
import { connectTo } from "../infra/local/follower.ts";
import { call, mediansInTurn, newFolder, startHall, startScript, startServer } from "./measure.ts";
import { MOVES_A_MATCH, openBunco } from "./moves.ts";

/** Four at Bunco, each on a socket. `heard` is done once the last of them has the next move. */
async function followBunco(url) {
  const bunco = await openBunco(url);
  const followers = await Promise.all([1, 2, 3, 4].map(() => connectTo(url)));
  for (const follower of followers) await follower.ask({ follow: "match", id: bunco.now().id });
  return {
    move: bunco.move,
    isOver: () => bunco.now().status === "finished",
    heard() {
      const { version } = bunco.now();
      return Promise.all(followers.map(({ next }) => next(({ match }) => match?.version > version)));
    },
    close() {
      for (const { socket } of followers) socket.close();
    },
  };
}

async function timeReceipts(match) {
  const times = [];
  while (times.length < MOVES_A_MATCH && !match.isOver?.()) {
    const start = performance.now();
    await Promise.all([match.heard().then(() => times.push(performance.now() - start)), match.move()]);
  }
  match.close();
  return times;
}

export async function receipts(report) {
  const peer = createRequire(import.meta.url)("./peer/client.cjs");
  const servers = [
    await startScript("tests/bench/unflushed.ts", newFolder()),
    await startHall(),
    await startServer(process.execPath, ["tests/bench/peer/server.cjs", newFolder()]),
  ];
  const [hall, flushed, onDisk] = servers.map(({ url }) => url);
  const time = await mediansInTurn({
    hall: async () => timeReceipts(await followBunco(hall)),
    flushed: async () => timeReceipts(await followBunco(flushed)),
    peer: async () => timeReceipts(await peer.openWatchedMatch(onDisk, 3)),
  });
  report.ratio("To the others' receipt, flushed, ms, against the peer", time.flushed, time.peer, { atMost: 0.5 });
  report.ratio("  not flushed", time.hall, time.peer);
  for (const server of servers) await server.stop();
}

async function deviceOf(browser, url, name) {
  const page = await browser.newPage({ reducedMotion: "reduce" });
  await page.goto(url);
  const [response] = await Promise.all([page.waitForResponse("**/api/players"), register(page, name)]);
  return { page, token: (await response.json()).token };
}

/** The real page on four devices. Every call to the API counts, from opening the match to seeing its result. */
export async function requestsAMove(report) {
  const [hall, browser] = await Promise.all([startHall(), launchChromium()]);
  const devices = await Promise.all(["Ann", "Ben", "Cy", "Di"].map((name) => deviceOf(browser, hall.url, name)));
  const [host, ...guests] = devices;
  const matches = `${hall.url}/api/matches`;
  const proposal = { game: "bunco", seats: 4, bid: 1, secondsPerMove: 600 };
  const { id } = await call(matches, { token: host.token, body: proposal });
  for (const { token } of guests) await call(`${matches}/${id}/seats`, { token, body: { bid: 1 } });

  const requests = {};
  await Promise.all(
    devices.map(async ({ page }) => {
      page.on("request", (request) => {
        const line = `${request.method()} ${new URL(request.url()).pathname.replace(id, "{id}")}`;
        if (line.includes(" /api/")) requests[line] = (requests[line] ?? 0) + 1;
      });
      await page.goto(`${hall.url}/#/match/${id}`);
      await button(page, /^(Throw|Wait)/).focus();
      await throwToTheEnd(page);
    }),
  );
  const { events } = await call(`${matches}/${id}/events`);
  const total = Object.values(requests).reduce((sum, count) => sum + count);
  const moves = events.filter(({ by }) => by === "player").length;
  report.ratio("HTTP requests a move, Bunco on four devices", total, moves, { atMost: 1.05 });
  for (const [line, count] of Object.entries(requests)) report.figure(`  ${line}`, count);
  await browser.close();
  await hall.stop();
}
