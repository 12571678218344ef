import { expect, it } from "vitest";
import { loadGames } from "../../infra/games/load.ts";
import { bestOf } from "../../shared/coach/consult.ts";
import { advise } from "../../shared/coach/index.ts";
import { chanceInPercent } from "../../shared/coach/measures.ts";
import { button, describeInBrowser, expectAccessible, link, moved, register, see } from "./support.ts";
import { cellsOf, goTo, matchOn } from "./table.ts";

async function start(page, id, name) {
  await goTo(page, `#/play/${id}`);
  await button(page, `Play ${name}`).click();
  await button(page, "Show hints").waitFor();
}

async function expectHint(page, control, { chance }) {
  await button(page, control).getByText(chanceInPercent(chance)).waitFor();
}

describeInBrowser("the coach", ({ openHall, visit, takeErrors }) => {
  it("hints on the buttons when asked, even after a reload, and reviews a lost duel there and in the replay", async () => {
    // A seed on which the weakest weapon first loses.
    const hall = await openHall({ seed: 2 });
    const page = await visit(hall, "#/play/damage-duel");
    await register(page, "Ada");
    await start(page, "damage-duel", "Damage Duel");
    expect([page.workers().length, await page.locator(".chance").count()]).toEqual([0, 0]);
    await button(page, "Show hints").click();
    await page.reload();

    let match = await matchOn(hall, page);
    const opening = bestOf(advise(match)).chance;
    const costs = [];
    while (match.status === "playing") {
      const advice = advise(match);
      for (const each of advice) await expectHint(page, new RegExp(`^${each.move.weapon}`), each);
      if (advice.length === 4) await expectAccessible(page);
      costs.push(bestOf(advice).chance - advice[0].chance);
      match = await moved(page, () => button(page, new RegExp(`^${advice[0].move.weapon}`)).click());
    }
    expect(match.winner).toBeNull();

    const split = page.getByRole("table", { name: "How the result came about" });
    await split.waitFor();
    const figures = (await cellsOf(split)).map(([, figure]) => Math.round(parseFloat(figure.replace("−", "-")) * 10));
    const lost = Math.round(costs.reduce((sum, cost) => sum + cost) * 1000);
    expect(figures).toEqual([Math.round(opening * 1000), -lost, lost - Math.round(opening * 1000), 0]);
    await page.getByText("The chart as a table").click();
    expect(await page.locator(".steps tbody tr").count()).toBe(costs.length);
    await expectAccessible(page);

    const worst = costs.indexOf(Math.max(...costs));
    await link(page, `Move ${worst + 1}`).click();
    await see(page, `Move ${worst + 1} of ${costs.length}`);
    await see(page, `cost ${chanceInPercent(costs[worst])}`);
  });

  it("hints in the other games, and in one from outside, and a failed worker holds up no move", async () => {
    const games = loadGames(["monster-trials", "battle-simulator", "pig", "tests/fixtures/games/guess"]);
    const hall = await openHall({ games });
    const page = await visit(hall, "#/play/pig");
    await register(page, "Ada");
    for (const [id, name, control] of [
      ["monster-trials", "Monster Trials", /^Sword/],
      ["battle-simulator", "Battle Simulator 3000", /^Razor/],
      ["pig", "Pig", /^Roll/],
    ]) {
      await start(page, id, name);
      await button(page, "Show hints").click();
      const match = await matchOn(hall, page);
      await expectHint(page, control, advise(match)[0]);
      await button(page, /^Leave/).click();
      await button(page.getByRole("dialog"), /^Leave/).click();
      await see(page, "You did not play to the end");
    }

    await page
      .context()
      .route("**/guess-solver-*", (route) => route.fulfill({ contentType: "text/javascript", body: "(" }), {
        times: 1,
      });
    await start(page, "guess", "Guess");
    await button(page, "Show hints").click();
    await see(page, "The coach did not answer.");
    takeErrors();
    await moved(page, () => button(page, "wait").click());
    await expectHint(page, /^low/, { chance: 1 / 3 });
    await button(page, /^low/).click();
    await see(page, "High was better: it wins 66.7% of the time, and this move wins 33.3%.");
  });
});
