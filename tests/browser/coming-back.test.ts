import { expect, it } from "vitest";
import { GAMES } from "../support/games.ts";
import { withRoom } from "../support/rooms.ts";
import { button, describeInBrowser, expectAccessible, link, register, see } from "./support.ts";
import { apiOf, goTo, throwToTheEnd } from "./table.ts";

const NAME = "Maximiliana Wolfenberger";
const ONLY_HERE = "Only this computer can open this address.";

/** Counts the page's requests for lasting storage, across reloads. */
const countAsking = (page) =>
  page.addInitScript(() => {
    navigator.storage.persist = async () => {
      sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
      return false;
    };
  });
const timesAsked = (page) => page.evaluate(() => Number(sessionStorage.asked ?? 0));

async function playMaxi(page) {
  await goTo(page, "#/play/maxi");
  await button(page, /^Play/).click();
  await page.locator(".throw[aria-disabled=false]").focus();
  await throwToTheEnd(page);
}

describeInBrowser("getting in, and coming back", ({ openHall, visit }) => {
  async function openRoom(rules) {
    const hall = await openHall();
    const { store } = hall;
    const { room } = await withRoom({ options: { store, games: GAMES }, store, call: apiOf(hall) }, { rules });
    return { hall, room };
  }

  it("the join code offers a pupil their card first, and again before another name", async () => {
    const { hall, room } = await openRoom({});
    const [pupil] = await room.enrol(NAME);
    const page = await visit(hall, `#/join/${room.code}`, { prepare: countAsking });
    const topOf = async (control) => (await control.boundingBox()).y;
    expect(await topOf(link(page, "I have a card"))).toBeLessThan(await topOf(page.getByLabel("Your name")));
    await page.getByLabel("Your name").fill(NAME);
    await page.keyboard.press("Enter");
    expect(await topOf(link(page, "That is me"))).toBeLessThan(await topOf(button(page, /^Join as/)));
    await expectAccessible(page);
    await link(page, "That is me").click();
    await page.getByLabel("Code", { exact: true }).fill(pupil.code);
    await page.keyboard.press("Enter");
    await see(page, "Your chair is waiting");
    expect((await room.people()).players.map(({ name }) => name)).toEqual([NAME]);
    await button(page, "This is my own device").waitFor();
    expect(await topOf(link(page, /^Odd-or-Even/))).toBeLessThan(560);
    expect(await link(page, "Switch room").count()).toBe(0);

    await playMaxi(page);
    await button(page, "Back to the games").click();
    await see(page, "Your chair is waiting");
    expect([await link(page, "Save my key").count(), await timesAsked(page)]).toEqual([0, 0]);
  });

  it("a newcomer just plays, and only afterwards is led to save their key", async () => {
    const { hall, room } = await openRoom({});
    const page = await visit(hall, `#/join/${room.code}`, { prepare: countAsking });
    await register(page, NAME);
    await see(page, "Your chair is waiting");
    expect(await link(page, "Save my key").count()).toBe(0);
    await playMaxi(page);
    expect(await timesAsked(page)).toBe(0);
    await button(page, "Back to the games").click();
    await expect.poll(() => timesAsked(page)).toBe(1);
    await page.reload();
    await link(page, "Save my key").click();
    await button(page, "Download it as a file").waitFor();

    await page.goBack();
    await button(page, "Not now").click();
    await link(page, "Save my key").waitFor({ state: "detached" });
    await page.evaluate(() => {
      localStorage["dice-hall.accounts"] = localStorage["dice-hall.accounts"].replace('"putOffAt":1', '"putOffAt":-9');
    });
    await page.reload();
    await link(page, "Save my key").click();
    await button(page, "Download it as a file").click();
    await goTo(page, "#/");
    await see(page, "Your chair is waiting");
    expect([await link(page, "Save my key").count(), await timesAsked(page)]).toEqual([0, 1]);

    await goTo(page, "#/players");
    await button(page, "Add a device").click();
    await see(page, ONLY_HERE);
  });

  it("the browser reads the manifest under the page's policy, and its icons are as it says", async () => {
    const hall = await openHall({ title: 'Room "9"' });
    const page = await visit(hall);
    const { url, data, errors } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
    const { icons, ...manifest } = JSON.parse(data);
    expect([errors, manifest]).toMatchObject([[], { name: 'Room "9"', start_url: "/", display: "standalone" }]);
    expect(Object.fromEntries((await fetch(url)).headers)).toMatchObject({
      "content-type": "application/manifest+json",
      "cache-control": "no-cache",
    });
    expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
    for (const { src, sizes, type } of icons) {
      const response = await fetch(hall.url + src);
      const body = Buffer.from(await response.arrayBuffer());
      const size = type === "image/png" ? `${body.readUInt32BE(16)}x${body.readUInt32BE(20)}` : "any";
      expect([response.headers.get("content-type"), size]).toEqual([type, sizes]);
    }
  });

  it("the desk warns of an address that nobody else can open, and shows no card without its QR code", async () => {
    const { hall, room } = await openRoom({ membersOnly: false });
    await room.roster([NAME, "Maximiliana Wolfenbüttel", "Maximilian Wolfensberger", "Maximiliane Wolfenbach"]);
    const { code } = (await apiOf(hall)("POST /api/host/link", { token: room.token })).body;
    const watchCards = (page) =>
      page.addInitScript(() => {
        new MutationObserver(() => {
          window.sawBlankCard ||= !!document.querySelector(".desk-sheet li:not(:has(> svg))");
        }).observe(document, { childList: true, subtree: true });
      });
    const desk = await visit(hall, `#/desk/${code}`, { prepare: watchCards });
    await see(desk.locator(".desk-poster"), ONLY_HERE);
    await desk.getByText("The big screen on another computer").click();
    await see(desk.getByRole("region", { name: "The big screen" }), "--host 0.0.0.0");

    await link(desk, /^Cards/).click();
    await button(desk, "Print 4 cards").waitFor();
    await see(desk, ONLY_HERE);
    await see(desk.locator(".desk-sheet"), "On the host's computer only");
    expect(await desk.evaluate(() => window.sawBlankCard)).toBe(false);

    await link(desk, /^People/).click();
    await desk.getByText("Show it on your own site").click();
    await see(desk, "Your site's visitors would see nothing");
  });
});
