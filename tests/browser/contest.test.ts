import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratchFolder } from "../infra/local/scratch.ts";
import { nameNumbered, ok } from "../support/hall.ts";
import { newContest, newRoom } from "../support/rooms.ts";
import {
  button,
  DESKTOP,
  describeInBrowser,
  expectAccessible,
  expectNoSidewaysScroll,
  link,
  moved,
  see,
} from "./support.ts";
import { apiOf, confirm, goTo, matchOn, requestsTo } from "./table.ts";

const NAMES = ["Ada", "Wilhelmina Featherstoneh", ...Array.from({ length: 26 }, (_, index) => nameNumbered(index))];

const openSection = (page, name) => link(page.getByRole("navigation", { name: "Desk" }), name).click();
const stripOf = (page) => page.locator(".contest-strip");

/** With SCREENSHOTS set to a folder, each stage is drawn there for a phone and for a desktop. */
async function stage(page, name) {
  await expectNoSidewaysScroll(page);
  if (!process.env.SCREENSHOTS) return;
  const before = page.viewportSize();
  for (const width of [390, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${width}.png`), fullPage: true });
  }
  await page.setViewportSize(before);
}

async function csvFrom(page, area) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(area, "Download as CSV").click()]);
  return (await readFile(await file.path(), "utf8")).trim().split("\r\n");
}

describeInBrowser("a contest", ({ openHall, visit }) => {
  /** A room of 28, with its desk open. `clock.ahead` moves the hall's time. */
  async function openClass() {
    const clock = { ahead: 0 };
    const options = { data: scratchFolder(), now: () => Date.now() + clock.ahead };
    const hall = await openHall(options);
    const room = await newRoom(apiOf(hall), (await hall.firstOwnerKey()).key);
    const { players: cards } = await ok(room.roster(NAMES));
    const desk = await visit(hall, `#/desk/${room.token}`, { viewport: DESKTOP });
    async function restartHall() {
      await hall.close();
      await openHall({ ...options, seed: 2, port: Number(new URL(hall.url).port) });
    }
    const phoneOf = (index) => visit(hall, `#/card/${cards[index].code}`);
    return { clock, hall, room, cards, desk, phoneOf, restartHall };
  }

  /** The same room in a running contest for chips, in which all but the first two have lost a small bid. */
  async function startFriday() {
    const opened = await openClass();
    const { hall, room, cards, desk } = opened;
    const contest = await newContest(apiOf(hall), room, { title: "Friday", format: "chips" });
    await contest.startWithEveryone();
    const programs = await Promise.all(cards.slice(2).map(room.signIn));
    await Promise.all(
      programs.map(async (player, index) => {
        const match = await ok(player.create({ game: "odd-or-even", bid: 1 + (index % 4), contest: contest.id }));
        await ok(player.leave(match));
      }),
    );
    await openSection(desk, "Contests");
    return { ...opened, contest };
  }

  it("has a section of the desk that leaves unsaved work in the others as it was", async () => {
    const { hall, room, desk } = await openClass();
    await openSection(desk, "Class list");
    await desk.getByLabel("Or paste the names").fill("Late Comer");
    await button(desk, "See the names").click();
    await openSection(desk, "House rules");
    await desk.getByLabel("Largest bid").fill("100");
    await openSection(desk, "Contests");
    await see(desk, "No contest has counted");
    await stage(desk, "01-form");
    await openSection(desk, "House rules");
    await button(desk, "Save the rules").click();
    await see(desk, "Saved.");
    expect((await ok(apiOf(hall)(`GET /api/rooms/${room.id}`))).rules.maxBid).toBe(100);
    await openSection(desk, "Class list");
    await button(desk, "Add 1 name").waitFor();
  });

  it("is announced, joined and started from the host's form", async () => {
    const { hall, room, desk, phoneOf } = await openClass();
    const ada = await phoneOf(0);
    await see(ada, "Your chair is waiting");
    expect(await ada.getByText(/contest/i).count()).toBe(0);
    await openSection(desk, "Contests");
    await desk.getByLabel("Title").fill("Friday");
    await desk.getByText("More settings").click();
    for (const format of ["Bunco night", "Most chips"]) {
      await desk.getByRole("radio", { name: format }).check();
      await desk.getByLabel("Leave it out of the season").waitFor();
    }
    await button(desk, /^Announce it/).click();
    await button(ada, "Join as Ada").waitFor();
    await stage(ada, "02-invited");
    await button(ada, "Join as Ada").click();
    await see(ada, "The games open here");
    await stage(ada, "03-joined");
    await see(desk, "Joined: 1");
    await button(desk, "Add everyone").click();
    await see(desk, "Joined: 28");
    await stage(desk, "04-gathered");
    const bigScreen = await visit(hall, new URL(await desk.getByLabel("Its link shows").inputValue()).hash, {
      viewport: DESKTOP,
    });
    await see(bigScreen, room.code);
    await button(desk, "Start").click();
    await see(ada, "Choose a game");
    await stage(ada, "05-started");
  });

  it("for chips is played from a purse, through a restart, until its time is up", async () => {
    const { clock, hall, room, desk, contest, phoneOf, restartHall } = await startFriday();
    const [ada, mina] = await Promise.all([phoneOf(0), phoneOf(1)]);
    const bigScreen = await visit(hall, `#/screen/${contest.id}/${contest.screenKey}`, { viewport: DESKTOP });
    await stripOf(ada).click();
    await see(ada, "Choose a game");
    await link(ada, /^Odd-or-Even/).click();
    await ada.getByLabel("Ada's bid (has 100 in the purse)").fill("100");
    await button(ada, "Play Odd-or-Even").click();
    await see(ada, "an empty purse for the rest of the contest");
    await confirm(ada, "Think again");
    await ada.getByLabel("Ada's bid").fill("30");
    await stage(ada, "06-bid");
    await button(ada, "Play Odd-or-Even").click();
    const { winners } = await moved(ada, () => button(ada, /^Call odd/).click());
    await see(stripOf(ada), winners.length ? "1st place" : "27th place");
    await see(ada.locator(".result"), new RegExp(`purse\\s+${winners.length ? 130 : 70}`));
    await stage(ada, "07-result");

    await restartHall();
    await link(ada, "Play again").click();
    await see(ada, "This match counts in Friday");
    for (const page of [ada, mina]) {
      await goTo(page, "#/play/bunco");
      await button(page, "Find a table").click();
      await page.waitForURL(/match/);
      if (page === ada) await see(ada, "Waiting for 1 more player").then(() => stage(ada, "08-table"));
    }
    expect(mina.url()).toBe(ada.url());
    await see(ada, "The story");
    expect(await stripOf(mina).textContent()).toMatch(/100 chips.*No place yet\d:\d\d left/);
    await stage(ada, "09-match");
    await see(desk, "Yet to finish a match: 1");
    await stage(desk, "10-running");

    clock.ahead = Date.parse((await contest.read()).endsAt) - Date.now() - 1000;
    await ada.evaluate(() => dispatchEvent(new Event("focus")));
    await see(stripOf(mina), "Ended");
    await button(ada, "Skip").or(ada.locator(".result h2")).first().click();
    await see(ada, "The contest ended during this match");
    await stage(ada, "11-called");
    expect((await matchOn(hall, ada, room)).status).toBe("finished");
    await bigScreen.locator(".big-screen-podium").waitFor();
    await link(ada, "See the contest's result").click();
    await ada.getByRole("heading", { name: "Standings" }).waitFor();
    const { standings } = await contest.read();
    const medals = standings.filter(({ place }) => place <= 3).map(({ place }) => String(place));
    expect(medals.length).toBeGreaterThan(new Set(medals).size);
    expect(await ada.locator(".race-medals [data-rank]").allTextContents()).toEqual(medals);
    await stage(ada, "12-medals");
    await expectAccessible(ada);
    await link(ada, "Contests and the season").click();
    await ada.locator(".standings .own").waitFor();
    expect(await ada.locator(".purse").textContent()).toMatch(/Ada\s+100 chips/);
    await stage(ada, "13-season");
    await button(desk, "Begin a new season").waitFor();
    expect(await csvFrom(desk, desk.locator("section", { hasText: "In each contest" }))).toHaveLength(29);
  });

  it("that has ended can be downloaded, left out of the season, and held again", async () => {
    const { desk, contest } = await startFriday();
    const { standings } = await ok(contest.host("/end"));
    await button(desk, "Begin a new season").waitFor();
    const places = desk.getByRole("region", { name: "Friday" }).locator(".standings tbody tr");
    await expect.poll(() => places.count()).toBe(10);
    await button(desk, "Show more places").click();
    await expect.poll(() => places.count()).toBe(standings.length);
    await stage(desk, "14-over");
    await expectAccessible(desk);
    expect(await csvFrom(desk, desk.getByRole("region", { name: "Friday" }))).toEqual([
      "place,name,score,played",
      ...standings.map(({ place, name, score, played }) => [place, name, score, played].join()),
    ]);
    expect(await csvFrom(desk, desk.locator("section", { hasText: "In each contest" }))).toHaveLength(27);
    await desk.getByRole("region", { name: "Friday" }).getByLabel("Leave it out of the season").click();
    await see(desk, "No contest has counted");
    await button(desk, "The same again").click();
    await see(desk, "Nobody has joined yet");
    await button(desk, "Call it off").click();
    await confirm(desk, "Call it off");
    await see(desk, "Called off");
  });

  it("that is a Bunco night is paused and ended from the desk, which then begins a new season", async () => {
    const { desk, contest } = await startFriday();
    await ok(contest.host("/end"));
    await ok(contest.host("", { practice: true }));
    await desk.getByRole("radio", { name: "Bunco night" }).check();
    await button(desk, /^Announce it/).click();
    await button(desk, "Add everyone").click();
    await see(desk, "Joined: 28");
    await button(desk, "Start").click();
    await button(desk, "Pause after this round").click();
    await see(desk, "Round 1 of 6, then a pause");
    await stage(desk, "17-party");
    await button(desk, "Do not pause").click();
    await button(desk, "Pause after this round").waitFor();
    await button(desk, "End now").click();
    await confirm(desk, "End it");
    // Nobody threw, so the night ranks nobody, and the season has only the first contest to count.
    await see(desk, "Did not play: 28");
    await ok(contest.host("", { practice: false }));
    await button(desk, "Begin a new season").click();
    await confirm(desk, "Begin it");
    await see(desk, "No contest has counted");
    await desk.getByLabel("Season", { exact: true }).selectOption("1");
    await desk.getByRole("columnheader", { name: "Contests" }).waitFor();
  });

  it("for wins seats two at one screen, and lets them play outside once their matches are used", async () => {
    const hall = await openHall();
    const call = apiOf(hall);
    const room = await newRoom(call, (await hall.firstOwnerKey()).key);
    const { players: cards } = await ok(room.roster(["Bea", "Cy"]));
    const page = await visit(hall, `#/card/${cards[0].code}`);
    await see(page, "Your chair is waiting, Bea");
    await goTo(page, `#/card/${cards[1].code}`);
    await see(page, "Your chair is waiting, Cy");
    const contest = await newContest(call, room, { format: "wins", maxMatches: 1 });
    await ok(contest.host("/start"));
    await button(page, "Join as Bea").click();
    await see(stripOf(page), "1 match left");
    await button(page, "Join as Cy").click();
    await see(page, "Choose a game");
    await link(page, /^Bunco/).click();
    await page.getByLabel("Play with Bea").check();
    await stage(page, "15-together");
    await button(page, "Play Bunco").click();
    for (const name of ["Bea", "Cy"]) {
      await button(page, `Leave as ${name}`).click();
      await confirm(page, "Leave");
    }
    expect(await matchOn(hall, page, room)).toMatchObject({ contest: contest.id, friendly: true });
    await see(page, "Cy has played all the matches");
    await stage(page, "16-used");

    const opened = requestsTo(page, /^POST \/api\/matches$/);
    await goTo(page, "#/play/odd-or-even");
    await button(page, "Play outside the contest").click();
    await button(page, "Play Odd-or-Even").click();
    await page.waitForURL(/match/);
    expect(opened.map((request) => request.postDataJSON().contest)).toEqual([undefined]);
  });
});
