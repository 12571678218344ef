import { expect, it } from "vitest";
import { GAMES } from "../support/games.ts";
import { ok } from "../support/hall.ts";
import { newRoom, ownerKeyOf } from "../support/rooms.ts";
import { button, describeInBrowser, expectAccessible, link, see } from "./support.ts";
import { apiOf, outsider, requestsTo } from "./table.ts";

const CLASS = ["Priya Patel", "Omar Khan", "Maximiliana Featherstonehaugh-Cholmondeley"];

const openSection = (page, name) => link(page.getByRole("navigation", { name: "Desk" }), name).click();
const answer = (desk, name, choice) => desk.getByRole("group", { name }).getByLabel(choice).check();
const cardsIn = async (room) => Object.fromEntries((await room.people()).players.map(({ name, code }) => [name, code]));

async function paste(desk, names) {
  await desk.getByLabel("Or paste the names").fill(names.join("\n"));
  await button(desk, "See the names").click();
  await see(desk, "Check the names");
}

async function add(desk) {
  await button(desk, /^Add \d/).click();
  await button(desk, "Add more names").click();
}

describeInBrowser("a class list on the desk", ({ openHall, visit }) => {
  async function withOwner() {
    const hall = await openHall();
    const { store } = hall;
    return { hall, ownerKey: await ownerKeyOf({ options: { store, games: GAMES }, store }) };
  }

  async function atTheDesk(members = []) {
    const { hall, ownerKey } = await withOwner();
    const room = await newRoom(apiOf(hall), ownerKey);
    if (members.length) await ok(room.roster(members));
    const desk = await visit(hall, `#/desk/${room.token}`);
    await openSection(desk, "Class list");
    return { room, desk };
  }

  it("sends only short names, and gives a late namesake a card of their own", async () => {
    const { room, desk } = await atTheDesk();
    const requests = requestsTo(desk, /./);
    await paste(desk, CLASS);
    await add(desk);
    const cards = await cardsIn(room);
    expect(Object.keys(cards)).toEqual(["Maximiliana F.", "Omar K.", "Priya P."]);

    await paste(desk, ["Priya Parker"]);
    await button(desk, "Add 1 name").click();
    await see(desk, "Say whether 1 person is in the room already.");
    expect(await desk.locator(":focus").isChecked()).toBe(false);
    await answer(desk, "Priya Parker", "Someone else");
    await add(desk);
    expect(await cardsIn(room)).toEqual({ ...cards, "Priya Pa.": expect.any(String) });
    expect(requests.map((request) => request.url() + request.postData()).join()).not.toMatch(/Patel|Khan|Feath|Parker/);
  });

  it("takes one answer for all who are there, but not for a name that two rows fit", async () => {
    const { room, desk } = await atTheDesk(["Priya P.", "Omar Khan", "Maximiliana Feath."]);
    const cards = await cardsIn(room);
    await paste(desk, [...CLASS, "Priya Parker", "Mia Rossi"]);
    await expectAccessible(desk);
    await button(desk, "All 2 below are the same people").click();
    await see(desk, "Say whether 2 people are");
    await answer(desk, "Priya Parker", "Same person");
    await answer(desk, "Priya Patel", "Same person");
    await see(desk, "Say whether 1 person is");
    await answer(desk, "Priya Parker", "Someone else");
    await add(desk);
    expect(await cardsIn(room)).toEqual({ ...cards, "Priya Par.": expect.any(String), "Mia R.": expect.any(String) });
  });

  it("has the host tell apart two people with one full name", async () => {
    const { room, desk } = await atTheDesk(["Priya Patel"]);
    await paste(desk, ["Priya Patel"]);
    await desk.getByLabel("Full names").check();
    await answer(desk, "Priya Patel", "Someone else");
    await see(desk, "Someone else in the room has this name.");
    await desk.getByRole("textbox", { name: "Row 1" }).fill("Priya K. Patel");
    await add(desk);
    expect(Object.keys(await cardsIn(room))).toEqual(["Priya K. Patel", "Priya Patel"]);
  });

  it("asks about someone who joins after the preview, and adds nobody twice after a lost reply", async () => {
    const { room, desk } = await atTheDesk();
    await paste(desk, ["Priya Patel", "Omar Khan"]);
    await ok(room.join("priya p"));
    await button(desk, "Add 2 names").click();
    await see(desk, "The players in the room have changed");
    await answer(desk, "Priya Patel", "Someone else");

    const loseReply = (route) => route.fetch().then(() => route.fulfill({ status: 408, json: { message: "Lost." } }));
    await desk.route("**/roster*", loseReply, { times: 1 });
    await button(desk, "Add 2 names").click();
    await see(desk, "It is safe to add the list again");
    await add(desk);
    const code = expect.any(String);
    expect(await cardsIn(room)).toStrictEqual({ "Omar K.": code, "priya p": undefined, "Priya Pa.": code });
  });

  it("does not hand over the account of someone who joins while the list is on its way", async () => {
    const { room, desk } = await atTheDesk();
    await paste(desk, ["Priya Patel"]);
    await desk.route("**/roster*", (route) => ok(room.join("Priya P")).then(() => route.continue()), { times: 1 });
    await button(desk, "Add 1 name").click();
    await see(desk, "Someone has joined as Priya P");
    await button(desk, "Add 1 name").click();
    await see(desk, "Say whether 1 person is");
    expect(await cardsIn(room)).toStrictEqual({ "Priya P": undefined });
  });

  it("is for a room, or a main hall that is for members only", async () => {
    const { hall, ownerKey } = await withOwner();
    await outsider(hall, "Ann");
    const desk = await visit(hall, `#/desk/${ownerKey}`);
    await link(desk, /The main hall/).click();
    await openSection(desk, "Cards");
    await see(desk, "To print cards for a class");
    await openSection(desk, "Class list");
    await see(desk, "it takes no class list");
    expect(await desk.getByLabel("Or paste the names").count()).toBe(0);
    await link(desk, "Make a room").click();
    await button(desk, "Make the room").waitFor();

    await ok(apiOf(hall)("POST /api/rooms/main", { token: ownerKey, body: { rules: { membersOnly: true } } }));
    await desk.reload();
    await link(desk, /The main hall/).click();
    await openSection(desk, "Class list");
    await paste(desk, ["Omar Khan"]);
    await button(desk, "Add 1 name").click();
    await see(desk, "Close the door first?");
    await button(desk, "Close it and add them").click();
    await see(desk, "1 name in the room");
    expect((await apiOf(hall)("POST /api/players", { body: { name: "Stranger" } })).status).toBe(403);
  });
});
