import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { adviceOn, bestOf, worthOf } from "../../shared/coach/consult.ts";
import { advise } from "../../shared/coach/index.ts";
import { DAY, ok } from "../support/hall.ts";
import { best, hasty, playIn } from "../support/report-class.ts";
import { newContest, newRoom } from "../support/rooms.ts";
import { button, byKeyboard, DESKTOP, describeInBrowser, expectAccessible, link, PHONE, see } from "./support.ts";
import { apiOf, cellsOf, goTo, requestsTo } from "./table.ts";

const LONG_NAME = "Wolfeschlegelstein";
const absent = () => undefined;

const rowsOn = async (page) => await cellsOf(page.locator(".report-table tbody"));
async function downloaded(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return readFileSync(await download.path(), "utf8");
}

describeInBrowser("the desk's reports", ({ openHall, visit }) => {
  async function classWith(settings) {
    const hall = await openHall();
    const call = apiOf(hall);
    const room = await newRoom(call, (await hall.firstOwnerKey()).key);
    const pupils = await room.enrol("Ada", "Bob", "Cy", LONG_NAME);
    const contest = await newContest(call, room, settings);
    if (settings.format === "wins") await contest.startWithEveryone();
    const openDesk = async () => {
      const page = await visit(hall, `#/desk/${room.token}`, { viewport: DESKTOP });
      await link(page, "Contests").click();
      return page;
    };
    return { hall, room, pupils, contest, openDesk };
  }

  /** Plays two matches, and gives what each move cost by the coach's own advice. */
  async function costsOf(contest, pupil, game, choose) {
    const costs = [];
    const note = (match, move) => {
      const advice = advise(match);
      costs.push(worthOf(bestOf(advice)) - worthOf(adviceOn(advice, move)));
    };
    const matches = [
      await playIn(contest, pupil, game, choose, note),
      await playIn(contest, pupil, game, choose, note),
    ];
    return { matches, worst: Math.max(...costs), average: costs.reduce((all, each) => all + each, 0) / 2 };
  }

  it("tells poor choices from bad luck in Pig, sorts, downloads and projects", async () => {
    const { room, pupils, contest, openDesk } = await classWith({ format: "wins", games: ["pig", "maxi"] });
    const [ada, bob, cy] = pupils;
    const adas = await costsOf(contest, ada, "pig", best);
    await ok(room.person("Bob", { rename: "Bbo" }));
    const bobs = await costsOf(contest, bob, "pig", hasty);
    await ok(room.person("Bbo", { rename: "Bob" }));
    await playIn(contest, cy, "pig", absent);
    await playIn(contest, cy, "maxi", hasty);
    const page = await openDesk();
    await link(page, "Report on each player").click();
    await button(page, "Show on the projector").waitFor();

    const cost = (bobs.average * 100).toFixed(1);
    const adasWins = String(adas.matches.filter(({ winners }) => winners.includes(0)).length);
    expect(await rowsOn(page)).toEqual([
      [expect.stringMatching(/^AdaGood choices/), "2", adasWins, "0.0%", expect.stringMatching(/%$/)],
      [expect.stringMatching(/^BobPoor choices/), "2", "0", `${cost}%`, expect.stringMatching(/%$/)],
      ["CyNo match to judge", "1", expect.any(String), "–", "–"],
      [`${LONG_NAME}Has not played this game`, "0", "0", "–", "–"],
    ]);
    await byKeyboard(button(page, "Choices cost"));
    const initials = async () => (await rowsOn(page)).map(([name]) => name[0]).join("");
    expect(await initials()).toBe("BACW");
    await page.keyboard.press("Enter");
    expect(await initials()).toBe("ABCW");
    const [headings, , ofBob] = (await downloaded(page, "Download as CSV")).split("\r\n");
    expect(headings).toContain("Choices cost (percentage points of the chance to win a match)");
    expect(ofBob).toContain(`Bob,2,0,${Number(cost)},`);
    await expectAccessible(page);

    await button(page, "Show on the projector").click();
    const projector = page.getByRole("dialog");
    const [, gap] = /Better by ([\d.]+)%/.exec(await projector.textContent());
    expect(Math.abs(gap - bobs.worst * 100)).toBeLessThan(0.1);
    const stake = await projector.locator(".pig-stake b").textContent();
    await see(projector, `holding at ${stake}`);
    await see(projector, `rolling at ${stake}`);
    expect(await projector.innerHTML()).not.toContain("Bob");
    await expectAccessible(page);
    await projector.getByLabel("Name the player").check();
    await see(projector, "Bob chose");
    await page.keyboard.press("ArrowRight");
    await see(projector, "Costly choice 2 of 3");
    await see(projector, "The player chose");
    await page.keyboard.press("Escape");

    await page.setViewportSize(PHONE);
    await expectAccessible(page);
    await page.getByLabel("Game").selectOption("*");
    await expect.poll(async () => (await rowsOn(page))[2]).toEqual(["Cy", "2", expect.any(String)]);
  });

  it("reports an assignment of Yacht in points, through a failed request and a visit to a player", async () => {
    const { pupils, contest, openDesk } = await classWith({
      format: "assignment",
      games: ["yacht"],
      maxMatches: 2,
      due: new Date(Date.now() + DAY).toISOString(),
    });
    const [ada, bob] = pupils;
    const adas = await costsOf(contest, ada, "yacht", best);
    const bobs = await costsOf(contest, bob, "yacht", hasty);
    const page = await openDesk();
    const failing = `**/api/matches/${adas.matches[0].id}?*`;
    await page.route(failing, (route) => route.fulfill({ status: 403, json: { status: 403, detail: "Blocked." } }));
    await link(page, "Report on each player").click();
    await see(page, "The coach has seen 3 of 4 matches");
    await see(page, "(1 of 2 judged)");
    await page.unroute(failing);
    await button(page, "Try again").click();
    const average = (adas.matches[0].scores[0] + adas.matches[1].scores[0]) / 2;
    await expect.poll(async () => (await rowsOn(page))[0].slice(1, 4)).toEqual(["2", average.toFixed(1), "0.0"]);
    await page.getByRole("alert").waitFor({ state: "detached" });
    expect((await rowsOn(page))[1][3]).toBe(bobs.average.toFixed(1));
    expect(await button(page, "Won").count()).toBe(0);
    await button(page, "Show on the projector").waitFor();
    await expectAccessible(page);

    const reads = requestsTo(page, /GET \/api\/matches\//);
    await link(page, "Bob").click();
    await see(page, /Choices cost [\d.]+ points, and luck gave/);
    expect(reads).toEqual([]);
    expect(page.url() + (await page.title())).not.toContain("Bob");
    await expectAccessible(page);
    await see(page, "Yacht, in Friday");
    expect(JSON.parse(await downloaded(page, "Download the player's file"))).toMatchObject({
      contests: [{ id: contest.id, format: "assignment", played: 2 }],
      seasons: [],
    });
    await link(page, "Review").first().click();
    await link(page, /^Move \d+$/)
      .first()
      .click();
    await page.reload();
    await see(page, "The coach's review");
    await link(page, "Back to the report").click();
    await page.getByRole("heading", { name: "Bob" }).waitFor();
    await link(page, "Back to the report").click();
    await see(page, "2 of 4 players have played so far.");
  });

  it("says so if the room is empty", async () => {
    const { room, pupils, openDesk } = await classWith({ format: "wins" });
    for (const { name } of pupils) await ok(room.person(name, { remove: true }));
    const page = await openDesk();
    await link(page, "Report on each player").click();
    await see(page, "Nobody is in the room yet.");
    expect(await page.getByRole("table").count()).toBe(0);
  });

  it("gives a player's file with no other name and no secret, and shows nothing without the host's key", async () => {
    const { hall, room, pupils, contest, openDesk } = await classWith({ format: "wins", games: ["pig"] });
    const [ada, bob] = pupils;
    const shared = await ok(bob.join(await ok(ada.create({ game: "pig", seats: 2, contest: contest.id }))));
    await ok(ada.autoplay(shared));
    await ok(bob.autoplay(shared));
    await ok(room.person("Bob", { give: 5 }));
    await ok(contest.host("/end"));
    const page = await openDesk();
    await link(page, "Report on each player").click();
    await see(page, "No match to judge");
    await link(page, "Back to the desk").click();
    await link(page, "People").click();
    await button(page, /^Bob/).click();
    await link(page, "History and reviews").click();
    await see(page, "Not judged");
    expect(await link(page, "Review").getAttribute("href")).toContain("seat=1");

    // The first reply is of a season that is still being counted, as after an upgrade.
    const halfCounted = { number: 1, latest: 1, standings: [], complete: false };
    await page.route("**/season?*", (route) => route.fulfill({ json: halfCounted }), { times: 1 });
    const text = await downloaded(page, "Download the player's file");
    expect(JSON.parse(text)).toMatchObject({
      record: { name: "Bob", gamesPlayed: 1 },
      history: [{ kind: "gift" }, { matchId: shared.id }],
      contests: [{ id: contest.id, played: 1 }],
      seasons: [{ number: 1, name: "Bob" }],
      matches: [{ id: shared.id, seats: [{ name: "Player 1" }, { name: "Bob" }] }],
    });
    expect(text).toContain("Pig begins for Player 1 and Bob.");
    for (const secret of ["Ada", bob.token, bob.code, room.token, room.code, contest.screenKey])
      expect(text).not.toContain(secret);

    const address = new URL(page.url()).hash;
    await see(await visit(hall, address), "Only for the room's host");
    await ok(room.person("Bob", { remove: true }));
    await goTo(page, "#/desk");
    await goTo(page, address);
    await see(page, "No such player");
  });
});
