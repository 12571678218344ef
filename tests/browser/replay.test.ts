import { expect, it } from "vitest";
import { ok } from "../support/hall.ts";
import { button, describeInBrowser, expectAccessible, link, see } from "./support.ts";
import { apiOf, goTo, outsider } from "./table.ts";

const NAMES = ["Maximiliana Wolfenberger", "Maximiliana Wolfenbüttel"];

/** The text of everything that is cut short, or runs out of its box. */
const cutText = (page) =>
  page.locator(".pig, .pig-controls, .review").evaluateAll((areas) =>
    areas
      .flatMap((area) => [...area.querySelectorAll("bdi, p, small, th, li, label")])
      // An unseen radio button lies over its label's border, and so two pixels outside.
      .filter((each) => each.clientWidth && each.scrollWidth > each.clientWidth + 2)
      .map(({ textContent }) => textContent),
  );

describeInBrowser("a replay", ({ openHall, visit }) => {
  it("counts only moves, steps by the arrow keys, and opens a review's link at its move and its player", async () => {
    let ahead = 0;
    const hall = await openHall({ now: () => Date.now() + ahead });
    const players = [await outsider(hall, NAMES[0]), await outsider(hall, NAMES[1])];
    const table = await ok(players[0].create({ game: "pig", seats: 2, options: { goal: 50 }, secondsPerMove: 60 }));
    const { id } = await ok(players[1].join(table));
    ahead = 61_000;
    const read = () => ok(apiOf(hall)(`GET /api/matches/${id}?after=0`));
    let match = await read();
    while (match.status === "playing") {
      match = await ok(players[match.turn].move(match, { action: match.view.turnPoints >= 12 ? "hold" : "roll" }));
    }
    const { events } = await read();
    const moves = events.filter(({ by }) => by);
    expect(events.filter(({ type }) => type === "timeout")).toHaveLength(1);

    const page = await visit(hall, `#/replay/${id}`);
    const atMove = (move) => see(page, `Move ${move} of ${moves.length}`);
    await atMove(0);
    for (const key of ["ArrowLeft", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
    await atMove(1);
    await see(page.locator(".story ol"), "Time is up");
    await see(page.locator(".story ol"), "played by the house");
    await page.getByRole("slider").press("ArrowRight");
    await atMove(2);
    await button(page, "Next").press("ArrowRight");
    await atMove(3);

    const heights = new Set();
    for (let move = 3; move <= moves.length; move++) {
      await atMove(move);
      heights.add((await page.locator(".pig").boundingBox()).height);
      await page.keyboard.press("ArrowRight");
    }
    expect(heights.size, "names that wrap do not move what is below the board").toBe(1);
    await page.keyboard.press("ArrowLeft");

    await page.getByRole("radio", { name: NAMES[0] }).press("ArrowRight");
    await page.reload();
    await atMove(moves.length - 1);
    const second = page.getByRole("radio", { name: NAMES[1] });
    expect(await second.isChecked()).toBe(true);
    const cost = link(page, /^Move \d/).first();
    const move = Number((await cost.textContent()).split(" ")[1]);
    for (const _ of ["first", "again"]) {
      await cost.click();
      await atMove(move);
      await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
    }
    expect(await second.isChecked()).toBe(true);
    expect(moves[move - 1]).toMatchObject({ seat: 1, type: "hold" });
    await see(page.locator(".pig-stage"), `${NAMES[1]} banks ${moves[move - 1].points}.`);
    await page.getByText("The chart as a table").click();
    expect(await cutText(page)).toEqual([]);
    await expectAccessible(page);
    await button(page, "Check the dice").click();
    await see(page, "The dice check out.");

    const left = await ok(players[0].create({ game: "damage-duel" }));
    await ok(players[0].move(left));
    await ok(players[0].leave(left));
    await goTo(page, `#/replay/${left.id}`);
    await see(page, "Move 0 of 1");
    await link(page, "After move 1").click();
    await see(page, "The end, after 1 move");
    await see(page.locator(".story ol"), "leaves the match");
  });
});
