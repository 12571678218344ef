import { expect, it } from "vitest";
import { ok } from "../support/hall.ts";
import { newContest, newRoom } from "../support/rooms.ts";
import { button, describeInBrowser, expectAccessible, link, see } from "./support.ts";
import { apiOf, cellsOf, goTo, matchOn, outsider, storageWith } from "./table.ts";
import { expectWholeNames } from "./whole-names.ts";

const NAMES = ["Maximiliana Wolfenberger", "Maximiliana Wolfenbüttel"];

/** Plays Yacht to its end, entering each first roll in the first empty box. */
async function playOut(players, opened) {
  let match = opened;
  while (match.status === "playing") {
    const move = match.legalMoves.find(({ box }) => box) ?? match.legalMoves[0];
    match = await ok(players[match.turn].move(match, move));
  }
  return match;
}

describeInBrowser("scores", ({ openHall, visit }) => {
  const phoneOf = (hall, { name, token }, hash) =>
    visit(hall, hash, { storageState: storageWith(hall, { accounts: [{ name, token, savedAs: "key" }] }) });

  it("alone is one tap away, and ends in a score that is neither won, lost nor drawn", async () => {
    const hall = await openHall();
    const ann = await outsider(hall, "Ann");
    const first = await playOut([ann], await ok(ann.create({ game: "yacht" })));
    const page = await phoneOf(hall, ann, "#/play/yacht");
    await button(page, "Play Yacht").waitFor();
    await expectAccessible(page);
    await button(page, "Play Yacht").click();
    await page.locator(".match").waitFor();
    const opened = await matchOn(hall, page);
    expect(opened.seatCount).toBe(1);

    await goTo(page, "#/leaderboard?board=yacht-best");
    const second = await playOut([ann], opened);
    await see(page, `Yacht is over: Ann scored ${second.scores[0]}.`);
    const [worse, better] = [first, second].sort((one, other) => one.scores[0] - other.scores[0]);
    const [best] = better.scores;
    await expect
      .poll(() => cellsOf(page.getByRole("table")))
      .toEqual([
        ["Place", "Name", "Score"],
        ["1", "Ann you", String(best)],
      ]);
    expect(await page.locator("option:checked").innerText()).toBe("Yacht: best score");

    await goTo(page, `#/match/${worse.id}`);
    await see(page, `Your best is ${best}.`);
    await goTo(page, `#/match/${better.id}`);
    await page.getByRole("heading", { name: `Ann scores ${best}` }).waitFor();
    await see(page, "That is your best score.");
    await expectAccessible(page);

    await page.locator("header").getByRole("link", { name: /Ann/ }).click();
    await see(page, `Scored ${best}`);
    expect(await cellsOf(page.getByRole("table"))).toContainEqual(["Yacht, alone", "2", "–"]);
    expect(await page.locator(".record").innerText()).not.toMatch(/Drawn|Lost/);
  });

  it("a result gives every seat's score, and the record keeps such matches apart from those played alone", async () => {
    const hall = await openHall();
    const players = await Promise.all(NAMES.map((name) => outsider(hall, name)));
    const [host, guest] = players;
    const table = await ok(host.create({ game: "yacht", seats: 2 }));
    const { id, scores, winner } = await playOut(players, await ok(guest.join(table)));
    const loser = 1 - winner;
    const page = await phoneOf(hall, players[loser], `#/match/${id}`);
    await see(page, "personal best");
    expect(await page.getByRole("list", { name: "Scores" }).getByRole("listitem").allTextContents()).toEqual([
      `${NAMES[winner]} ${scores[winner]}`,
      `${NAMES[loser]} personal best${scores[loser]}`,
    ]);
    await expectAccessible(page);
    await expectWholeNames(page, "the result");

    await playOut([players[loser]], await ok(players[loser].create({ game: "yacht" })));
    await page
      .locator("header")
      .getByRole("link", { name: /Maximiliana/ })
      .click();
    await see(page, "Yacht, alone");
    expect((await cellsOf(page.getByRole("table"))).filter(([game]) => game.startsWith("Yacht"))).toEqual([
      ["Yacht", "1", "0"],
      ["Yacht, alone", "1", "–"],
    ]);
    await see(page.getByRole("listitem").filter({ hasText: "Lost" }), `Scored ${scores[loser]}`);
    await expectAccessible(page);
  });

  it("with company, or in a contest for wins, a game for one has two seats or more", async () => {
    const hall = await openHall();
    const call = apiOf(hall);
    const room = await newRoom(call, (await hall.firstOwnerKey()).key);
    const { players: cards } = await ok(room.roster(["Ann", "Bob"]));
    const page = await visit(hall, `#/card/${cards[0].code}`);
    await link(page, /^Yacht/).click();
    await page.getByLabel("The house", { exact: true }).check();
    expect(await page.getByRole("group", { name: "Seats" }).locator("label").allTextContents()).toEqual([..."2345"]);
    await page.getByLabel("Friends here").check();
    await see(page, "It takes 2 to 5, and you have 1.");

    await (await newContest(call, room, { format: "wins", games: ["yacht"] })).startWithEveryone();
    await button(page, "Play against the house").click();
    await page.locator(".match").waitFor();
    const { seats, contest } = await matchOn(hall, page, room);
    expect([seats.map(({ holder }) => holder), !!contest]).toEqual([["person", "house"], true]);
  });
});
