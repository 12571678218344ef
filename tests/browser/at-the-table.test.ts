import { expect, it } from "vitest";
import { ok } from "../support/hall.ts";
import { button, describeInBrowser, expectNoSidewaysScroll, link, moved, see } from "./support.ts";
import { confirm, goTo, matchOn, outsider, requestsTo } from "./table.ts";

const NAMES = [
  "Maximiliana Wolfenberger",
  "Maximiliana Wolfenbüttel",
  "Maximilian Wolfensberger",
  "Maximiliane Wolfenbach",
];

const holding = (...players) => ({
  prepare: (page) =>
    page.addInitScript(
      (keys) => localStorage.setItem("dice-hall.accounts", keys),
      JSON.stringify(players.map(({ name, token }) => ({ name, token, savedAs: "key" }))),
    ),
});

const guests = (bid, ...players) => players.map(({ token }) => ({ key: token, bid }));

/** A later click of a double click, wherever the control is. */
async function clickAgain(control, clickCount) {
  await control.hover();
  await control.page().mouse.down({ clickCount });
  await control.page().mouse.up({ clickCount });
}

/** With SCREENSHOTS naming a folder, keeps a picture in each theme there. */
async function look(page, stage, fullPage = true) {
  await expectNoSidewaysScroll(page);
  for (const colorScheme of process.env.SCREENSHOTS ? ["dark", "light"] : []) {
    await page.emulateMedia({ colorScheme });
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${stage}-${colorScheme}.png`, fullPage });
  }
}

describeInBrowser("at the table", ({ openHall, visit }) => {
  async function hallOfFour(options?) {
    const hall = await openHall(options);
    return { hall, players: await Promise.all(NAMES.map((name) => outsider(hall, name))) };
  }

  it("a quick tap counts or says why not, and never presses what the last one brought up", async () => {
    const { hall, players } = await hallOfFour();
    const [ada, bea] = players;
    const match = await ok(ada.create({ game: "maxi", bid: 5, guests: guests(5, bea), house: true }));
    const page = await visit(hall, `#/match/${match.id}`, holding(ada));
    const moves = requestsTo(page, /moves$/);
    let release: () => void;
    const held = new Promise<void>((resume) => (release = resume));
    await page.route("**/moves", (route) => held.then(() => route.continue()));
    await page.locator(".throw").click();
    await clickAgain(page.locator(".throw"), 2);
    await see(page, "That tap did not count");
    await look(page, "repeat", false);
    await moved(page, release);
    await button(page, /^Wait/).waitFor();
    await clickAgain(page.locator(".throw"), 3);
    await see(page, "Not yet: wait");
    await look(page, "early", false);
    expect(moves.length).toBe(1);

    await button(page, /^Autoplay/).click();
    await see(page, "until they take the seat back");
    await confirm(page, "Keep playing");
    await ok(bea.autoplay(match));
    await goTo(page, `#/match/${(await ok(ada.create({ game: "maxi", bid: 5, house: true }))).id}`);
    await see(page, "House 2");
    await button(page, /^Autoplay/).click();
    await see(page, "Nobody else is playing, so the house finishes the match");
    await look(page, "autoplay", false);
    for (const count of [2, 3]) await clickAgain(button(page.getByRole("dialog"), "Autoplay"), count);
    expect(await page.getByRole("dialog").isVisible()).toBe(true);
    await confirm(page, "Autoplay");
    await link(page, "Play again").waitFor();
  });

  it("a rematch finds whoever went back to the hall, names who cannot come, and seats no outsider", async () => {
    const { hall, players } = await hallOfFour();
    const [ada, bea, cy, di] = players;
    const company = [...guests(5, bea), ...guests(100, cy)];
    const match = await ok(ada.create({ game: "maxi", bid: 5, guests: company, public: true }));
    const watcher = await visit(hall, "#/tables", holding(di));
    await see(watcher, "Being played");
    await look(watcher, "tables");
    await link(watcher, /Watch Maxi/).click();
    await see(watcher, "watching");
    const [host, away] = await Promise.all([ada, bea].map((each) => visit(hall, `#/match/${match.id}`, holding(each))));
    await away.locator(".throw").waitFor();
    for (const player of [cy, bea, ada]) await ok(player.leave(match));
    await button(away, "Back to the games").click();
    await away.reload();

    await see(host, `${cy.name} has no chips left, and cannot come.`);
    await look(host, "result");
    await button(host, /^Rematch/).click();
    await see(host, "Waiting for 1 more player");
    await see(host, `${cy.name} has no chips left, and cannot come.`);
    await look(host, "waiting");
    await link(watcher, "Watch the rematch").waitFor();
    await look(watcher, "watcher");
    await link(watcher, "Watch the rematch").click();
    await see(watcher, "its seats are kept for those who played");
    await look(watcher, "outsider");
    expect(await button(watcher, /^Take a seat/).count()).toBe(0);

    await see(away, `${ada.name} wants a rematch of Maxi.`);
    await look(away, "hall", false);
    await link(away, "Go to the rematch").click();
    await button(away, "Take a seat").click();
    await see(watcher, "watching");
    expect((await matchOn(hall, watcher)).seats.map(({ name }) => name)).toEqual([ada.name, bea.name, "House 1"]);
  });

  it("someone who was turned away is offered no seat, after a reload too", async () => {
    const { hall, players } = await hallOfFour();
    const [ada, bea] = players;
    const match = await ok(ada.create({ game: "maxi", bid: 5, guests: guests(5, bea) }));
    const page = await visit(hall, `#/match/${match.id}`, holding(bea));
    await see(page, "is seated");
    await ok(ada.eject(match, bea.name));
    await see(page, "away from this table");
    await look(page, "turned-away");
    await page.reload();
    await see(page, "away from this table");
    expect(await button(page, /^Take a seat/).count()).toBe(0);
  });

  it("friends here sit down in one request, and each kind of table keeps its own settings", async () => {
    const { hall, players } = await hallOfFour();
    const page = await visit(hall, "#/tables", holding(...players));
    const [countdown, listed] = [page.getByLabel("Countdown"), page.getByLabel("List it under Tables")];
    const chosen = () => countdown.locator("option:checked").innerText();
    await link(page, /^Maxi$/).click();
    await page.reload();
    expect(await listed.isChecked()).toBe(true);
    await page.getByLabel("The house", { exact: true }).click();
    await expect.poll(chosen).toBe("None");
    await countdown.selectOption("5 seconds a move");
    await countdown.selectOption("None");
    await page.getByLabel("Friends by link").click();
    await expect.poll(chosen).toBe("The usual: 60 seconds");
    await goTo(page, "#/tables");
    await link(page, /^Maxi$/).click();
    await goTo(page, "#/");
    await link(page, /^Maxi\b/).click();
    expect(await listed.isChecked()).toBe(false);

    const posts = requestsTo(page, /^POST/);
    await page.getByLabel("Friends here").click();
    await page.getByLabel(`${NAMES[3]}'s bid`).fill("1o");
    await button(page, "Play Maxi").click();
    await see(page, `${NAMES[3]}: The bid is not a number.`);
    await look(page, "mistyped");
    await page.getByLabel(`${NAMES[3]}'s bid`).fill("10");
    await button(page, "Play Maxi").click();
    await page.locator(".throw").waitFor();
    expect([posts.length, (await matchOn(hall, page)).seats.length]).toEqual([2, 4]);
  });

  it("a missed move moves no button, and the timer stays on a short screen", async () => {
    let ahead = 0;
    const { hall, players } = await hallOfFour({ now: () => Date.now() + ahead });
    const [ada] = players;
    const match = await ok(ada.create({ game: "monster-trials", secondsPerMove: 60 }));
    const viewport = { width: 360, height: 560 };
    const page = await visit(hall, `#/match/${match.id}`, { ...holding(ada), viewport });
    const top = () => button(page, /^Sword/).evaluate((each) => each.getBoundingClientRect().top + scrollY);
    const before = await top();
    ahead = 61_000;
    await matchOn(hall, page);
    await see(page, "The house made 1 move");
    expect(await top()).toBe(before);
    await page.evaluate(() => scrollTo(0, 150));
    await page.locator(".countdown.pinned").waitFor();
    const { y } = await page.locator(".countdown.pinned").boundingBox();
    expect([y >= 0, y < viewport.height]).toEqual([true, true]);
    await look(page, "missed", false);
  });

  it("a reload keeps the difficulty, the strength and Keep throwing", async () => {
    const { hall, players } = await hallOfFour();
    const [ada, bea] = players;
    const page = await visit(hall, "#/play/monster-trials", holding(ada));
    await page.getByLabel("Expert").check();
    await page.reload();
    expect(await page.getByLabel("Expert").isChecked()).toBe(true);

    // Bea throws first, and never does, so the match stands still.
    const match = await ok(bea.create({ game: "bunco", bid: 1, guests: guests(1, ada), house: true }));
    await goTo(page, `#/match/${match.id}`);
    const controls = [page.getByRole("radio", { name: "4" }), page.getByLabel("Keep throwing")];
    for (const control of controls) await control.check();
    await page.reload();
    for (const control of controls) expect(await control.isChecked()).toBe(true);
  });

  it("stored options that the game no longer takes give way to the usual ones", async () => {
    const { hall, players } = await hallOfFour();
    const page = await visit(hall, "#/play/monster-trials", holding(players[0]));
    const plans = JSON.stringify({ "monster-trials": { options: { difficulty: "gone" } } });
    await page.evaluate((json) => localStorage.setItem("dice-hall.plans", json), plans);
    await page.reload();
    await button(page, "Play Monster Trials").click();
    await see(page, "The options from last time no longer apply");
    await button(page, "Play Monster Trials").click();
    await button(page, /^Sword/).waitFor();
  });
});
