import { readFile } from "node:fs/promises";
import { expect, it } from "vitest";
import { GAMES } from "../support/games.ts";
import { ok } from "../support/hall.ts";
import { newContest, newRoom, ownerKeyOf } from "../support/rooms.ts";
import { button, describeInBrowser, expectAccessible, link, see } from "./support.ts";
import { apiOf, confirm, goTo, storageWith } from "./table.ts";

const NAMES = [
  "Maximiliana Wolfenberger",
  "Maximiliana Wolfenbüttel",
  "Maximilian Wolfensberger",
  "Maximiliane Wolfenbach",
];

const openTab = (desk, name) => link(desk.getByRole("navigation", { name: "Desk" }), name).click();
const cutNames = (page) =>
  page
    .locator("main bdi")
    .evaluateAll((names) =>
      names
        .filter((name) => name.scrollWidth > name.clientWidth || name.getBoundingClientRect().right > innerWidth)
        .map(({ textContent }) => textContent),
    );

describeInBrowser("a host's contests", ({ openHall, visit, takeErrors }) => {
  async function openClass(options = {}) {
    const hall = await openHall();
    const { store } = hall;
    const call = apiOf(hall);
    const ownerKey = await ownerKeyOf({ options: { store, games: GAMES }, store });
    const room = await newRoom(call, ownerKey);
    const pupils = await room.enrol(...NAMES);
    const desk = await visit(hall, `#/desk/${room.token}`, options);
    async function phoneOf({ code }) {
      const phone = await visit(hall, `#/card/${code}`);
      await phone.locator(".purse").waitFor();
      return phone;
    }
    return { hall, call, ownerKey, room, pupils, desk, phoneOf, hold: (settings) => newContest(call, room, settings) };
  }

  it("recovers when a format's part of the desk fails to load", async () => {
    const { desk } = await openClass();
    await see(desk, "4 in the room");
    // As after an upgrade, the file is missing until the page has been reloaded.
    let hasReloaded = false;
    desk.on("domcontentloaded", () => {
      hasReloaded = true;
    });
    await desk.route("**/assets/desk-*.js", (route) => (hasReloaded ? route.continue() : route.abort()));
    await openTab(desk, "Contests");
    await see(desk, "Hold a contest");
    expect(hasReloaded).toBe(true);
    expect(takeErrors().filter((error) => !error.includes("ERR_FAILED"))).toEqual([]);
  });

  it("are left by a player, and the desk takes one out and enters them again", async () => {
    const { pupils, desk, phoneOf, hold } = await openClass();
    const [pupil] = pupils;
    const race = await hold({ format: "chips" });
    await race.startWithEveryone();
    await ok(pupil.leave(await ok(pupil.create({ game: "odd-or-even", bid: 30, contest: race.id }))));
    const phone = await phoneOf(pupil);
    await goTo(phone, `#/contest/${race.id}`);
    await button(phone, "Leave this contest").click();
    await confirm(phone, "Leave");
    await see(phone, "has left this contest.");
    await button(phone, /^Join again/).click();
    await see(phone.locator(".contest-strip"), "70");

    await openTab(desk, "Contests");
    await desk.getByText("Take someone out").click();
    await button(desk, pupil.name).click();
    await confirm(desk, "Take out");
    await see(phone, "was taken out of this contest by the host.");
    expect(await button(phone, /Join|Leave/).count()).toBe(0);
    await desk.getByText("Add someone").click();
    await desk.getByLabel("Player's name").fill(pupil.name);
    await desk.keyboard.press("Enter");
    await see(phone.locator(".contest-strip"), "70");
    await expectAccessible(desk);
    expect(await cutNames(desk)).toEqual([]);
    await openTab(desk, "People");
    await see(desk, "4 players");
    expect(await cutNames(desk)).toEqual([]);
    await ok(race.host("/end"));

    const night = await hold({ format: "party-bunco" });
    await night.startWithEveryone();
    await see(phone, "Table 1");
    await button(phone, "Leave this contest").click();
    await see(phone, "This is for good.");
    await confirm(phone, "Leave");
    await see(phone, "has left this contest.");
    expect(await button(phone, /Join|Leave|seat back/).count()).toBe(0);
    await goTo(phone, "#/");
    await see(phone, "Contests and the season");

    const calledOff = await hold({ format: "party-bunco" });
    await ok(calledOff.host("/end"));
    await goTo(phone, `#/contest/${calledOff.id}`);
    await see(phone, "This night was called off.");
  });

  it("stay a shared screen's game after its current player has left, with a strip that scrolls away", async () => {
    const { hall, room, pupils, hold } = await openClass();
    const race = await hold({ format: "chips" });
    await race.startWithEveryone();
    const accounts = pupils.map(({ name, token }) => ({ name, token, room: room.id }));
    const storageState = storageWith(hall, { accounts, room: room.id });
    const shared = await visit(hall, `#/contest/${race.id}`, { storageState });
    await button(shared, `Leave this contest as ${NAMES[0]}`).scrollIntoViewIfNeeded();
    expect((await shared.locator(".contest-strip").boundingBox()).y).toBeLessThan(0);
    await button(shared, `Leave this contest as ${NAMES[0]}`).click();
    await confirm(shared, "Leave");
    await shared.locator(":focus", { hasText: "has left this contest" }).waitFor();
    await link(shared, /^Maxi\b/).click();
    await see(shared, "This match counts in Friday");
  });

  it("are told apart, in the host's zone and with the host's separator", async () => {
    const { call, ownerKey, room, pupils, desk, hold } = await openClass({ locale: "de-DE", timezoneId: "Asia/Tokyo" });
    await openTab(desk, "House rules");
    await see(desk, "The room has no time zone yet.");
    await button(desk, "Save the rules").click();
    await see(desk, "Saved.");
    expect((await ok(room.get(`/api/rooms/${room.id}`))).rules.timeZone).toBe("Asia/Tokyo");

    await openTab(desk, "Contests");
    const more = desk.getByText("More settings");
    await more.click();
    await desk.getByLabel("Matches for each player").fill("1001");
    await more.click();
    await button(desk, /Announce it/).click();
    await desk.locator("input:invalid:focus").waitFor();

    async function download(label) {
      const [file] = await Promise.all([desk.waitForEvent("download"), button(desk, label).first().click()]);
      return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
    }
    for (const _ of [1, 2]) {
      const contest = await hold({ format: "wins" });
      await contest.startWithEveryone();
      await ok(pupils[0].move(await ok(pupils[0].create({ game: "odd-or-even", contest: contest.id }))));
      await ok(contest.host("/end"));
    }
    await openTab(desk, "Dice lab");
    const files = [];
    for (const index of [1, 2]) {
      await desk.getByLabel("Whose rolls").selectOption({ index });
      files.push(await download("Download the rolls as CSV"));
    }
    expect(files[0].name).not.toBe(files[1].name);
    expect(files[0].text).toMatch(/^\ufeffmatch;game;time;.*;Asia\/Tokyo\r\n$/s);
    await link(desk, "Open these charts").click();
    await see(desk, /^\d+ \w+ \d{4}, \d\d:\d\d$/);
    await desk.goBack();

    await openTab(desk, "Settings");
    await desk.getByLabel("Commas").check();
    await openTab(desk, "Contests");
    await button(desk, "The same again").waitFor();
    const result = await download("Download as CSV");
    expect([result.name, result.text.split("\r")[0]]).toEqual([
      files[0].name.replace(" rolls", ""),
      "\ufeffplace,name,score,played",
    ]);

    await goTo(desk, `#/desk/${ownerKey}`);
    await desk.getByLabel("Room's name").fill("New");
    await button(desk, "Make the room").click();
    await see(desk, "Getting in");
    const { rooms } = await ok(call("GET /api/host", { token: ownerKey }));
    expect(rooms.find(({ title }) => title === "New").rules.timeZone).toBe("Asia/Tokyo");
  });
});
