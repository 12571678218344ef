import { expect, it } from "vitest";
import { checkRemoteMatch } from "../../infra/cli/verify.ts";
import { GAMES } from "../support/games.ts";
import { HOUR, ok } from "../support/hall.ts";
import { withRoom } from "../support/rooms.ts";
import { button, describeInBrowser, expectAccessible, link, see } from "./support.ts";
import { apiOf, cellsOf, confirm, fakeClock, goTo, matchIdOf, storageWith } from "./table.ts";
import { expectWholeNames } from "./whole-names.ts";

const NAMES = ["Maximiliana Wolfenberger", "Maximiliana Wolfenbüttel"];
/** Eleven at night on 1 January in Tokyo. */
const EVENING = Date.parse("2030-01-01T14:00:00Z");

describeInBrowser("the daily", ({ openHall, visit }) => {
  /** A room in Tokyo, whose first player is on a phone. Its clock and the hall's move together. */
  async function arrive(playersHere = 1) {
    let ahead = EVENING - Date.now();
    const now = () => Date.now() + ahead;
    const hall = await openHall({ now });
    const call = apiOf(hall);
    const { store } = hall;
    const settings = { rules: { timeZone: "Asia/Tokyo" } };
    const { room } = await withRoom({ options: { store, games: GAMES, now }, store, call }, settings);
    const players = await room.enrol(...NAMES);
    const prepare = async (page) => {
      await fakeClock(page);
      await page.clock.setSystemTime(now());
      // The page sets its clock by this header, which Node fills in with the real time.
      await page.route(/\/api\/.*(matches|contests)/, async (route) => {
        const response = await route.fetch().catch(() => undefined);
        const headers = { ...response?.headers(), date: new Date(now()).toUTCString() };
        await (response ? route.fulfill({ response, headers }) : route.abort()).catch(() => {});
      });
    };
    const accounts = players
      .slice(0, playersHere)
      .map(({ name, token }) => ({ name, token, room: room.id, savedAs: "key" }));
    const storageState = storageWith(hall, { accounts, room: room.id });
    const page = await visit(hall, "#/", { prepare, storageState, permissions: ["clipboard-read", "clipboard-write"] });
    await see(page, "One go at Yacht each day.");

    const dailyOf = ({ token }) => ok(call("POST /api/daily", { token }));
    /** Rolls once a turn, and fills the boxes from the top, or with `end` -1 from the bottom. */
    async function finish(player, end = 0) {
      let match = await dailyOf(player);
      while (match.status === "playing")
        match = await ok(player.move(match, match.legalMoves.filter(({ box }) => box).at(end)));
      return match.scores[0];
    }
    function wait(hours) {
      ahead += hours * HOUR;
      return page.clock.fastForward(hours * HOUR);
    }
    return { hall, page, players, finish, wait };
  }

  it("is played on two days, with midnight noticed in between", async () => {
    const { hall, page, players, finish, wait } = await arrive();
    const place = page.locator(".daily-place");
    expect(
      await place.evaluate((each) => each.offsetHeight - Number.parseFloat(getComputedStyle(each).minHeight)),
    ).toBe(0);
    await expectAccessible(page);
    expect(await button(page, "Play now").count()).toBe(0);
    await link(page, "See how to play").click();
    await see(page, "roll five dice up to three times");
    await expectAccessible(page);
    await button(page, "Play now").click();
    await button(page, /^Roll/).click();
    await see(page, "2 rolls left");
    expect(await page.getByText(/hints/i).count()).toBe(0);
    const id = matchIdOf(page);
    await goTo(page, "#/");
    await button(page, "Continue").click();
    await see(page, "2 rolls left");

    const score = await finish(players[0]);
    await page.reload();
    await see(page, "Once the day is over, come back");
    await expectAccessible(page);
    await goTo(page, `#/replay/${id}`);
    await see(page, "A daily's seed is secret until its day is over.");
    const verify = () => checkRemoteMatch(GAMES, new URL(hall.url), { id, token: players[0].token });
    await expect(verify()).rejects.toThrow("Its seed is secret until that day is over");
    await goTo(page, "#/me");
    await see(page, "Daily Yacht");
    await goTo(page, "#/");
    await see(page, `You scored ${score}. Streak: 1 day.`);
    await link(page, "See your result").click();
    await see(page, "Today's leaderboard");
    const rivals = await finish(players[1], -1);
    await see(page, NAMES[1]);
    const rank = rivals > score ? 2 : 1;
    expect(await cellsOf(page.getByRole("table"))).toContainEqual([`${rank}`, `${NAMES[0]} you`, `${score}`]);
    await button(page, "Copy").click();
    await see(page, "Copied.");
    expect((await page.evaluate(() => navigator.clipboard.readText())).split("\n")).toEqual([
      "Daily Yacht, 1 January 2030",
      `${score} points, place ${rank} so far`,
      "Streak: 1 day",
    ]);
    await expectAccessible(page);
    await expectWholeNames(page, "the daily");

    await wait(1);
    await see(page, "Keep your streak of 1 day.");
    await see(page, "Nobody has finished yet.");
    await see(page, /Best play would have scored \d+ with these dice/);
    await expectAccessible(page);
    await link(page, "Day before").click();
    await see(page, NAMES[1]);
    await link(page, "See the review").click();
    await page.locator(".review").getByText(/luck/i).first().waitFor();
    await link(page, "Replay, and check the dice").click();
    await button(page, "Check the dice").click();
    await see(page, "The dice check out.");
    expect((await verify()).map(({ passed }) => passed)).toEqual([true, true, true]);

    await goTo(page, "#/");
    await see(page, `You scored ${await finish(players[0])}. Streak: 2 days.`);
    await wait(24);
    await see(page, "Keep your streak of 2 days.");
    await wait(24);
    await see(page, "One go at Yacht each day.");
  });

  it("gives each player at a shared screen their own go", async () => {
    const { page, players, finish } = await arrive(2);
    const score = await finish(players[0]);
    await goTo(page, "#/daily");
    await see(page, `You scored ${score}.`);
    await page.getByLabel("Player").selectOption(NAMES[1]);
    await button(page, "Play now").click();
    await button(page, /^Roll.*Wolfenbüttel/).click();
    await see(page, "2 rolls left");
  });

  it("warns before it is left, and is finished by the house at midnight", async () => {
    const { page, wait } = await arrive();
    await goTo(page, "#/daily?day=banana");
    await button(page, "Play now").click();
    await button(page, /^Leave/).click();
    await see(page, "There is no second go today.");
    await confirm(page, "Leave");
    await see(page, "It is not ranked.");
    await see(page, "Unfinished, so there is no score.");
    await wait(1);
    await see(page, "Best play would have scored");

    await link(page, "Back to the games").click();
    await button(page, "Play now").click();
    await button(page, /^Roll/).waitFor();
    await wait(24);
    const ending = await page.getByRole("heading", { name: "The house finished this daily" }).textContent();
    await see(page, `Best play would have scored ${/\d+/.exec(ending)[0]} with`);
  });
});
