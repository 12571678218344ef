import { readFile } from "node:fs/promises";
import { expect, it } from "vitest";
import { GAMES } from "../support/games.ts";
import { ok } from "../support/hall.ts";
import { ownerKeyOf } from "../support/rooms.ts";
import { button, describeInBrowser, expectAccessible, link, see } from "./support.ts";
import { apiOf } from "./table.ts";

/** Seeds the page's random numbers, from which the workshop's dice are seeded. */
const seeded = {
  prepare: (page) =>
    page.addInitScript(() => {
      let calls = 0;
      crypto.getRandomValues = (bytes) => bytes.fill(++calls);
    }),
};

async function downloaded(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download the rolls as CSV").click()]);
  const lines = (await readFile(await file.path(), "utf8")).trim().split("\r\n");
  return lines.map((line) => line.split(","));
}

const tableOf = (page) =>
  page.locator("tbody tr").evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

describeInBrowser("the workshop", ({ openHall, visit }) => {
  it("takes a stranger in a members-only hall from a prediction to the exact chances", async () => {
    const hall = await openHall();
    const { store } = hall;
    const token = await ownerKeyOf({ options: { store, games: GAMES }, store });
    await ok(apiOf(hall)("POST /api/rooms/main", { token, body: { rules: { membersOnly: true } } }));
    const page = await visit(hall, "#/", seeded);
    await link(page, "workshop").click();
    await see(page, "Pig's strategies");
    await expectAccessible(page);
    await link(page, "The total of two").click();
    await button(page, "12").click();
    for (const times of ["1", "10", "100", "10,000"]) await button(page, `Roll ${times}`).click();
    await see(page, "10,111 rolls.");
    expect(await page.locator(".dice-expected").count()).toBe(0);
    await page.getByLabel("Compare with the exact chances").check();
    await see(page, "You predicted 12. The likeliest is 7, at 16.7%. The chance of 12 is 2.8%.");
    await page.getByText("The counts as a table").click();
    await see(page, "6/36");
    await expectAccessible(page);

    const [heading, ...rolls] = await downloaded(page);
    expect([heading, rolls.length]).toEqual([["roll", "die 1", "die 2", "total"], 10_111]);
    for (const [total, seen] of await tableOf(page))
      expect(rolls.filter((row) => row[3] === total).length.toLocaleString("en")).toBe(seen);
    expect(await page.locator("main").textContent()).not.toMatch(/\b(chip|bet|bid)s?\b/i);
    await button(page, "Roll 1,000,000").click();
    await see(page, "1,010,111 rolls.");
    await button(page, "Start again").click();
    await see(page, "Predict first");
  });

  it("puts a changed set-up in the link, and names what is wrong with a bad one", async () => {
    const hall = await openHall();
    const page = await visit(hall, "#/workshop/roll");
    await button(page, "Change the set-up").click();
    await button(page, "Add a die").click();
    await page.getByLabel("Die 1").selectOption("coin");
    await page.getByLabel("Die 2").selectOption("faces");
    await page.getByLabel("Die 2's faces").fill("-1, 0 5");
    await page.getByLabel("Die 2's weights").fill("1 3");
    await button(page, "Use this set-up").click();
    await see(page, "Die 2: A die with 3 faces needs 3 weights, not 2.");
    await expectAccessible(page);
    await page.getByLabel("Die 2's weights").fill("1 3 1");
    await page.getByLabel("Highest").check();
    await button(page, "Use this set-up").click();
    await see(page, "The highest of one coin and");
    await button(page, "Hand it out").click();
    await page.getByRole("img", { name: "QR code" }).waitFor();
    const handedOut = await page.getByLabel("Link to this experiment").inputValue();
    expect(handedOut).toBe(`${hall.url}/#/workshop/roll?dice=coin,-1.0:3.5&count=highest`);
    await expectAccessible(page);

    await page.goto(handedOut.slice(0, -3));
    await see(page, "What to count must be face, total, difference or highest, not “high”.");
    await expectAccessible(page);
  });

  it("hands out a link that phones can open, or says that they cannot", async () => {
    const page = await visit(await openHall(), "#/workshop/roll");
    await button(page, "Hand it out").click();
    await see(page, "Only this computer can open this address.");
    const address = "http://192.168.1.20:8080";
    await page.route("**/api/hall?*", (route) => route.fulfill({ json: { title: "Dice Hall", address } }));
    await page.reload();
    await button(page, "Hand it out").click();
    await expect
      .poll(() => page.getByLabel("Link to this experiment").inputValue())
      .toBe(`${address}/#/workshop/roll?dice=6&count=face`);
    expect(await page.locator("body").textContent()).not.toMatch(/Only this computer|can be checked/);
  });

  it("keeps the keyboard's place when the button that was pressed goes", async () => {
    const hall = await openHall();
    const page = await visit(hall);
    for (const [tail, presses, focused] of [
      ["roll?dice=6", ["3", "Roll 1", "Start again"], "1"],
      ["mystery", ["Roll 1", "It is fair", "Try another die"], "Roll 1"],
      ["pig", ["Play 1", "Start again"], "Play 1"],
      ["real?dice=6,6", ["Change the set-up", "Remove the last"], "Add a die"],
      ["real?dice=6&count=face", ["Change the set-up", "Use this set-up"], "Change the set-up"],
    ]) {
      await page.goto(`${hall.url}/#/workshop/${tail}`);
      await page.reload();
      for (const name of presses) await button(page, name).press("Enter");
      await expect.poll(() => page.evaluate(() => document.activeElement.textContent), { message: tail }).toBe(focused);
    }
  });

  it("looks the same for a fair and a loaded mystery die, until the answer", async () => {
    const page = await visit(await openHall(), "#/workshop/mystery?load=heavy", seeded);
    const [before, truths] = [new Set(), new Set()];
    for (let die = 1; die <= 8; die++) {
      await see(page, "No rolls yet.");
      // The score is the only trace of earlier dice.
      before.add(page.url() + (await page.locator("main").innerHTML()).replace(/<p>Right answers.*?<\/p>/, ""));
      for (let taps = 0; taps < 3; taps++) await button(page, "Roll 100").click();
      await see(page, "300 rolls.");
      if (die === 1) await expectAccessible(page);
      const sixes = (await downloaded(page)).filter(([, face]) => face === "6").length;
      await button(page, "It is fair").click();
      const truth = await page.getByRole("heading", { name: /^It was/ }).textContent();
      const isFair = truth === "It was fair.";
      expect(sixes > 80).toBe(truth.endsWith("towards 6."));
      await see(page, isFair ? "for your answer was very strong" : "The evidence pointed the other way.");
      truths.add(isFair);
      if (die === 1) await expectAccessible(page);
      await button(page, "Try another die").click();
    }
    expect([before.size, truths.size]).toEqual([1, 2]);
  });

  it("keeps a real die's tally, and its undo, through a reload", async () => {
    const hall = await openHall();
    const page = await visit(hall, "#/workshop/real?dice=6");
    await button(page, "Tally 6").click({ clickCount: 28 });
    await button(page, "Tally 2").click();
    await see(page, "The test needs 30 rolls, and has 29.");
    await button(page, "Tally 3").click();
    await see(page, /Unusual. Fair dice stray this far.* Clear the tally, and test again.$/);
    await expectAccessible(page);
    await page.goto(`${hall.url}/#/workshop/real?dice=coin`);
    await see(page, "Tap what you rolled.");
    await page.goBack();
    await page.reload();
    await button(page, "Undo").click();
    await see(page, "29 rolls. The last was 2.");
    expect((await downloaded(page)).slice(-2)).toEqual([
      ["28", "6"],
      ["29", "2"],
    ]);
    await button(page, "Clear the tally").click();
    await button(page, "Clear it").click();
    await see(page, "Tap what you rolled.");
  });

  it("plays Pig's strategies, and compares them with best play", async () => {
    const page = await visit(await openHall(), "#/workshop/pig", seeded);
    await button(page, "Change the set-up").click();
    await page.getByLabel("A holds at").fill("25");
    await page.getByLabel("B uses best play instead").check();
    await expectAccessible(page);
    await button(page, "Use this set-up").click();
    await see(page, "B: Best play");
    await button(page, "Play 10,000").click();
    await see(page, "Wins in 10,000 matches.");
    await page.getByLabel("Compare with best play").check();
    await see(page, "Against best");
    const [[, wins], , ...exact] = await tableOf(page);
    expect(exact).toEqual([
      ["A: Hold at 25", "47.9%", "47.9%"],
      ["B: Best play", "52.1%", "50.0%"],
    ]);
    expect((await downloaded(page)).filter((row) => row[2] === "A").length.toLocaleString("en")).toBe(wins);
    await expectAccessible(page);
  });
});
