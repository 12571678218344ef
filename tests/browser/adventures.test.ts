import { expect, it } from "vitest";
import { commitmentOf, Dice } from "../../shared/engine/dice.ts";
import { seededBytes } from "../support/hall.ts";
import { button, byKeyboard, describeInBrowser, expectAccessible, link, moved, register, see } from "./support.ts";

const LONG_NAME = "W".repeat(24);

const focused = (page) =>
  page.evaluate(() => document.activeElement.getAttribute("aria-label") ?? document.activeElement.textContent);
const texts = (page, selector) => page.locator(selector).allTextContents();
const square = (page, { row, col }) => button(page, new RegExp(`^Row ${row}, column ${col}:`));

/** Waits until a move's events are on the screen. */
const told = (page, { events }) => page.locator(".story li").first().getByText(events.at(-1).text).waitFor();

async function move(page, act) {
  const match = await moved(page, act);
  await told(page, match);
  return match;
}

async function start(page, game) {
  const [response] = await Promise.all([
    page.waitForResponse("**/api/matches"),
    byKeyboard(button(page, `Play ${game}`)),
  ]);
  const match = await response.json();
  await told(page, match);
  return match;
}

async function expectBars(page, fighters) {
  const bars = await page
    .locator(".health")
    .evaluateAll((all) => all.map((bar) => bar.style.getPropertyValue("--share")));
  expect(bars.map(Number)).toEqual(fighters.map(({ hitPoints, maxHitPoints }) => hitPoints / maxHitPoints));
}

async function expectEnd(page, { winner, seats }) {
  await page.locator(".result h2:focus").waitFor();
  expect(await focused(page)).toContain(`${seats[0].name} ${winner === 0 ? "wins" : "loses"}`);
}

describeInBrowser("the adventures", ({ openHall, visit }) => {
  async function arrive(game, name, options) {
    const page = await visit(await openHall(options), `#/play/${game}`);
    await register(page, name);
    return page;
  }

  /** The test supplies the hall's randomness, so it can tell where each chest lies. */
  async function arriveAtIsland(name, options) {
    const bytes = seededBytes(1);
    const drawn = [];
    const randomBytes = (count) => drawn[drawn.push(bytes(count)) - 1];
    const chestIn = ({ commitment, view: { side } }) => {
      const seed = drawn.map((each) => each.toString("hex")).find((each) => commitmentOf(each) === commitment);
      const index = new Dice(seed).roll(side * side).value - 1;
      return { row: Math.floor(index / side), col: index % side };
    };
    return { page: await arrive("treasure-hunt", name, { randomBytes, ...options }), chestIn };
  }

  it("Monster Trials is played to its end by keyboard, and again at the same difficulty", async () => {
    const page = await arrive("monster-trials", LONG_NAME);
    await byKeyboard(page.getByLabel("Beginner"), "ArrowRight");
    await expectAccessible(page);
    let match = await start(page, "Monster Trials");
    expect(match.options).toEqual({ difficulty: "expert" });

    await byKeyboard(page.getByRole("radio").first(), "ArrowRight");
    match = await move(page, () => byKeyboard(button(page, /^Arrow/)));
    expect(match.events[0].move).toEqual({ target: 1, attack: "arrow" });
    expect(await texts(page, ".marks b")).toEqual(match.events.map(({ damage }) => `−${damage}`));
    await expectAccessible(page);
    while (match.status === "playing") {
      expect(await page.getByRole("radio").count()).toBe(match.view.monsters.length);
      match = await move(page, () => byKeyboard(button(page, /^Sword/)));
      await expectBars(page, [...match.view.monsters, match.view.hero]);
    }
    expect(await page.getByText("Slain", { exact: true }).count()).toBe(3 - match.view.monsters.length);
    await expectEnd(page, match);
    await byKeyboard(link(page, "Play again"));
    expect(await page.getByLabel("Expert").isChecked()).toBe(true);
  });

  it("Battle Simulator 3000 is played to its end by keyboard, and says farewell on quitting and on leaving", async () => {
    const page = await arrive("battle-simulator", LONG_NAME);
    let match = await start(page, "Battle Simulator 3000");
    await see(page, /^Initiative Mugwump \d+, Warrior \d+$/);
    const actions = [
      "Meditative Stance Never fails 1d10",
      "Vampiric Fangs 60% to hit 1d8",
      "Razor-Sharp Claws 35% to hit 2d8",
    ];
    for (let turn = 0; match.status === "playing"; turn++) {
      match = await move(page, () => byKeyboard(button(page, new RegExp(actions[Math.min(turn, 2)]))));
      const { mugwump, warrior } = match.view;
      await expectBars(page, [mugwump, warrior]);
      expect((await texts(page, ".vitals"))[1]).toContain(`+${warrior.temporary} temporary`);
      if (turn !== 1) continue;
      expect((await texts(page, ".deeds li"))[0]).toContain(`${match.events[0].rolls[0].value} + 7 against armour 16`);
      await expectAccessible(page);
    }
    await page
      .locator(".felt")
      .getByText(match.events.find(({ type }) => type === "ending").text)
      .waitFor();
    await expectEnd(page, match);
    await byKeyboard(button(page, "Back to the games"));
    await see(page, "Sleep lightly, Guardian.");

    await link(page, "Battle Simulator 3000").click();
    await start(page, "Battle Simulator 3000");
    await button(page, `Leave as ${LONG_NAME}`).click();
    await page.getByRole("dialog").getByRole("button", { name: "Leave", exact: true }).click();
    await page.locator(".result").getByText("Sleep lightly, Guardian.").waitFor();
    expect(await page.locator(".deeds").isVisible()).toBe(false);
  });

  it("Damage Duel is played to its end by keyboard alone, and can be replayed", async () => {
    const page = await arrive("damage-duel", LONG_NAME);
    let match = await start(page, "Damage Duel");
    match = await move(page, () => byKeyboard(button(page, /^dagger/i)));
    expect(await button(page, /^dagger weapon 5 used/i).isDisabled()).toBe(true);
    await expectAccessible(page);
    while (match.status === "playing") {
      // The spent weapon hands the focus to the next one.
      expect(await focused(page)).toContain(match.legalMoves[0].weapon);
      match = await move(page, () => page.keyboard.press("Enter"));
      const blows = match.events.filter(({ type }) => type === "blow");
      const terms = blows.flatMap(({ strength, weapon, protection, damage }) => [strength, weapon, protection, damage]);
      expect((await texts(page, ".sum b")).map(Number)).toEqual(terms);
      await expectBars(page, [match.view.hero, match.view.monster]);
    }
    await expectEnd(page, match);
    await byKeyboard(link(page, "Replay, and check the dice"));
    await see(page, "Both fighters have strength 20.");
  });

  it("Treasure Hunt is won by keyboard on the hard map, then lost by click, and keeps its score and record", async () => {
    const { page, chestIn } = await arriveAtIsland(LONG_NAME);
    await byKeyboard(page.getByLabel("With clues"), "ArrowRight");
    await byKeyboard(page.getByLabel("Easy"), "ArrowLeft");
    let match = await start(page, "Treasure Hunt");
    const chest = chestIn(match);

    await byKeyboard(square(page, { row: 0, col: 0 }), "ArrowUp");
    for (const key of ["End", "ArrowRight", "ArrowDown", "ArrowDown", "ArrowLeft", "ArrowUp"])
      await page.keyboard.press(key);
    await move(page, () => page.keyboard.press("Space"));
    expect(await focused(page)).toBe("Row 1, column 7: dug");
    await moved(page, () => page.keyboard.press("Enter"));
    await see(page, "Row 1, column 7 is already dug.");
    await see(page, "12 of 13");
    expect(await page.locator("[role=grid] [tabindex='0']").count()).toBe(1);
    await expectAccessible(page);

    const keys = ["Control+Home", ...Array(chest.row).fill("ArrowDown"), ...Array(chest.col).fill("ArrowRight")];
    for (const key of keys) await page.keyboard.press(key);
    match = await move(page, () => page.keyboard.press("Enter"));
    const time = `${((Date.parse(match.endedAt) - Date.parse(match.startedAt)) / 1000).toFixed(2)} s`;
    await expectEnd(page, { ...match, winner: 0 });
    await link(page, `A new record on hard ${time}`).waitFor();
    expect(await page.getByRole("timer").textContent()).toBe(time);
    const { y } = await page.locator(".treasure-map tbody").boundingBox();
    expect(y, "the result pushes the revealed map off the screen").toBeGreaterThanOrEqual(0);
    await expectAccessible(page);

    await link(page, "Play again").click();
    await page.getByLabel("Easy").check();
    match = await start(page, "Treasure Hunt");
    const { row, col } = chestIn(match);
    for (const cell of match.legalMoves.filter((each) => each.row !== row).slice(0, 4)) {
      match = await move(page, () => square(page, cell).click());
    }
    await expectEnd(page, { ...match, winner: null });
    expect(await texts(page, ".treasure-map b")).toEqual([...match.view.map.join("").replaceAll(".", "")]);
    await page.getByRole("img", { name: `Row ${row}, column ${col}: the treasure` }).waitFor();
    await page.locator(".felt").getByText(`The treasure was at row ${row}, column ${col}.`).waitFor();
    await link(page, "Total score 108").click();
    await page.getByRole("row", { name: `1 ${LONG_NAME} you 108` }).waitFor();
  });

  it("Treasure Hunt gives clues unless asked not to, each with a shape and a word", async () => {
    const { page, chestIn } = await arriveAtIsland("Ada");
    await page.getByLabel("Hard").check();
    const chest = chestIn(await start(page, "Treasure Hunt"));
    const inwards = (from, steps) => (from < 4 ? from + steps : from - steps);
    for (const [steps, clue] of [
      [3, "cold"],
      [1, "warm"],
      [0, "hot"],
    ]) {
      const cell = { row: inwards(chest.row, steps), col: inwards(chest.col, steps || 1) };
      await move(page, () => square(page, cell).click());
      await button(page, `Row ${cell.row}, column ${cell.col}: ${clue}`).waitFor();
    }
    const shapes = await page
      .locator(".treasure-map .clue path")
      .evaluateAll((paths) => paths.map((path) => path.outerHTML));
    expect(new Set(shapes).size).toBe(3);
    await expectAccessible(page);
    await move(page, () => square(page, chest).click());
    await link(page, "Total score 27").click();
    await page.getByRole("row", { name: "1 Ada you 27" }).waitFor();
  });

  it("Treasure Hunt has a rival, and a countdown whose missed dig forfeits the record", async () => {
    let late = 0;
    const { page, chestIn } = await arriveAtIsland(LONG_NAME, { now: () => Date.now() + late });
    await page.getByLabel("Pure luck").check();
    await page.getByLabel("Hard").check();
    await page.getByLabel("Race a rival").check();
    await page.getByLabel("Countdown").selectOption("600");
    const chest = chestIn(await start(page, "Treasure Hunt"));
    await page.locator(".countdown").waitFor();
    // Each answer would set the page's clock right again.
    await page.route("**/api/**", (route) => route.abort());
    await page.evaluate(() => {
      const { now } = Date;
      Date.now = () => now() + 250_000;
    });
    await page
      .getByRole("timer")
      .getByText(/^2\d\d s$/)
      .waitFor();

    late = 600_000;
    await page.unroute("**/api/**");
    await page.reload();
    await see(page, "12 of 13");
    expect(await button(page, /dug by the rival$/).count()).toBe(1);
    await expectAccessible(page);
    await move(page, () => square(page, chest).click());
    await link(page, "Total score 108").waitFor();
    await see(page, "The house dug for you, so this time sets no record.");
    await link(page, "Your record on hard None yet").waitFor();
  });

  it("the damage calculator shows its working and heat map, names bad input, and keeps its numbers in the link", async () => {
    const page = await visit(await openHall(), "#/play/damage-duel");
    await byKeyboard(link(page, "Try the damage calculator"));
    await see(page, "35 is not negative, so the damage is 35.");
    await page.getByLabel("Protection", { exact: true }).fill("98");
    await byKeyboard(page.getByLabel("Protection slider"), "ArrowRight");
    await page.reload();
    await see(page, "Take away protection: 90 − 99 = −9.");
    expect((await texts(page, ".heat tbody tr:last-child td")).join(" ")).toBe("0 11 22 33 44 55 66 77 88 99");

    // No protection gives the darkest squares.
    await page.goto(page.url().replace("protection=99", "protection=0"));
    await see(page, "so the damage is 90.");
    expect(await texts(page, ".heat [aria-current]")).toEqual(["88"]);
    await expectAccessible(page);
    const faults = { 1.5: "a fraction", 100: "too large", "-1": "negative", ten: "not a number", "": "blank" };
    for (const [typed, fault] of Object.entries(faults)) {
      await page.getByLabel("Weapon", { exact: true }).fill(typed);
      await see(page, `The weapon is ${fault}. Give a whole number from 0 to 99.`);
    }
    expect(await page.locator(".sum, .heat").count()).toBe(0);
    await expectAccessible(page);
  });
});
