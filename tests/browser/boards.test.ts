import { expect, it } from "vitest";
import { loadGames } from "../../infra/games/load.ts";
import { button, describeInBrowser, expectAccessible, link, moved, register, see } from "./support.ts";
import { fakeClock, goTo, matchIdOf, matchOn } from "./table.ts";

const OWN_GAMES = ["tests/fixtures/games/high-roll.ts", "tests/fixtures/games/fragile"];

describeInBrowser("boards", ({ openHall, visit, takeErrors }) => {
  it("Pig is played through on two devices, by keyboard and by its buttons", async () => {
    // A seed that makes a short match, with points both banked and lost.
    const hall = await openHall({ seed: 249 });
    const ada = await visit(hall, "#/play/pig");
    await register(ada, "Ada");
    await ada.getByLabel("Friends by link").check();
    await ada.getByLabel("50 points").check();
    await button(ada, "Open the table").click();
    await see(ada, "Waiting for 1 more player");
    const bea = await visit(hall, `#/match/${matchIdOf(ada)}`);
    await register(bea, "Bea");
    await button(bea, /^Take a seat/).click();
    await see(bea, "goes first.");

    const fates = new Set();
    let match = await matchOn(hall, ada);
    while (match.status === "playing") {
      const page = [ada, bea][match.turn];
      const { turnPoints, banked } = match.view;
      await button(page, turnPoints ? `Roll risks ${turnPoints} points` : /^Roll for/).waitFor();
      const holds = turnPoints >= 20;
      const hold = button(page, `Hold for a total of ${banked[match.turn] + turnPoints}`);
      const press = () => page.keyboard.press(holds ? "h" : "r");
      const click = () => (holds ? hold : button(page, /^Roll/)).click();
      match = await moved(page, page === ada ? press : click);
      const [{ face }] = match.events;
      const fate = face === 1 ? "lost" : holds || match.status === "finished" ? "banked" : "at risk";
      const points = holds || face === 1 ? turnPoints : turnPoints + face;
      await page.locator(".pig-stake", { hasText: new RegExp(`^${points} ${fate}$`) }).waitFor();
      if (fate === "lost" && !fates.has(fate)) await expectAccessible(page);
      fates.add(fate);
    }
    expect(fates.size).toBe(3);
    for (const page of [ada, bea]) await see(page, `${match.seats[match.winner].name} wins!`);
    const total = match.view.banked[match.winner] + match.view.turnPoints;
    expect(total).toBeGreaterThan(50);
    await see(ada.locator(".pig-stage"), `reaches ${total}!`);
  });

  it("a game with no view is played on the plain board, which also stands in for a view that throws", async () => {
    const page = await visit(await openHall({ games: loadGames(OWN_GAMES) }));
    await register(page, "Ada");
    expect(await page.locator(".shelf h3").allTextContents()).toEqual(["High Roll", "Fragile"]);
    expect(await link(page, "damage calculator").count()).toBe(0);
    await link(page, "High Roll").click();
    await button(page, "Play High Roll").click();
    await button(page, /sides.*8/i).waitFor();
    await expectAccessible(page);
    const { view } = await moved(page, () => button(page, /sides.*8/i).click());
    await link(page, "Replay, and check the dice").waitFor();
    expect(await page.locator(".plain li").allTextContents()).toEqual(view.rolls.map(String));
    await link(page, "Replay, and check the dice").click();
    await button(page, "Check the dice").click();
    await see(page, "The dice check out.");

    await goTo(page, "#/play/fragile");
    await see(page, "Take three steps, or one leap.");
    await button(page, "Play Fragile").click();
    await see(page, "All is well so far.");
    await button(page, "1").click();
    await see(page, "This game's own board could not be shown");
    await page.reload();
    await button(page, "leap").click();
    await see(page, "Ada wins!");
    expect(takeErrors()).toEqual(Array(2).fill(expect.stringContaining("The board broke.")));
  });

  it("Battle Simulator is shown to its end when every countdown runs out, and again after a reload", async () => {
    let ahead = 0;
    const hall = await openHall({ now: () => Date.now() + ahead });
    const page = await visit(hall, "#/play/battle-simulator", { prepare: fakeClock });
    await register(page, "Ada");
    await page.getByLabel("Countdown").selectOption("5");
    await button(page, "Play Battle Simulator 3000").click();
    await page.getByRole("timer").waitFor();
    ahead = 3_600_000;
    await page.clock.fastForward(6000);
    await link(page, "Play again").waitFor();
    const { events } = await matchOn(hall, page);
    expect(events).toContainEqual(expect.objectContaining({ by: "house", action: "claws", hit: true }));
    await page.reload();
    await page.locator(".temple").getByText("was the last").waitFor();
  });
});
