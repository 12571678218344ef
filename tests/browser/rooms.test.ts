import { expect, it } from "vitest";
import { GAMES } from "../support/games.ts";
import { nameNumbered, ok } from "../support/hall.ts";
import { withRoom } from "../support/rooms.ts";
import { addPlayer, button, describeInBrowser, expectAccessible, link, register, see } from "./support.ts";
import { apiOf, confirm, goTo, outsider, throwToTheEnd } from "./table.ts";

const SMALL = { viewport: { width: 320, height: 568 } };
const purse = (page, hasText) => page.locator(".purse", { hasText }).waitFor();

describeInBrowser("rooms", ({ openHall, visit }) => {
  async function openRoom(rules) {
    const hall = await openHall();
    const { store } = hall;
    const { room } = await withRoom(
      { options: { store, games: GAMES }, store, call: apiOf(hall) },
      { title: "Year 7 Maths with Ms Okonkwo", rules },
    );
    return { hall, room };
  }

  it("one browser joins by code, keeps namesakes apart, and watches another room's match", async () => {
    const { hall, room } = await openRoom({ games: ["maxi"], startingChips: 40, maxBid: 5, payout: "fair" });
    const mainAda = await outsider(hall, "Ada");
    const table = await ok(mainAda.create({ game: "maxi", bid: 7, public: true }));
    const released = JSON.stringify([{ name: "Ada", token: mainAda.token, saved: true }]);
    const prepare = (page) => page.addInitScript((keys) => (localStorage["dice-hall.accounts"] ??= keys), released);
    const page = await visit(hall, "#/players", { ...SMALL, prepare });
    await button(page, "Sign out").click();
    await see(page, "is in a match. Signing out does not leave it");
    await confirm(page, "Stay signed in");
    await page.getByLabel("Code", { exact: true }).fill("CDF");
    await page.keyboard.press("Enter");
    await see(page, "This has 3.");
    await page.getByLabel("Code", { exact: true }).fill(room.code.toLowerCase().replace("-", " "));
    await page.keyboard.press("Enter");
    await see(page, "with 40 chips");
    await register(page, "Ada");
    await purse(page, "40");
    await page.locator(".shelf").waitFor();
    expect(await page.locator(".shelf h3").allInnerTexts()).toEqual(["Maxi"]);
    await room.enrol("Cleo");
    await page.locator(".standings", { hasText: "Cleo" }).waitFor();
    await goTo(page, "#/tables");
    await see(page, "No table is waiting");

    await goTo(page, "#/play/maxi");
    await page.getByRole("radio", { name: "3" }).check();
    await see(page, "2 times your bid");
    expect(await page.getByLabel("Ada's bid").inputValue()).toBe("5");
    await goTo(page, "#/players");
    await addPlayer(page, "Bea");
    await purse(page, "Bea");
    await goTo(page, "#/play/maxi");
    await page.getByRole("radio", { name: "Friends here" }).check();
    await addPlayer(page, "Dan");
    await page.getByLabel("Dan's bid").waitFor();
    await button(page, "Play Maxi").click();
    await button(page, /^Throw/).focus();
    await throwToTheEnd(page);
    expect(await page.locator(".result b.good").innerText()).toBe("+10 chips");

    await goTo(page, `#/match/${table.id}`);
    await see(page, "This match is in another room");
    expect(await page.getByText(/is seated|Take a seat/).count()).toBe(0);
    await button(page, /^Switch to/).click();
    await see(page, "is seated");
    await purse(page, "100");
    await goTo(page, "#/");
    await link(page, "Switch room").click();
    await button(page, /^Go in/).waitFor();
    await expectAccessible(page);
    await button(page, /^Go in/).click();
    await page.keyboard.type("dan\n");
    await purse(page, "Dan");
    await page.reload();
    await purse(page, "Dan");
  });

  it("Find me centres on the one playing, of two at a screen, each time", async () => {
    const { hall, room } = await openRoom({});
    const { players } = await ok(room.roster(Array.from({ length: 24 }, (_, each) => nameNumbered(10 + each))));
    const page = await visit(hall, `#/card/${players[4].code}`, SMALL);
    await page.locator(".shelf").first().waitFor();
    await goTo(page, `#/card/${players[12].code}`);
    await purse(page, players[12].name);
    await page.locator(".shelf").first().waitFor();
    await goTo(page, "#/leaderboard");
    await link(page, "Find me").click();
    await link(page, "Top").waitFor();
    const row = page.getByRole("row", { name: players[12].name });
    const offCentre = async () => Math.abs((await row.boundingBox()).y - 260);
    await expect.poll(offCentre).toBeLessThan(50);
    await page.evaluate(() => scrollTo(0, 0));
    expect(await offCentre()).toBeGreaterThan(50);
    await link(page, "Find me").click();
    await expect.poll(offCentre).toBeLessThan(50);
  });

  it("a card signs in, a broke player tops up and adds a device, and the room's ends are told", async () => {
    const { hall, room } = await openRoom({ startingChips: 0, topUp: 30 });
    const [ada] = await room.enrol("Ada");
    const page = await visit(hall, `#/card/${ada.code}`, SMALL);
    await button(page, "Top up to 30").waitFor();
    await button(page, "Top up to 30").click();
    await purse(page, "30");
    await ok(room.person("Ada", { give: 12 }));
    await purse(page, "42");
    await page.locator(".purse").click();
    await see(page, "Gift from the host");
    await see(page, "Chips went from 0 to 42");
    expect(await page.evaluate("navigation.entries().map(({ url }) => url).join()")).not.toContain(ada.code);

    await ok(room.change({ open: false }));
    await goTo(page, "#/players");
    await button(page, "Add a device").click();
    const code = await page.locator("h3").innerText();
    const other = await visit(hall, `#/join/${room.code}`, SMALL);
    await see(other, "the room is closed to new players");
    await other.getByLabel("Code", { exact: true }).fill(code);
    await other.keyboard.press("Enter");
    await purse(other, "42");

    await ok(room.person("Ada", { remove: true }));
    await see(other, "You have been signed out");
    await see(other, "The door is closed");
    await ok(room.post("/delete"));
    await other.reload();
    await see(other, "has been deleted");
    await link(other, "Go to another room").click();
    await button(other, /^Go in/).click();
    await see(other, "You start with 100 chips");
    expect(await other.evaluate(() => localStorage["dice-hall.accounts"])).toBe("[]");
  });
});
