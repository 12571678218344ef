import { setTimeout as sleep } from "node:timers/promises";
import { createApi } from "../../functions/hall/api.ts";
import { startHall } from "../../infra/local/hall.ts";
import { launchChromium } from "../browser/chromium.ts";
import { GAMES } from "../support/games.ts";
import { caller, DAY, nameNumbered, seededBytes } from "../support/hall.ts";
import { best, hasty, playIn } from "../support/report-class.ts";
import { newContest, newRoom } from "../support/rooms.ts";
import { median, timed } from "./measure.ts";

const [PUPILS, MATCHES, RUNS] = [30, 5, 3];
/** Added to every request of the API, for the network, the gateway and the table. */
const AWS_DELAY_MS = 100;

/** From opening the report in a browser with nothing cached, until it has drawn the costliest choices. */
async function timeReport(browser, hall, room, contest) {
  const page = await browser.newPage();
  await page.goto(`${hall.url}/#/desk/${room.token}`);
  await page.getByRole("navigation", { name: "Desk" }).waitFor();
  let requests = 0;
  await page.route("**/api/**", async (route) => {
    requests++;
    await sleep(AWS_DELAY_MS);
    await route.continue();
  });
  const ms = await timed(async () => {
    await page.goto(`${hall.url}/#/report?room=${room.id}&contest=${contest.id}`);
    await page.getByRole("button", { name: "Show on the projector" }).waitFor({ timeout: 120_000 });
  });
  const judged = await page.getByText(/^(Good|Fair|Poor) choices(, \w+)?$/).count();
  if (judged !== PUPILS) throw new Error(`The report judged ${judged} pupils.`);
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.close();
  return { ms, requests };
}

export async function reports(report) {
  const hall = await startHall({ randomBytes: seededBytes(1) });
  const call = caller(createApi({ store: hall.store, games: GAMES, log: () => {} }));
  const room = await newRoom(call, (await hall.firstOwnerKey()).key);
  const pupils = await room.enrol(...Array.from({ length: PUPILS }, (_, index) => nameNumbered(index)));
  const browser = await launchChromium();
  for (const game of ["pig", "yacht"]) {
    const due = new Date(Date.now() + DAY).toISOString();
    const contest = await newContest(call, room, { format: "assignment", games: [game], maxMatches: MATCHES, due });
    await Promise.all(
      pupils.map(async (pupil, index) => {
        for (let played = 0; played < MATCHES; played++) await playIn(contest, pupil, game, index % 5 ? best : hasty);
      }),
    );
    const runs = [];
    for (let run = 0; run < RUNS; run++) runs.push(await timeReport(browser, hall, room, contest));
    const name = `Report, ${game}, ${PUPILS} pupils × ${MATCHES} matches`;
    report.figure(`${name}: ms`, median(runs.map(({ ms }) => ms)), { atMost: 15_000 });
    // On AWS, every route allows a burst of 200.
    report.figure(`${name}: requests`, median(runs.map(({ requests }) => requests)), { atMost: 200 });
  }
  await browser.close();
  await hall.close();
}
