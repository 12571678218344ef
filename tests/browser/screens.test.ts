import { expect, it } from "vitest";
import { ok } from "../support/hall.ts";
import {
  addPlayer,
  button,
  DESKTOP,
  describeInBrowser,
  expectAccessible,
  link,
  moved,
  register,
  see,
} from "./support.ts";
import { confirm, goTo, outsider, throwToTheEnd } from "./table.ts";

// The widest letters, no place to break a line, and one name that runs from right to left.
const NAMES = ["W".repeat(24), "M".repeat(24), "Ш".repeat(24), "عبدالرحمنبنعبدالعزيزالسع", "語".repeat(24)];

describeInBrowser("every screen, in both themes, at 360 pixels with the longest names", ({ openHall, visit }) => {
  async function expectScreen(page, text) {
    await see(page, text);
    await expectAccessible(page);
  }

  async function sharedScreen(hall, count) {
    const page = await visit(hall, "#/players");
    await register(page, NAMES[0]);
    for (const name of NAMES.slice(1, count)) {
      await addPlayer(page, name);
      await page.getByRole("heading", { name }).waitFor();
    }
    return page;
  }

  it("a visitor's screens", async () => {
    const hall = await openHall({ title: "The Worshipful Company of Dice Throwers" });
    const host = await outsider(hall, NAMES[0]);
    await ok(host.create({ game: "maxi", bid: 5, public: true }));
    const page = await visit(hall);
    await button(page, "Join the hall").click();
    await expectScreen(page, "A name needs at least one letter.");
    await link(page, /^Tables$/).click();
    await expectScreen(page, "Opened by");
    await link(page, /Opened by/).click();
    await see(page, "Waiting for 2 more players");
    await register(page, NAMES[3]);
    await expectScreen(page, "Take a seat");
    await button(page, "Take a seat").click();
    await button(page, /^Leave as/).click();
    await expectScreen(page, "It costs nothing before the start.");
    await confirm(page, "Stay");
    await ok(host.leave({ id: (await host.me()).matchId }));
    await expectScreen(page, "This match was cancelled");
    await goTo(page, "#/match/nothing");
    await expectScreen(page, "This link does not work");
    await goTo(page, "#/play/odd-or-even");
    await button(page, "Play Odd-or-Even").click();
    await expectScreen(page, "Odd, or even?");
    await goTo(page, "#/");
    await page.setViewportSize(DESKTOP);
    await expectScreen(page, "Return to the match");
  });

  it("Maxi for five, and what it leaves behind", async () => {
    const page = await sharedScreen(await openHall(), 5);
    await button(page, "Save my key").first().click();
    await expectScreen(page, "Copy the key");
    await goTo(page, "#/play/maxi");
    await expectScreen(page, "1 in 5 (20%)");
    await button(page, "Play Maxi").click();
    await button(page, /^Throw/).waitFor();
    await page.getByRole("radio", { name: "2", exact: true }).check();
    await moved(page, () => button(page, /^Throw/).click());
    await page.getByText("Rules and fair dice").click();
    await expectScreen(page, "roll + strength");
    await button(page, /^Throw/).focus();
    await throwToTheEnd(page);
    await expectScreen(page, "Rematch");
    await link(page, "Replay, and check the dice").click();
    await button(page, "End").click();
    await button(page, "Check the dice").click();
    await expectScreen(page, "The dice check out.");
    await goTo(page, "#/me");
    await expectScreen(page, "Game by game");
    await goTo(page, "#/leaderboard");
    await expectScreen(page, "Played");
  });

  it("Bunco for four", async () => {
    const page = await sharedScreen(await openHall(), 4);
    await goTo(page, "#/play/bunco");
    await button(page, "Play Bunco").click();
    await moved(page, () => button(page, /^Throw/).click());
    await page.locator(".tray .thrown").waitFor();
    expect(await page.getByText("roll + strength").count()).toBe(0);
    await expectScreen(page, "Score sheet");
    for (const name of NAMES.slice(0, 4)) {
      await button(page, `Autoplay for ${name}`).click();
      await confirm(page, "Autoplay");
      await button(page, `Autoplay for ${name}`).waitFor({ state: "detached" });
    }
    await button(page, "Skip").click();
    await expectScreen(page, "Final score sheet");
  });
});
