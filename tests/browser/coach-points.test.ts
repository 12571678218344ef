import { expect, it } from "vitest";
import { bestOf } from "../../shared/coach/consult.ts";
import { advise } from "../../shared/coach/index.ts";
import { totalOf } from "../../shared/games/yacht-boxes.ts";
import { ok, playerOf } from "../support/hall.ts";
import { button, describeInBrowser, expectAccessible, link, register, see } from "./support.ts";
import { apiOf, cellsOf, goTo } from "./table.ts";

const tenthsIn = async (table) =>
  (await cellsOf(table)).map(([, figure]) => Math.round(parseFloat(figure.replace("−", "-")) * 10));

describeInBrowser("the coach in points", ({ openHall, visit }) => {
  it("hints at final totals against two house seats, and reviews each seat's score", async () => {
    const hall = await openHall();
    const page = await visit(hall);
    const [response] = await Promise.all([page.waitForResponse("**/api/players"), register(page, "Ada")]);
    const ada = playerOf(apiOf(hall), "Ada", (await response.json()).token);
    let match = await ok(ada.seatHouse(await ok(ada.create({ game: "yacht", seats: 3, secondsPerMove: 600 }))));
    let cost = 0;
    // Ada rolls once a turn, and enters the dice in the last empty box.
    const moveOn = async () => {
      const advice = advise(match);
      cost += bestOf(advice).points - advice.at(-1).points;
      match = await ok(ada.move(match, match.legalMoves.at(-1)));
    };
    while (totalOf(match.view.cards[0]) === 0 || match.view.rolls === 0) await moveOn();

    await goTo(page, `#/match/${match.id}`);
    await button(page, "Show hints").click();
    const advice = advise(match);
    const figure = ({ points }) => (totalOf(match.view.cards[0]) + points).toFixed(1);
    await see(page, `You can expect a final total of ${figure(bestOf(advice))} with`);
    await button(page, /^Roll 5 dice/)
      .getByText(`${figure(advice[0])} expected in all`)
      .waitFor();
    await button(page, /^ones/)
      .getByText(figure(advice.find(({ move }) => move.box === "ones")))
      .waitFor();
    await expectAccessible(page);

    while (match.status === "playing") await moveOn();
    await page.reload();
    const split = page.getByRole("table", { name: "How the result came about" });
    await split.waitFor();
    const [lost, own, house] = [Math.round(cost * 10), match.scores[0] * 10, match.scores[2] * 10];
    expect(await tenthsIn(split)).toEqual([1670, -lost, own - 1670 + lost, own]);
    await expectAccessible(page);

    await page.getByRole("group", { name: "Review of" }).getByRole("radio").last().check();
    await expect.poll(() => tenthsIn(split)).toEqual([1670, 0, house - 1670, house]);
    await page.getByRole("group", { name: "Review of" }).getByRole("radio").first().check();
    const costliest = link(page, /^Move \d+$/).first();
    const move = await costliest.textContent();
    await costliest.click();
    await see(page, `${move} of`);
    await see(page, "Average with best play");
  });
});
