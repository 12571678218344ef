// Remakes the manual's pictures from real halls with seeded dice: `npm run screenshots`, or `-- yacht room` for some.
import { join } from "node:path";
import { ROOT } from "../../infra/core/root.ts";
import { startHall } from "../../infra/local/hall.ts";
import { DAY, ok, seededBytes } from "../support/hall.ts";
import { best, hasty, playIn } from "../support/report-class.ts";
import { newContest, newRoom } from "../support/rooms.ts";
import { launchChromium } from "./chromium.ts";
import { button, link, see } from "./support.ts";
import { apiOf, storageWith } from "./table.ts";

const PHONE = { viewport: { width: 360, height: 760 }, deviceScaleFactor: 1.5, isMobile: true, hasTouch: true };
const WIDE = { viewport: { width: 1280, height: 800 } };
const PUPILS = "Ada Ben Chloé Dev Elif Femi Grace Hugo Imani Jun Kofi Lena Mateo Noor Omar Priya".split(" ");
/** What a hall on a school's network gives as its address. Without one, cards warn that no phone can open them. */
const NETWORK_ADDRESS = "http://192.168.1.20:3000";

const holdsAt = (points) => (match) => ({ action: match.view.turnPoints >= points ? "hold" : "roll" });

/** Each scene is given a new class, and returns the page to photograph. */
const SCENES = {
  async home({ pupils: [ada], open }) {
    const page = await open("#/", { viewport: { width: 1120, height: 1200 } }, ada);
    await see(page, "Your chair is waiting");
    return page;
  },

  async room({ room, open }) {
    const page = await open(`#/desk/${room.token}`, WIDE);
    await see(page, `${PUPILS.length} in the room`);
    await page.getByRole("img", { name: "QR code to join" }).waitFor();
    return page;
  },

  async cards({ room, open }) {
    const page = await open(`#/desk/${room.token}`, WIDE);
    await link(page.getByRole("navigation", { name: "Desk" }), "Cards").click();
    await page.getByRole("img", { name: /signs Ada in/ }).waitFor();
    return page;
  },

  async yacht({ pupils: [ada], open }) {
    let match = await ok(ada.create({ game: "yacht", seats: 1 }));
    while (Object.keys(match.view.cards[0]).length < 4 || match.view.rolls !== 1) {
      match = await ok(ada.move(match, best(match)));
    }
    const page = await open(`#/match/${match.id}`, PHONE, ada);
    await button(page, "Show hints").click();
    await see(page, "You can expect a final total");
    return page;
  },

  async "liars-dice"({ pupils, open }) {
    const players = pupils.slice(0, 3);
    let match = await ok(players[0].create({ game: "liars-dice", seats: 3, secondsPerMove: 0 }));
    for (const guest of players.slice(1)) match = await ok(guest.join(match));
    for (const face of [3, 5]) {
      const mover = players[match.turn];
      const { legalMoves } = await ok(mover.read(match));
      match = await ok(mover.move(match, legalMoves.filter((move) => move.face === face)[1]));
    }
    const page = await open(`#/match/${match.id}`, { ...PHONE, colorScheme: "dark" }, players[match.turn]);
    await button(page, /^Challenge/).waitFor();
    return page;
  },

  async knockout({ call, room, pupils, open }) {
    const settings = { title: "The class cup", format: "knockout", games: ["pig"], options: { goal: 50 } };
    const contest = await newContest(call, room, { ...settings, secondsPerMove: 0 });
    async function play(tables) {
      for (const { matchId } of tables) {
        let match = await ok(room.get(`/api/matches/${matchId}`));
        while (match.status === "playing") {
          const mover = pupils.find(({ name }) => name === match.seats[match.turn].name);
          match = await ok(mover.move(match, holdsAt(20)(match)));
        }
      }
    }
    await play((await contest.startWithEveryone()).tables);
    const page = await open(`#/screen/${contest.id}/${contest.screenKey}`, WIDE);
    await see(page, "4 matches in play");
    await play((await contest.read()).tables.filter(({ round }) => round === 2).slice(0, 2));
    await see(page, "2 matches in play");
    return page;
  },

  async "bunco-night"({ call, room, pupils, open }) {
    const contest = await newContest(call, room, { title: "Bunco night", format: "party-bunco", secondsPerMove: 0 });
    for (const { matchId } of (await contest.startWithEveryone()).tables) {
      let match = await ok(room.get(`/api/matches/${matchId}`));
      for (let throws = 0; throws < 16 && match.status === "playing"; throws++) {
        match = await ok(pupils.find(({ name }) => name === match.seats[match.turn].name).move(match));
      }
    }
    const page = await open(`#/screen/${contest.id}/${contest.screenKey}`, WIDE);
    await page.locator(".big-screen-table:has(.throws)").nth(3).waitFor();
    return page;
  },

  async report({ call, room, pupils, open }) {
    const due = new Date(Date.now() + DAY).toISOString();
    const settings = { title: "Pig: when to stop", format: "assignment", games: ["pig"], options: { goal: 50 } };
    const contest = await newContest(call, room, { ...settings, maxMatches: 2, due });
    const ways = [best, holdsAt(10), holdsAt(20), hasty, holdsAt(15)];
    for (const [index, pupil] of pupils.entries()) {
      for (let played = 0; played < 2; played++) await playIn(contest, pupil, "pig", ways[index % ways.length]);
    }
    const page = await open(`#/desk/${room.token}`, WIDE);
    await link(page, "Contests").click();
    await link(page, "Report on each player").click();
    await button(page, "Show on the projector").waitFor();
    return page;
  },
};

async function photograph(browser, name) {
  const hall = await startHall({ randomBytes: seededBytes(1) });
  const call = apiOf(hall);
  const room = await newRoom(call, (await hall.firstOwnerKey()).key, { title: "Class 7B", rules: { betting: false } });
  const pupils = (await room.enrol(...PUPILS)).map((pupil) => ({
    ...pupil,
    read: ({ id }) => call(`GET /api/matches/${id}`, { token: pupil.token }),
  }));

  async function open(hash, device, player?) {
    const accounts = player && [
      { name: player.name, token: player.token, room: room.id, savedAs: "card", ownDevice: true },
    ];
    const storageState = accounts && storageWith(hall, { accounts, room: room.id });
    const page = await browser.newPage({ ...device, storageState, reducedMotion: "reduce" });
    await page.route("**/api/hall?*", async (route) => {
      const json = await (await route.fetch()).json();
      await route.fulfill({ json: { ...json, address: NETWORK_ADDRESS } });
    });
    await page.goto(`${hall.url}/${hash}`);
    return page;
  }

  try {
    const page = await SCENES[name]({ call, room, pupils, open });
    await page.waitForLoadState("networkidle");
    await page.mouse.move(0, 0);
    await page.evaluate(() => scrollTo(0, 0));
    await page.screenshot({ path: join(ROOT, "docs", "screenshots", `${name}.jpg`), quality: 80 });
    await page.close();
    console.log(`docs/screenshots/${name}.jpg`);
  } finally {
    await hall.close();
  }
}

const chosen = process.argv.slice(2);
const unknown = chosen.find((name) => !(name in SCENES));
if (unknown) throw new Error(`There is no picture "${unknown}". Choose from: ${Object.keys(SCENES).join(", ")}.`);
const browser = await launchChromium();
try {
  for (const name of chosen.length ? chosen : Object.keys(SCENES)) await photograph(browser, name);
} finally {
  await browser.close();
}
