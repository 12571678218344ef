import { expect, it } from "vitest";
import { loadGames } from "../../infra/games/load.ts";
import { ok } from "../support/hall.ts";
import { button, describeInBrowser, expectAccessible, link, moved, register, see } from "./support.ts";
import { apiOf, blockSockets, outsider, requestsTo, setHidden, storageWith, storedIn } from "./table.ts";

const games = loadGames(["tests/fixtures/games/secret-numbers.ts"]);

/** The game's secret numbers that are anywhere in the board's part of the document. */
const numbersOn = async (page) => [...new Set((await page.locator(".match").innerHTML()).match(/\b[789][01]\d\d\b/g))];
const expectNumbers = (page, numbers) => expect.poll(() => numbersOn(page)).toEqual(numbers.map(String));
const lay = (page) => moved(page, () => button(page, /^lay/).first().click());

describeInBrowser("hidden hands", ({ openHall, visit }) => {
  /** Ann's table, at which the others have sat down. */
  async function openTable(seats, ...others) {
    const hall = await openHall({ games: await games });
    const players = await Promise.all(["Ann", ...others].map((name) => outsider(hall, name)));
    const match = await ok(players[0].create({ game: "secret-numbers", seats, secondsPerMove: 0 }));
    for (const player of players.slice(1)) await ok(player.join(match));
    const read = ({ token }) => ok(apiOf(hall)(`GET /api/matches/${match.id}`, { token }));
    const open = (holders, sat = [], options = {}) => {
      const accounts = holders.map(({ name, token }) => ({ name, token }));
      const seated = sat.map(({ name }) => ({ id: match.id, name }));
      return visit(hall, `#/match/${match.id}`, { storageState: storageWith(hall, { accounts, seated }), ...options });
    };
    const handOf = async (player) => (await read(player)).seatView;
    return { hall, match, players, open, handOf, move: async (player) => ok(player.move(await read(player))) };
  }

  it("a watcher who sits down gets their hand with no read a move, and sees every hand at the end", async () => {
    const { hall, players, open, handOf, move } = await openTable(2);
    const [ann] = players;
    const page = await open([]);
    await register(page, "Bob");
    await button(page, /^Take a seat/).click();
    await see(page, "Bob's hand");
    const bob = JSON.parse(await page.evaluate(() => localStorage["dice-hall.accounts"]))[0];
    const dealt = await handOf(bob);
    const watcher = await visit(hall, new URL(page.url()).hash);
    await move(ann);
    await button(page, /^lay/).first().waitFor();
    await expectNumbers(page, dealt);
    await see(watcher, "Ann lays a number face down.");
    await expectNumbers(watcher, []);
    expect(await storedIn(page)).not.toMatch(new RegExp(`\\b(${dealt.join("|")})\\b`));

    const reads = requestsTo(page, /^GET \/api\/matches\/\w+$/);
    await lay(page);
    await move(ann);
    await button(page, /^lay/).first().waitFor();
    expect(reads.filter((read) => !read.headers()["if-none-match"])).toEqual([]);

    await page.reload();
    await expectNumbers(page, dealt.slice(1));
    const { scores } = await lay(page);
    await see(watcher, "Ann's hand");
    await see(watcher, "Bob's hand");
    for (const score of scores) await see(watcher.locator(".result"), String(score));
    await link(watcher, /^Replay/).click();
    for (const number of dealt) await see(watcher, String(number));
  });

  it("a shared screen holds no hand and no move until a player asks, and covers them again", async () => {
    const { players, open, handOf } = await openTable(2, "Bob");
    const [ann, bob] = players;
    const page = await open(players);
    await button(page, "Show Ann's hand").waitFor();
    await expectNumbers(page, []);
    await expectAccessible(page);
    for (const cover of [
      () => button(page, "Cover Ann's hand").click(),
      () => setHidden(page, true),
      () => lay(page),
    ]) {
      await button(page, "Show Ann's hand").click();
      await expectNumbers(page, await handOf(ann));
      await cover();
      await expectNumbers(page, []);
      await setHidden(page, false);
    }

    await page.getByText("Another hand").click();
    await button(page, "Show Ann's hand").click();
    await expectNumbers(page, await handOf(ann));
    expect(await button(page, /^lay/).count()).toBe(0);
    await page.reload();
    await button(page, "Show Bob's hand").click();
    await expectNumbers(page, await handOf(bob));
    await expectAccessible(page);
    await lay(page);
    // The keyboard is left where the next player needs it.
    await expect.poll(() => page.evaluate(() => document.activeElement.textContent)).toBe("Show Ann's hand");
  });

  it("a hand stays covered when the other player at the screen leaves", async () => {
    const { match, players, open } = await openTable(3, "Bob", "Cy");
    const [ann, bob] = players;
    const page = await open([ann, bob], [ann, bob]);
    await button(page, "Show Ann's hand").click();
    await button(page, /^lay/).first().waitFor();
    await ok(ann.leave(match));
    await button(page, "Show Bob's hand").waitFor();
    await expectNumbers(page, []);
  });

  it("a hand that cannot be read shows once the hall answers, and goes when its player signs out", async () => {
    const { players, open, handOf } = await openTable(2, "Bob");
    const [ann, bob] = players;
    const page = await open(players, players);
    await page.getByText("Another hand").click();
    await page.route("**/api/**", (route) => route.abort());
    await button(page, "Show Bob's hand").click();
    await see(page, "Your hand will show when the hall answers.");
    await page.unroute("**/api/**");
    await expectNumbers(page, await handOf(bob));

    const otherTab = await page.context().newPage();
    await otherTab.goto(new URL("#/players", page.url()).href);
    const kept = JSON.stringify([{ name: ann.name, token: ann.token }]);
    await otherTab.evaluate((accounts) => localStorage.setItem("dice-hall.accounts", accounts), kept);
    await button(page, "Show Ann's hand").waitFor();
    await expectNumbers(page, []);
  });

  it("a device with both keys and no pushes shows only the hand of the player who sat down at it", async () => {
    const { players, open, handOf, move } = await openTable(2, "Bob");
    const [ann, bob] = players;
    // Ann is the current player, so the page reads with her key.
    const page = await open(players, [bob], { prepare: blockSockets });
    await see(page, "Ann is playing on another device");
    await expectNumbers(page, await handOf(bob));
    await move(ann);
    await lay(page);
    await expectNumbers(page, await handOf(bob));

    await page.getByText("Ann is playing on another device").click();
    await button(page, "Share this screen").click();
    await expectNumbers(page, []);
    await button(page, "Show Ann's hand").click();
    await expectNumbers(page, await handOf(ann));
  });

  it("while the house's moves are shown one by one, the board has the hand of the moment shown", async () => {
    const { match, players, open } = await openTable(3);
    const [ann] = players;
    await ok(ann.seatHouse(match));
    const page = await open([ann]);
    await button(page, /^lay/).first().waitFor();
    await page.evaluate(() => {
      const board = document.querySelector(".plain");
      window.sizes = {};
      const note = () => {
        const hands = [...board.querySelectorAll(".hand")];
        window.sizes[board.querySelector("dd").textContent] = hands.map((hand) => hand.querySelectorAll("li").length);
      };
      new MutationObserver(note).observe(board, { subtree: true, childList: true, characterData: true });
    });
    // The house plays the whole match in one reply.
    await ok(ann.autoplay(match));
    await page.locator(".result").waitFor();
    expect(await page.evaluate(() => window.sizes)).toMatchObject({ 1: [2], 2: [2], 3: [2], 4: [1], 6: [1, 1, 1] });
  });
});
