import { expect, it } from "vitest";
import { ok } from "../support/hall.ts";
import { button, describeInBrowser, expectNoSidewaysScroll, moved, register, see } from "./support.ts";
import { confirm, goTo, outsider } from "./table.ts";

const SHORT_PHONES = [
  { width: 360, height: 640 },
  { width: 375, height: 553 },
];

/** Does what a browser's translator does to the page. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
}

describeInBrowser("small screens and translated pages", ({ openHall, visit }) => {
  async function expectAboveTheFold(page, selector) {
    for (const size of SHORT_PHONES) {
      await page.setViewportSize(size);
      const bottom = await page.locator(selector).evaluate((each) => each.getBoundingClientRect().bottom + scrollY);
      expect.soft(bottom, `${selector} at ${size.height}`).toBeLessThanOrEqual(size.height);
    }
  }

  async function leave(page) {
    await button(page, "Leave as Ada").click();
    await confirm(page, "Leave");
    await page.locator(".result").waitFor();
  }

  it("keeps the moves in view, and a translated page says what a fresh one does", async () => {
    const hall = await openHall();
    const page = await visit(hall, "#/play/damage-duel");
    await register(page, "Ada");
    await button(page, "Play Damage Duel").click();
    for (const weapon of [/^dagger/i, /^club/i]) {
      await button(page, weapon).waitFor();
      await page.evaluate(translate);
      const { view } = await moved(page, () => button(page, weapon).click());
      await see(page, `${view.monster.hitPoints} / 150`);
      await see(page, `Round ${view.round}`);
    }
    const shown = () => page.locator(".arena, .rack, .story ol").allTextContents();
    const translated = await shown();
    await page.reload();
    await page.locator(".rack").waitFor();
    expect(translated).toEqual(await shown());
    await expectAboveTheFold(page, ".moves");
    await page.setViewportSize({ width: 320, height: 568 });
    await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
    await expectNoSidewaysScroll(page);
    await page.evaluate(() => document.documentElement.style.removeProperty("font-size"));
    await leave(page);

    await goTo(page, "#/play/battle-simulator");
    await button(page, "Play Battle Simulator 3000").click();
    await see(page, "You, the Mugwump");
    await moved(page, () => button(page, /^Vampiric Fangs/).click());
    await see(page, "Round 2");
    await expectAboveTheFold(page, ".moves");
    await leave(page);

    await goTo(page, "#/play/treasure-hunt");
    const play = await button(page, "Play Treasure Hunt").boundingBox();
    expect(play.y + play.height, "Play is on the screen").toBeLessThanOrEqual(553);
    await page.getByLabel("Pure luck").check();
    await page.getByLabel("Hard").check();
    await button(page, "Play Treasure Hunt").click();
    await page.getByRole("grid").waitFor();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
    await button(page, "Row 0, column 1: dug").click();
    const { y, height } = await page.getByRole("alert").boundingBox();
    expect(y + height, "the refusal is on the screen").toBeLessThanOrEqual(553);
    await leave(page);

    const bea = await outsider(hall, "Bea");
    const match = await ok(bea.create({ game: "maxi", seats: 5, bid: 5 }));
    await goTo(page, `#/match/${match.id}`);
    await button(page, "Take a seat").click();
    await button(page, "Leave as Ada").focus();
    await ok(bea.seatHouse(match));
    await see(page, "Bea's turn");
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await expectAboveTheFold(page, ".throw");
  });

  it("the lab compares two blows, and keeps both in the link", async () => {
    const page = await visit(await openHall(), "#/lab");
    await button(page, "Keep this blow, to compare").click();
    await page.getByLabel("Weapon", { exact: true }).fill("80");
    await page.keyboard.press("Tab");
    await page.reload();
    await see(page, "This blow deals 10 more than the kept one.");
  });
});
