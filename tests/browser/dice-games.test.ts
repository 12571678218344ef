import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { addPlayer, button, byKeyboard, describeInBrowser, link, moved, register, see } from "./support.ts";
import { apiOf, cellsOf, confirm, goTo, matchOn, requestsTo, throwToTheEnd } from "./table.ts";

describeInBrowser("the dice games", ({ openHall, visit }) => {
  it("Alan and Steve share a screen, play Bunco by keyboard, and outlast restarts of the hall", async () => {
    const data = await mkdtemp(join(tmpdir(), "dice-hall-"));
    onTestFinished(() => rm(data, { recursive: true }));
    // This seed makes the shortest Bunco match of the first 1,500: 112 throws.
    let hall = await openHall({ data, seed: 1300 });
    const restart = async () => {
      await hall.close();
      hall = await openHall({ data, port: Number(new URL(hall.url).port) });
    };
    const page = await visit(hall);
    await register(page, "Alan");
    await goTo(page, "#/players");
    await addPlayer(page, "Steve");
    await see(page, /^Steve$/);
    await addPlayer(page, "alan");
    expect(await page.getByRole("alert").textContent()).toMatch(/taken/);

    await goTo(page, "#/play/maxi");
    await see(page, "Not enough players to play Maxi");
    expect([await button(page, "Play Maxi").count(), await button(page, "Add player").count()]).toEqual([0, 1]);

    await byKeyboard(link(page, /^Games$/));
    await byKeyboard(link(page, /^Bunco/));
    const bid = async (name, chips) => {
      await byKeyboard(page.getByLabel(`${name}'s bid`), "ControlOrMeta+a");
      await page.keyboard.type(chips);
    };
    await bid("Alan", "20");
    await bid("Steve", "101");
    await page.keyboard.press("Enter");
    await see(page, "Steve: Bid between 1 and 100 chips.");
    await bid("Steve", "25");
    await page.keyboard.press("Enter");
    await moved(page, () => byKeyboard(button(page, /^Throw/)));
    await restart();
    await throwToTheEnd(page);

    const { winner, view } = await matchOn(hall, page);
    const closing = await cellsOf(page.getByRole("table", { name: "Final score sheet" }));
    expect(
      closing.map(([label, ...figures]) => [label, ...figures.map((each) => Number.parseInt(each, 10) || each)]),
    ).toEqual(
      [
        ["", "Alan", "Steve"],
        ...view.points.map((row, round) => [`Round ${round + 1}`, ...row]),
        ["Total", ...view.totals],
        ["Buncos", ...view.buncos],
        ["Rounds", ...view.roundsWon],
      ].map((row) => row.map((each) => each || String(each))),
    );
    await see(page, winner ? "+25 chips" : "+20 chips");
    const standings = winner
      ? [
          ["1", "Steve", "1", "1", "125"],
          ["2", "Alan", "1", "0", "80"],
        ]
      : [
          ["1", "Alan", "1", "1", "120"],
          ["2", "Steve", "1", "0", "75"],
        ];
    const expectStandings = async () => {
      await page.locator(".standings").waitFor();
      const rows = (await cellsOf(page.locator(".standings"))).slice(1);
      expect(rows).toEqual(standings.map((row) => row.with(1, `${row[1]} you`)));
      const { entries } = (await apiOf(hall)("GET /api/leaderboard")).body;
      const served = entries.map(({ rank, name, gamesPlayed, gamesWon, chips }) => [
        rank,
        name,
        gamesPlayed,
        gamesWon,
        chips,
      ]);
      expect(served.map((row) => row.map(String))).toEqual(standings);
    };
    await goTo(page, "#/leaderboard");
    await expectStandings();

    await restart();
    await page.reload();
    await expectStandings();
  });

  it("a first visit reaches a throw in four clicks, and each click of a double click is a throw", async () => {
    const hall = await openHall();
    const page = await visit(hall, "#/", { reducedMotion: "no-preference" });
    const moves = requestsTo(page, /moves$/);
    await page.getByLabel("Your name").fill("Ada");
    await button(page, "Join the hall").click();
    await page.locator(".purse").waitFor();
    await link(page, /^Bunco/).click();
    await button(page, "Play Bunco").click();
    // The second click comes after the reply, when the next throw is already on offer.
    await moved(page, () => button(page, /^Throw/).click());
    await see(page, /Ada throws/);
    await page.mouse.down({ clickCount: 2 });
    await moved(page, () => page.mouse.up({ clickCount: 2 }));
    const animations = await page
      .locator(".tray .die")
      .first()
      .evaluate((die) => getComputedStyle(die).animationName);
    expect([moves.length, animations]).toEqual([2, "tumble"]);

    await page.getByLabel("Keep throwing").check();
    await expect.poll(() => moves.length, { timeout: 60_000 }).toBeGreaterThan(2);
    await page.reload();
    await page.getByLabel("Keep throwing").uncheck();
    await button(page, "Autoplay for Ada").click();
    await confirm(page, "Autoplay");
    await button(page, "Skip").click();
    await see(page, "Final score sheet");
    expect((await matchOn(hall, page)).status).toBe("finished");
  });

  it("Odd-or-Even and Maxi can be played by keyboard alone, and show roll, strength and face", async () => {
    const hall = await openHall();
    const page = await visit(hall);
    await byKeyboard(page.getByLabel("Your name"), "A");
    await page.keyboard.type("da\n");
    await page.locator(".purse").waitFor();
    await page.keyboard.press("Enter");
    await see(page, "1 in 2 (50%)");
    await byKeyboard(button(page, "Play Odd-or-Even"));
    await byKeyboard(page.getByRole("radio", { name: "0" }), "ArrowLeft");
    const { events, view, winner } = await moved(page, () => byKeyboard(button(page, /^Call even/)));
    await see(page, `${events[0].rolls[0].value} + 5 → ${view.face}`);
    await see(page, winner === 0 ? "+10 chips" : "−10 chips");
    await page.locator(".purse", { hasText: winner === 0 ? "110" : "90" }).waitFor();
    expect(await page.locator(".story [aria-live]").textContent()).toContain(`Ada calls even and throws ${view.face}`);
    expect(await page.locator(".tray .die").evaluate((die) => getComputedStyle(die).animationName)).toBe("none");

    await byKeyboard(link(page, "Play again"));
    await button(page, "Play Odd-or-Even").waitFor();
    await byKeyboard(link(page, /^Games$/));
    await byKeyboard(link(page, /^Maxi/));
    await byKeyboard(button(page, "Play Maxi"));
    await byKeyboard(button(page, /^Throw/));
    await throwToTheEnd(page);
    const maxi = await matchOn(hall, page);
    await see(page, `${maxi.seats[maxi.winner].name} wins!`);
    await byKeyboard(button(page, "Back to the games"));
    await see(page, "Thanks for playing Maxi.");
  });

  it("bidding everything asks once, leaving tells its cost, and without chips the adventures remain", async () => {
    const page = await visit(await openHall(), "#/play/odd-or-even");
    await register(page, "Ada");
    await page.getByLabel("Ada's bid").fill("100");
    await button(page, "Play Odd-or-Even").click();
    await confirm(page, "Think again");
    await button(page, "Play Odd-or-Even").click();
    await confirm(page, "Bid it all");
    await button(page, "Leave as Ada").click();
    await page.getByRole("dialog").waitFor();
    await page.goBack();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await page.goForward();
    await button(page, "Leave as Ada").click();
    await see(page, "Ada forfeits the bid of 100 chips");
    await confirm(page, "Leave");
    await see(page, "The die goes back in its cup.");
    await see(page, "Ada has no chips left");
    expect(await link(page, "Play again").count()).toBe(0);
    await goTo(page, "#/play/odd-or-even");
    await see(page, "How to play");
    await see(page, "Ada has no chips left");
    expect(await button(page, "Play Odd-or-Even").count()).toBe(0);
    await link(page, "Treasure Hunt").click();
    await button(page, "Play Treasure Hunt").waitFor();
  });
});
