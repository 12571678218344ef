import { expect, it } from "vitest";
import { ok } from "../support/hall.ts";
import { button, describeInBrowser, moved, see } from "./support.ts";
import { outsider, storageWith } from "./table.ts";

const SMALL_PHONE = { width: 360, height: 640 };

const ownDice = (page) => page.locator(".liar-own .liar-hand").getAttribute("aria-label");

async function isInView(control) {
  const { y, height } = await control.boundingBox();
  return y >= 0 && y + height <= SMALL_PHONE.height;
}

describeInBrowser("a phone that is passed round", ({ openHall, visit }) => {
  /** Ann's table of Liar's Dice, on a phone with everyone's key. The first `sitting` of them have sat down at it. */
  async function openTable(names, sitting = names.length) {
    const hall = await openHall();
    const players = await Promise.all(names.map((name) => outsider(hall, name)));
    let match = await ok(players[0].create({ game: "liars-dice", seats: names.length, secondsPerMove: 0 }));
    for (const player of players.slice(1, sitting)) match = await ok(player.join(match));
    const accounts = players.map(({ name, token }) => ({ name, token }));
    const seated = names.slice(0, sitting).map((name) => ({ id: match.id, name }));
    const storageState = storageWith(hall, { accounts, seated });
    const page = await visit(hall, `#/match/${match.id}`, { storageState, viewport: SMALL_PHONE });
    const show = (turnsOn) => button(page, `Show ${names[(match.turn + turnsOn) % names.length]}'s hand`);
    return { page, show };
  }

  it("covers the first player's dice when the match starts before the second's seat is confirmed", async () => {
    const { page } = await openTable(["Ann", "Bob"], 1);
    // The hall takes the request, but its reply is held back.
    await page.route("**/seats", (route) => (route.request().method() === "POST" ? route.fetch() : route.continue()));
    await page.getByText("Seat someone at this screen").click();
    await button(page, /^Take a seat/).click();
    await button(page, /^Show .*hand/).waitFor();
    expect(await ownDice(page)).not.toMatch(/\d/);
  });

  it("forgets a picked face under the cover, and offers no hand while a move is on its way", async () => {
    const { page, show } = await openTable(["Ann", "Bob"]);
    await show(0).click();
    await button(page, "Fives").click();
    await button(page, /^Cover/).click();
    await show(0).waitFor();
    expect(await page.locator(".liar-faces [aria-pressed=true]").count()).toBe(0);

    const held = [];
    await page.route("**/moves", (route) => held.push(route));
    await show(0).click();
    await button(page, "Fives").click();
    await button(page, "Claim 2 fives").click();
    await button(page, /^Sending .*move/).click({ force: true });
    expect(await ownDice(page)).not.toMatch(/\d/);
    await expect.poll(() => held.length).toBe(1);
    await held[0].continue();
    await show(1).waitFor();
  });

  it("has the next player's button in view, however far down the last one scrolled", async () => {
    const { page } = await openTable(["Ann", "Bob", "Cy"]);
    const next = page.locator(".hand-button.primary");
    const claim = ["Fours", "Claim 2 fours"];
    for (const [first, second] of [claim, [/^Challenge/, "Lift the cups"], claim]) {
      await next.click();
      await button(page, first).click();
      await page.evaluate(() => scrollTo(0, 300));
      // A tap in Safari gives a button no focus, so nothing may depend on that.
      await page.evaluate(() => document.activeElement.blur());
      await moved(page, () => button(page, second).dispatchEvent("click"));
      await next.waitFor();
      expect(await isInView(next)).toBe(true);
    }
    await see(page, "The cups show");
  });
});
