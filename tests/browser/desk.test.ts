import { readFile } from "node:fs/promises";
import { expect, it } from "vitest";
import { findRoom, saveRoom } from "../../functions/rooms/store.ts";
import { GAMES } from "../support/games.ts";
import { ok } from "../support/hall.ts";
import { newRoom, ownerKeyOf } from "../support/rooms.ts";
import { workbook } from "../support/workbook.ts";
import { button, DESKTOP, describeInBrowser, expectAccessible, link, register, see } from "./support.ts";
import { apiOf, confirm, goTo, requestsTo } from "./table.ts";

const FIRST_NAMES = ["Zoë", "Priya", "Seán", "Maximiliana", "Jack"];
const SURNAMES = ["Müller", "Patel", "O’Neill", "Wolfenberger", "Okafor"];
const PUPILS = [
  ...FIRST_NAMES.flatMap((first) => SURNAMES.map((last) => [last, first])),
  ["Patel", "Priya"],
  ["Lee 2", "Sam"],
  ["Featherstonehaugh-Cholmondeley", "Bo"],
];
const SPREADSHEET = {
  name: "7B.xlsx",
  mimeType: "application/octet-stream",
  buffer: Buffer.from(workbook({ Pupils: [["Class 7B"], [], ["Surname", "First name"], ...PUPILS] })),
};

const CLASS_TITLE = "Class 7B, Probability and Statistics on Thursday afternoons";
const CLASS_RULES = { startingChips: 100, maxBid: 20, payout: "fair", topUp: 50, strictNames: true };
const MENDED_NAMES = ["Priya K. Patel", "Sam Lee", "Bo F."];
const FULL_NAMES = [...FIRST_NAMES.flatMap((first) => SURNAMES.map((last) => `${first} ${last}`)), ...MENDED_NAMES];

const openSection = (page, name) => link(page.getByRole("navigation", { name: "Desk" }), name).click();
const cardOf = (page, name) => page.locator(".desk-sheet li", { hasText: name }).locator("code").textContent();

async function makeRoom(page, title) {
  await page.getByLabel("Room's name").fill(title);
  await button(page, "Make the room").click();
  await page.getByLabel("Or paste the names").waitFor();
  await openSection(page, "Getting in");
  await see(page, "Nobody is in yet");
}

describeInBrowser("the host's desk", ({ openHall, visit }) => {
  async function ownedHall() {
    const hall = await openHall();
    const { store } = hall;
    return { hall, call: apiOf(hall), ownerKey: await ownerKeyOf({ options: { store, games: GAMES }, store }) };
  }

  /** A hall with a class of 28, and the owner's desk, open at that class. */
  async function withClass() {
    const { hall, call, ownerKey } = await ownedHall();
    const room = await newRoom(call, ownerKey, { title: CLASS_TITLE, rules: CLASS_RULES });
    const { players } = await ok(room.roster(FULL_NAMES));
    const desk = await visit(hall, `#/desk/${ownerKey}`, { viewport: DESKTOP });
    await link(desk, CLASS_TITLE).click();
    return { hall, call, ownerKey, desk, codeOf: (name) => players.find((each) => each.name === name).code };
  }

  /** A room, and the link that its host has just opened. */
  async function withHost() {
    const { hall, call, ownerKey } = await ownedHall();
    const room = await newRoom(call, ownerKey, { title: "Class 8A", rules: CLASS_RULES });
    const hostLink = `#/desk/${(await ok(call("POST /api/host/link", { token: room.token }))).code}`;
    return { hall, call, room, hostLink, desk: await visit(hall, hostLink) };
  }

  it("makes a room, reads a spreadsheet into it, and prints cards that sign in", async () => {
    const { hall, ownerKey } = await ownedHall();
    const desk = await visit(hall, `#/desk/${ownerKey}`, { viewport: DESKTOP });
    await see(desk, "Your rooms");
    expect(desk.url()).toBe(`${hall.url}/#/desk`);
    await makeRoom(desk, CLASS_TITLE);

    await openSection(desk, "Class list");
    await desk.getByLabel("Choose a file").waitFor();
    await desk.getByLabel("Choose a file").setInputFiles(SPREADSHEET);
    await desk.getByLabel("Full names").check();
    await see(desk, "Correct or leave out 2 names first.");
    await see(desk, "changed to fit, from Bo Featherstonehaugh-Cholmondeley");
    await expectAccessible(desk);
    for (const [index, name] of MENDED_NAMES.slice(0, 2).entries())
      await desk.getByRole("textbox", { name: `Row ${29 + index}` }).fill(name);
    await button(desk, "Add 28 names").click();
    await see(desk, "28 names in the room");
    await openSection(desk, "Cards");
    await see(desk, "A card signs its player in");
    await desk.getByRole("img", { name: /signs Zoë Patel in/ }).waitFor();
    const printed = await desk.pdf({
      format: "A4",
      margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" },
    });
    expect(printed.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(3);

    const phone = await visit(hall, `#/card/${await cardOf(desk, "Seán Patel")}`);
    await phone.locator(".purse", { hasText: "Seán Patel" }).waitFor();
  });

  it("shows who is playing, and gives a player chips", async () => {
    const { hall, desk, codeOf } = await withClass();
    const phone = await visit(hall, `#/card/${codeOf("Seán Patel")}`);
    await link(phone, /^Odd-or-Even/).click();
    await phone.getByLabel("Seán Patel's bid").fill("20");
    await button(phone, "Play Odd-or-Even").click();
    await button(phone, "Leave as Seán Patel").click();

    await openSection(desk, "People");
    await see(desk, "28 players, 1 playing now");
    await confirm(phone, "Leave");
    await button(desk, /^Seán Patel 80/).click();
    await button(desk, "Give").click();
    await phone.locator(".purse", { hasText: "130" }).waitFor();
  });

  it("finds a player by part of a name, and replaces a lost card", async () => {
    const { hall, desk, codeOf } = await withClass();
    await openSection(desk, "People");
    await desk.getByLabel("Find a name").fill("xy");
    await see(desk, "No names match “xy”.");
    await desk.getByLabel("Find a name").fill("zoe mu");
    await see(desk, "1 player, 0 playing");
    await button(desk, /^Zoë Müller/).click();
    await button(desk, "New card").click();
    await confirm(desk, "Make a new card");
    const newCard = await cardOf(desk, "Zoë Müller");
    const otherPhone = await visit(hall, `#/card/${codeOf("Zoë Müller")}`);
    await otherPhone.getByRole("alert").waitFor();
    await goTo(otherPhone, `#/card/${newCard}`);
    await otherPhone.locator(".purse", { hasText: "Zoë Müller" }).waitFor();
    await expectAccessible(desk);
  });

  it("removes a player from the board, and takes them back from a class list", async () => {
    const { desk } = await withClass();
    await openSection(desk, "People");
    await button(desk, /^Zoë Müller/).click();
    await button(desk, "Remove").click();
    await confirm(desk, "Remove for good");
    await see(desk, "is removed");
    const [download] = await Promise.all([desk.waitForEvent("download"), button(desk, "Download as CSV").click()]);
    const rows = (await readFile(await download.path(), "utf8")).trim().split("\r\n");
    expect([rows.length, rows[0]]).toEqual([28, "rank,name,chips,gamesPlayed,gamesWon"]);
    await openSection(desk, "Class list");
    await desk.getByLabel("Or paste the names").fill("Zoë Müller\nSam Lee");
    await button(desk, "See the names").click();
    await desk.getByLabel("Same person as Sam Lee").check();
    await button(desk, "Add 2 names").click();
    await see(desk, "2 names in the room");
    await openSection(desk, "Getting in");
    await see(desk, "28 in the room");
  });

  it("keeps a second class, and the colleague who is handed it, apart from the first", async () => {
    const { hall, call, desk, codeOf } = await withClass();
    const otherPhone = await visit(hall, `#/card/${codeOf("Zoë Müller")}`);
    await otherPhone.locator(".purse").waitFor();
    await link(desk, "All rooms").click();
    await see(desk, "Your rooms");
    await makeRoom(desk, "Class 8A");
    const joinCode = await desk.locator(".desk-code").textContent();
    expect(await ok(call(`GET /api/rooms?code=${joinCode}`))).toMatchObject({ title: "Class 8A", rules: CLASS_RULES });
    await goTo(otherPhone, await desk.getByLabel("Link to join").inputValue());
    await register(otherPhone, "Noor");
    await see(desk, "1 in the room");
    await link(otherPhone, /^Leaderboard$/).click();
    await see(otherPhone, "Nobody is on this leaderboard yet");
    expect(await otherPhone.locator("main").textContent()).not.toMatch(/7B|Patel/);
    await openSection(desk, "Settings");
    await button(desk, "Make a host's link").click();
    await confirm(desk, "Make the link");
    const hostLink = new URL(await desk.getByRole("textbox", { name: "Host's link" }).inputValue());

    const colleague = await visit(hall, hostLink.hash);
    await colleague.getByRole("switch", { name: "Door open" }).click();
    await see(colleague, "The door is closed");
    await see(colleague, "Noor");
    expect(await colleague.locator("body").textContent()).not.toMatch(/7B|Patel|All rooms/);
    await expectAccessible(colleague);
  });

  it("asks which column of a pasted list has the names", async () => {
    const { desk } = await withHost();
    await openSection(desk, "Class list");
    await desk.getByLabel("Or paste the names").fill("Lee\tAda\nKhan\tOmar\nRossi\tMia");
    await button(desk, "See the names").click();
    await see(desk, "Which column");
    await button(desk, /Ada Lee/).click();
    await button(desk, "Add 3 names").waitFor();
  });

  it("saves the house rules", async () => {
    const { call, room, desk } = await withHost();
    await openSection(desk, "House rules");
    await desk.getByLabel("A club").check();
    await desk.getByLabel("Bunco", { exact: true }).uncheck();
    await button(desk, "Save the rules").click();
    await see(desk, "Saved.");
    const { rules } = await ok(call(`GET /api/rooms/${room.id}`));
    expect(rules).toMatchObject({ maxBid: null, topUp: 100, games: room.rules.games.filter((id) => id !== "bunco") });
  });

  it("finishes a deletion that was cut short, even if the reply is lost", async () => {
    const { hall, room, hostLink, desk } = await withHost();
    const { store } = hall;
    await see(desk, "Nobody is in yet");
    await saveRoom(store, await findRoom(store, room.id), { deleting: true, open: false });
    await goTo(desk, "#/");
    await link(desk, "Back to the desk").click();
    const deletions = requestsTo(desk, /\/delete$/);
    await desk.route("**/delete*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await button(desk, "Finish deleting").click();
    await see(desk, "Open your host's link");
    expect([deletions.length, await findRoom(store, room.id)]).toEqual([2, undefined]);
    await goTo(desk, hostLink);
    await see(desk, "A link to the desk works once");
  });

  it("forgets the owner's key at a sign-out", async () => {
    const { ownerKey, desk } = await withClass();
    await button(desk, "Sign out of the desk").click();
    await confirm(desk, "Sign out");
    await see(desk, "Open your host's link");
    expect(await desk.evaluate(() => JSON.stringify(localStorage))).not.toContain(ownerKey);
  });
});
