import { readFile } from "node:fs/promises";
import { expect, it } from "vitest";
import { MINUTE, ok } from "../support/hall.ts";
import { newContest, newRoom } from "../support/rooms.ts";
import { button, DESKTOP, describeInBrowser, expectAccessible, link, register, see } from "./support.ts";
import { apiOf, confirm, fakeClock, goTo, storedIn, throwToTheEnd } from "./table.ts";

const purse = (page, hasText) => page.locator(".purse", { hasText }).waitFor();
const nobodyIsIn = (page) => page.locator(".purse").waitFor({ state: "detached" });

async function typeCode(page, code) {
  await page.getByLabel("Code", { exact: true }).fill(code);
  await page.keyboard.press("Enter");
}

async function newTab(page, hash) {
  const tab = await page.context().newPage();
  await tab.goto(new URL(hash, page.url()).href);
  return tab;
}

describeInBrowser("a shared device", ({ openHall, visit }) => {
  async function openClass(options) {
    const hall = await openHall(options);
    const owner = await hall.firstOwnerKey();
    const room = await newRoom(apiOf(hall), owner.key);
    const [annika, benedikt] = await room.enrol("Annika", "Benedikt");
    return { hall, owner, room, annika, benedikt };
  }

  it("keeps a card's sign-in for the hall's open tabs, and no longer", async () => {
    const { hall, annika } = await openClass();
    const page = await visit(hall, `#/card/${annika.code}`);
    await button(page, "This is my own device").waitFor();
    await expectAccessible(page);
    await link(page, /^Maxi/).click();
    await button(page, "Play Maxi").click();
    await button(page, /^Throw/).focus();
    await throwToTheEnd(page);
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Annika|Benedikt/i);

    const second = await newTab(page, "#/leaderboard");
    await see(second, "Benedikt");
    const blank = await page.context().newPage();
    await Promise.all([page.close(), second.close()]);
    await blank.goto(`${hall.url}/#/`);
    await see(blank, "Pull up a chair");
    expect(await blank.getByText("Top of the room").count()).toBe(0);
    expect(await storedIn(blank)).not.toMatch(/Annika|Benedikt/i);
  });

  it("signs a card out of every tab at once, and then wants more than its link", async () => {
    const { hall, annika } = await openClass();
    const page = await visit(hall, `#/card/${annika.code}`);
    await purse(page, "Annika");
    const board = await newTab(page, "#/leaderboard");
    await see(board, "Benedikt");
    await button(page, "Sign out").click();
    await see(board, "Only the room's players can see this");
    expect((await board.content()) + (await storedIn(board))).not.toMatch(/Annika|Benedikt/i);
    await board.close();

    await goTo(page, `#/card/${annika.code}`);
    await page.getByLabel("Last four characters").fill("CCCC");
    await page.keyboard.press("Enter");
    await see(page, "Those are not the last four");
    await expectAccessible(page);
    expect((await page.content()) + (await storedIn(page))).not.toContain("Annika");
    await page.getByLabel("Last four characters").fill(annika.code.slice(-4).toLowerCase());
    await page.keyboard.press("Enter");
    await purse(page, "Annika");
  });

  it("ends a card's sign-in after half an hour untouched, unless it is the pupil's own device", async () => {
    const { hall, annika, benedikt } = await openClass();
    const page = await visit(hall, `#/card/${benedikt.code}`, { prepare: fakeClock });
    await button(page, "This is my own device").click();
    await confirm(page, "Stay signed in");
    await goTo(page, `#/card/${annika.code}`);
    await purse(page, "Annika");
    await page.clock.fastForward(25 * MINUTE);
    await page.getByRole("heading", { level: 1 }).click();
    await page.clock.fastForward(25 * MINUTE);
    await page.reload();
    await purse(page, "Annika");
    await page.clock.fastForward(6 * MINUTE);
    await see(page, "nobody touched this page for 30 minutes");
    await purse(page, "Benedikt");
    expect(await storedIn(page)).not.toContain("Annika");
    const next = await newTab(page, "#/");
    await page.close();
    await next.reload();
    await purse(next, "Benedikt");
  });

  it("shows one class no name of another, and does not play as them on one tap", async () => {
    const { hall, owner, room, annika } = await openClass();
    const [noor] = await (await newRoom(apiOf(hall), owner.key, { title: "8A" })).enrol("Noor");
    const page = await visit(hall, `#/join/${room.code}`);
    await register(page, "Cordelia");
    await goTo(page, `#/card/${annika.code}`);
    await purse(page, "Annika");
    await goTo(page, `#/card/${noor.code}`);
    await purse(page, "Noor");
    await link(page, "Switch room").click();
    await button(page, "Go in: 7B").click();
    await page.keyboard.type("Annika\n");
    await see(page, "Nobody of that name");
    await expectAccessible(page);
    expect(await page.locator("body").innerText()).not.toMatch(/Cordelia|Annika/);
    await goTo(page, `#/dice?room=${room.id}`);
    await see(page, "This room is private");
    await goTo(page, `#/join/${room.code}`);
    await see(page, "Join 7B");
    expect(await page.locator("body").innerText()).not.toContain("Cordelia");
    await page.getByLabel("Your name").fill("cordelia");
    await page.keyboard.press("Enter");
    await purse(page, "Cordelia");
  });

  it("does not bring a card back from a tab that missed its sign-out, or that the browser restores", async () => {
    const { hall, annika, benedikt } = await openClass();
    const page = await visit(hall, `#/card/${annika.code}`);
    await purse(page, "Annika");
    const away = await newTab(page, "#/");
    await purse(away, "Annika");
    await away.goto("about:blank");
    await button(page, "Sign out").click();
    await away.goBack();
    await see(away, "Pull up a chair");
    expect(await storedIn(away)).not.toContain("Annika");
    await page.close();

    await goTo(away, `#/card/${benedikt.code}`);
    await purse(away, "Benedikt");
    await away.goto("about:blank");
    await away.waitForTimeout(2000);
    await away.goto(hall.url);
    await see(away, "Pull up a chair");
  });

  it("erases what version 1 left of someone who had signed out", async () => {
    const { hall, room } = await openClass();
    const values = { rooms: { [room.id]: { id: room.id, title: "7B", rules: {} } }, [`player.${room.id}`]: "Annika" };
    const localStorage = Object.entries(values).map(([name, value]) => ({
      name: `dice-hall.${name}`,
      value: JSON.stringify(value),
    }));
    const page = await visit(hall, "#/", {
      storageState: { cookies: [], origins: [{ origin: hall.url, localStorage }] },
    });
    await see(page, "Pull up a chair");
    expect(await storedIn(page)).not.toContain("Annika");
  });

  it("keeps a link to the desk good while its replies are lost", async () => {
    const { hall, owner } = await openClass();
    const lose = (page) => page.route("**/host/sign-in", (route) => route.fetch().then(() => route.abort()));
    const desk = await visit(hall, `#/desk/${owner.deskCode}`, { prepare: lose });
    await see(desk, "The hall is not answering");
    const again = await desk.context().newPage();
    await desk.close();
    await again.goto(`${hall.url}/#/desk/${owner.deskCode}`);
    await see(again, "Your rooms");
  });

  it("asks someone who follows a link for a card or the join code, and then leads there", async () => {
    const { hall, room, annika, benedikt } = await openClass();
    const match = await ok(annika.create({ game: "maxi", bid: 1, seats: 3 }));
    const hash = `#/match/${match.id}`;
    const byCode = await visit(hall, hash);
    await see(byCode, "This room is private");
    await expectAccessible(byCode);
    expect(await byCode.locator("body").innerText()).not.toMatch(/Annika|7B/);
    await typeCode(byCode, room.code);
    await register(byCode, "Cordelia");
    await see(byCode, "Annika");
    expect(byCode.url()).toContain(hash);

    const byCard = await visit(hall, hash);
    await typeCode(byCard, benedikt.code);
    await see(byCard, "Annika");
    const byScan = await visit(hall, hash);
    await see(byScan, "This room is private");
    const scanned = await newTab(byScan, `#/card/${benedikt.code}`);
    await see(scanned, "Annika");
    expect(scanned.url()).toContain(hash);
    await see(byScan, "Annika");
  });

  it("shows a replaced card as signed out, with no tap", async () => {
    const { hall, room, annika } = await openClass();
    const page = await visit(hall, `#/card/${annika.code}`);
    await see(page, "Benedikt");
    await ok(room.person("Annika", { newCode: true }));
    await see(page, "You have been signed out");
    await nobodyIsIn(page);
    expect((await page.content()) + (await storedIn(page))).not.toMatch(/Annika|Benedikt|Bearer/);
  });

  it("takes a deleted room's names off every screen that is open", async () => {
    const { hall, owner, room, annika, benedikt } = await openClass();
    const match = await ok(annika.leave(await ok(annika.create({ game: "odd-or-even", bid: 1 }))));
    const contest = await newContest(apiOf(hall), room, { format: "wins" });
    await ok(contest.host("/everyone"));
    const pupil = await visit(hall, `#/card/${benedikt.code}`);
    await purse(pupil, "Benedikt");
    await goTo(pupil, `#/replay/${match.id}`);
    const desk = await visit(hall, `#/desk/${owner.deskCode}`);
    await see(desk, "Your rooms");
    await goTo(desk, `#/desk?room=${room.id}&section=cards`);
    const screens = [
      pupil,
      desk,
      await newTab(desk, `#/replay/${match.id}`),
      await newTab(desk, `#/screen/${contest.id}?room=${room.id}`),
      await visit(hall, `#/screen/${contest.id}/${contest.screenKey}`),
      await visit(hall, `#/screen/room-${room.id}/${room.screenKey}`),
    ];
    for (const screen of screens) await see(screen, "Annika");
    await ok(room.post("/delete"));
    for (const screen of screens)
      await expect.poll(() => screen.content(), { timeout: 30_000 }).not.toMatch(/Annika|Benedikt/);
    await see(pupil, "This room has been deleted");
  });

  it("keeps a key that another hall at the same address refuses, without its name", async () => {
    const hall = await openHall();
    const page = await visit(hall);
    await register(page, "Annika");
    const refusal = { status: 401, json: { status: 401, code: "unauthorized", detail: "No." } };
    await page.route("**/api/me", (route) => route.fulfill(refusal));
    await page.reload();
    await see(page, "You have been signed out");
    expect(await storedIn(page)).not.toContain("Annika");
    await page.unroute("**/api/me");
    await page.reload();
    await purse(page, "Annika");
  });

  it("does not call a key saved because a second device has it, and a device code works once", async () => {
    const hall = await openHall();
    const phone = await visit(hall, "#/players");
    await register(phone, "Annika");
    await button(phone, "Add a device").click();
    const hash = `#/card/${await phone.locator("h3").innerText()}`;
    const laptop = await visit(hall, hash);
    await purse(laptop, "Annika");
    await goTo(laptop, "#/players");
    await see(laptop, "key not saved");
    await button(laptop, "Sign out").click();
    await see(laptop, "Sign out for good?");
    await confirm(laptop, "Sign out");
    await goTo(laptop, hash);
    await see(laptop, "That code signs nobody in");
  });

  it("opens the desk once by a link, and after that by the saved key", async () => {
    const { hall, owner } = await openClass();
    const desk = await visit(hall, `#/desk/${owner.deskCode}`, { viewport: DESKTOP });
    await link(desk, /^7B/).click();
    await link(desk, "Settings").click();
    const [file] = await Promise.all([desk.waitForEvent("download"), button(desk, "Save my key").click()]);
    await button(desk, "Show my link").click();
    const ownLink = await desk.getByRole("textbox", { name: "Your link" }).inputValue();
    expect(ownLink).not.toContain(owner.key);
    await button(desk, "Sign out of the desk").click();
    await confirm(desk, "Sign out");
    await see(desk, "paste your key");
    await goTo(desk, `#/desk/${owner.deskCode}`);
    await see(desk, "A link to the desk works once");
    await goTo(desk, `#/desk/${owner.key}`);
    await see(desk, "this link alone no longer opens it");
    await expectAccessible(desk);
    await desk.getByLabel("Host's key").fill(await readFile(await file.path(), "utf8"));
    await desk.keyboard.press("Enter");
    await see(desk, "Your rooms");
    await see(await visit(hall, new URL(ownLink).hash), "Your rooms");
  });

  it("stops a big screen's old link, and leaves the host's own screen on", async () => {
    const { hall, owner, room } = await openClass();
    const contest = await newContest(apiOf(hall), room, { format: "wins" });
    const desk = await visit(hall, `#/desk/${owner.deskCode}`, { viewport: DESKTOP });
    await see(desk, "Your rooms");
    await goTo(desk, `#/join/${room.code}`);
    await register(desk, "Tom");
    await button(desk, "Join as Tom").waitFor();
    await goTo(desk, `#/desk?room=${room.id}&section=contests`);
    expect(await desk.getByLabel("This link shows").inputValue()).toContain(contest.screenKey);
    const ofRoom = await visit(hall, new URL(await desk.getByLabel("Its link shows").inputValue()).hash);
    const [own] = await Promise.all([desk.waitForEvent("popup"), link(desk, "Open the big screen").click()]);
    const other = await visit(hall, `#/screen/${contest.id}/${contest.screenKey}`);
    for (const screen of [own, other, ofRoom]) await see(screen, room.code);
    expect(own.url()).not.toContain(room.screenKey);
    await desk.getByText("The big screen on another computer").click();
    await button(desk, "Stop the old links").click();
    await confirm(desk, "Stop them");
    for (const screen of [other, ofRoom]) await see(screen, "This link has been stopped");
    await ok(contest.host("/everyone"));
    await see(own, "Annika");
  });

  it("lets a deploy's link in with a name alone, and says that the name is public", async () => {
    const joinCode = "blue fox & 50% + é";
    const hall = await openHall({ joinCode });
    const page = await visit(hall, `#/join/${encodeURIComponent(joinCode)}`);
    await see(page, "The name is public");
    await register(page, "Annika");
    const cut = await visit(hall, "#/join/blue%20fo%");
    await see(cut, "Join Dice Hall");
    await cut.getByLabel("Your name").fill("Benedikt");
    await cut.keyboard.press("Enter");
    await see(cut, "That is not this hall's join code");
    expect(await storedIn(cut)).not.toMatch(/Benedikt/i);
  });
});
