import { expect, it } from "vitest";
import { ok } from "../support/hall.ts";
import { button, describeInBrowser, link, moved, register, see } from "./support.ts";
import { apiOf, cellsOf, goTo, matchOn, outsider, throwToTheEnd } from "./table.ts";

const otherThan = (hex) => hex.replace(/^./, (digit) => (digit === "0" ? "1" : "0"));
const firstThrow = ({ events }) => events.find(({ type }) => type === "throw");

describeInBrowser("boards, records and replays", ({ openHall, visit }) => {
  it("the leaderboard pages, finds me, changes board, and survives back, forward and refresh", async () => {
    let time = 0;
    const hall = await openHall({ now: () => Date.now() + time++ });
    for (let each = 0; each < 30; each++) await outsider(hall, `Player ${"ABCDEF"[each % 6]}${"abcde"[each % 5]}`);
    const page = await visit(hall);
    await register(page, "Ada");
    const expectRanks = (first, last) =>
      expect
        .poll(
          async () =>
            (await page.locator("[data-rank]").allTextContents()).filter((_, at, all) => !at || at === all.length - 1),
          { timeout: 30_000 },
        )
        .toEqual([String(first), String(last)]);
    await expectRanks(1, 5);
    await link(page, "See all leaderboards").click();
    await expectRanks(1, 25);
    await link(page, "Next").click();
    await expectRanks(26, 31);
    await page.goBack();
    await expectRanks(1, 25);
    await page.goForward();
    await link(page, "Previous").click();
    await link(page, "Find me").click();
    await page.reload();
    await expectRanks(7, 31);
    expect(await page.locator(".own th").allTextContents()).toEqual(["Ada you"]);
    await link(page, "Previous").click();
    await expectRanks(1, 25);
    await page.getByLabel("Ranked by").selectOption({ label: "Treasure Hunt: time, hard" });
    await see(page, "Nobody is on this leaderboard yet.");
    const { games } = await ok(apiOf(hall)("GET /api/games"));
    expect(await page.getByRole("option").count()).toBe(["chips", ...games.flatMap(({ boards }) => boards)].length);
  });

  it("a player's page has rank, record, chart and history, and leads to a replay that can be stepped", async () => {
    const hall = await openHall();
    const page = await visit(hall, "#/play/maxi");
    await register(page, "Ada");
    await button(page, "Play Maxi").click();
    await button(page, /^Throw/).focus();
    await throwToTheEnd(page);
    const match = await matchOn(hall, page);
    const won = match.winner === 0;

    await page.locator(".purse").click();
    await link(page, "Place 1 on the leaderboard").waitFor();
    await see(page, `Chips went from 100 to ${won ? 110 : 90}`);
    expect(await cellsOf(page.getByRole("table"))).toContainEqual(["Maxi", "1", won ? "1" : "0"]);
    await link(page, "Replay").click();
    await see(page, "The highest throw wins.");
    await button(page, "Next").click();
    await page.reload();
    await see(page, `Ada throws ${firstThrow(match).total}.`);
    await button(page, "End").click();
    await see(page, match.events.at(-1).text);
    await button(page, "Check the dice").click();
    await see(page, "The dice check out.");
    await see(page, "The seed matches the commitment seen before the end.");
  });

  it("a record outlives a failed leaderboard, offers no replay of an open match, and keeps its place", async () => {
    const hall = await openHall();
    const [ada, bea] = [await outsider(hall, "Ada"), await outsider(hall, "Bea")];
    for (let each = 0; each < 27; each++) await ok(ada.leave(await ok(ada.create({ game: "treasure-hunt" }))));
    const table = await ok(bea.create({ game: "pig", seats: 2 }));
    await ok(ada.leave(await ok(ada.join(table))));
    const page = await visit(hall, "#/players");
    await page.getByLabel("Key", { exact: true }).fill(ada.token);
    await page.keyboard.press("Enter");
    await page.route("**/api/leaderboard?*", (route) => route.fulfill({ status: 404, json: {} }));
    await page.locator(".purse").click();
    await see(page, "Not loaded");
    await link(page, "Still on").waitFor();

    await button(page, "Show older matches").click();
    await link(page, "Replay").nth(26).click();
    await see(page, "Stopwatch –");
    await page.goBack();
    const isInView = (element) =>
      element === document.activeElement && element.getBoundingClientRect().bottom < innerHeight;
    await expect.poll(() => link(page, "Replay").nth(26).evaluate(isInView), { timeout: 30_000 }).toBe(true);
  });

  it("a taken name offers another in one tap, and the story keeps right-to-left names in seat order", async () => {
    const hall = await openHall();
    const [host, ...guests] = [
      await outsider(hall, "נועה"),
      await outsider(hall, "أحمد"),
      await outsider(hall, "יוסי"),
    ];
    const table = await ok(host.create({ game: "maxi", seats: 3, bid: 1 }));
    for (const guest of guests) await ok(guest.join(table, 1));
    const page = await visit(hall);
    await page.getByLabel("Your name").fill("נועה");
    await page.keyboard.press("Enter");
    await button(page, "Join as נועה ב.").click();
    await page.locator(".purse").waitFor();

    await goTo(page, `#/match/${table.id}`);
    const names = page.locator(".story li").last().locator("bdi[translate=no]");
    await names.first().waitFor();
    const places = await names.evaluateAll((all) => all.slice(0, 3).map((name) => name.getBoundingClientRect().x));
    expect(places).toHaveLength(3);
    expect(places).toEqual([...places].sort((one, other) => one - other));
  });

  it("the check fails on one altered roll, move or seed, and on a commitment that was swapped", async () => {
    const hall = await openHall();
    const page = await visit(hall, "#/play/odd-or-even");
    await register(page, "Ada");
    await button(page, "Play Odd-or-Even").click();
    await moved(page, () => button(page, /^Call odd/).click());
    const honest = await matchOn(hall, page);

    // A whole other match under the same id is sound in itself. Only the browser's memory can tell.
    const bea = await outsider(hall, "Bea");
    const other = await ok(bea.move(await ok(bea.create({ game: "odd-or-even", bid: 1 }))));
    await goTo(page, `#/match/${other.id}`);
    const swapped = { ...(await matchOn(hall, page)), id: honest.id };

    const alterations = [
      [
        "Event 2 is not what the seed",
        (match) => Object.assign(firstThrow(match).rolls[0], { value: (firstThrow(match).rolls[0].value % 6) + 1 }),
      ],
      ["Event 2 is not what the seed", (match) => Object.assign(firstThrow(match).move, { strength: 3 })],
      ["The seed does not match the commitment.", (match) => Object.assign(match, { seed: otherThan(match.seed) })],
      ["The seed does not match the commitment seen earlier.", (match) => Object.assign(match, swapped)],
    ];
    for (const [finding, alter] of alterations) {
      const json = structuredClone(honest);
      alter(json);
      await page.route(`**/api/matches/${honest.id}?*`, (route) => route.fulfill({ json }));
      await goTo(page, `#/replay/${honest.id}`);
      await button(page, "Check the dice").click();
      expect(await page.getByRole("status").filter({ hasText: "This match fails the check." }).textContent()).toContain(
        finding,
      );
      await goTo(page, "#/nowhere");
      await see(page, "This link does not work");
    }
  });
});
