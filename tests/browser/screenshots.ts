// Remakes the README's pictures from a real hall with seeded dice: `npm run screenshots`.
import { join } from "node:path";
import { ROOT } from "../../infra/core/root.ts";
import { startHall } from "../../infra/local/hall.ts";
import { GAMES } from "../support/games.ts";
import { ok, seededBytes } from "../support/hall.ts";
import { newContest, newRoom, ownerKeyOf } from "../support/rooms.ts";
import { launchChromium } from "./chromium.ts";
import { button, link, moved, register, see } from "./support.ts";
import { apiOf, goTo } from "./table.ts";

const PHONE = { width: 360, height: 700 };
const PROJECTOR = { width: 1280, height: 720 };
const PUPILS = "Ada Ben Chloé Dev Elif Femi Grace Hugo Imani Jun Kofi Lena Mateo Noor Omar Priya".split(" ");

/** A class in the first round of a Bunco night, with a few throws made at each table. */
async function buncoNight(hall) {
  const call = apiOf(hall);
  const { store } = hall;
  const ownerKey = await ownerKeyOf({ store, options: { store, games: GAMES, randomBytes: seededBytes(0) } });
  const room = await newRoom(call, ownerKey, { title: "Class 7B" });
  const pupils = await room.enrol(...PUPILS);
  const contest = await newContest(call, room, { title: "Bunco night", format: "party-bunco", secondsPerMove: 600 });
  for (const { matchId } of (await contest.startWithEveryone()).tables) {
    let match = await ok(room.get(`/api/matches/${matchId}`));
    for (let throws = 0; throws < 16 && match.status === "playing"; throws++) {
      match = await ok(pupils.find(({ name }) => name === match.seats[match.turn].name).move(match));
    }
  }
  return { room, contest };
}

const browser = await launchChromium();
const hall = await startHall({ randomBytes: seededBytes(1) });
try {
  const page = await browser.newPage({ viewport: { width: 1120, height: 1096 }, reducedMotion: "reduce" });
  const shoot = async (name) => {
    await page.mouse.move(0, 0);
    await page.evaluate(() => scrollTo(0, 0));
    console.log(`docs/screenshots/${name}.jpg`);
    await page.screenshot({ path: join(ROOT, "docs", "screenshots", `${name}.jpg`), quality: 80 });
  };

  await page.goto(hall.url);
  await see(page, "Pull up a chair.");
  await shoot("hall");

  await page.setViewportSize(PHONE);
  await register(page, "Ada");
  await goTo(page, "#/play/bunco");
  await page.getByRole("radio", { name: "4" }).check();
  await button(page, "Play Bunco").click();
  await page.getByRole("radio", { name: "2" }).check();
  for (let throws = 1; ; throws++) {
    const { events } = await moved(page, () => button(page, /^Throw/).click());
    if (throws > 10 && events.length === 1 && events[0].points > 1) break;
  }
  await see(page, /^Ada: \d points/);
  await shoot("bunco");

  await page.evaluate(() => localStorage.clear());
  await goTo(page, "#/play/monster-trials");
  await page.reload();
  await page.emulateMedia({ colorScheme: "dark" });
  await register(page, "Grace");
  await button(page, "Play Monster Trials").click();
  await see(page, "The story");
  await shoot("monster-trials");

  const { room, contest } = await buncoNight(hall);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await page.emulateMedia({ colorScheme: "light" });
  await page.setViewportSize(PROJECTOR);
  await goTo(page, `#/desk/${room.token}`);
  await link(page.getByRole("navigation", { name: "Desk" }), "Cards").click();
  await page.getByRole("img", { name: /signs Ada in/ }).waitFor();
  await shoot("desk");

  await goTo(page, `#/screen/${contest.id}/${contest.screenKey}`);
  await page.locator(".big-screen-table:has(.throws)").nth(3).waitFor();
  await shoot("big-screen");
} finally {
  await browser.close();
  await hall.close();
}
