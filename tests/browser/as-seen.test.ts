import { expect, it } from "vitest";
import { ok } from "../support/hall.ts";
import { newContest, newRoom } from "../support/rooms.ts";
import { button, describeInBrowser, moved, register, see } from "./support.ts";
import { apiOf, blockSockets, cellsOf, fakeClock, goTo, matchOn, requestsTo } from "./table.ts";

/** The hall plays each move at once, but its replies wait until the function that this gives is called. */
async function holdReplies(page) {
  let letThrough: () => void;
  const held = new Promise((resolve) => {
    letThrough = resolve;
  });
  await page.route(/\/api\/matches\//, async (route) => {
    const response = await route.fetch();
    await held;
    await route.fulfill({ response });
  });
  return letThrough;
}

const movesIn = ({ events }) => events.filter(({ by }) => by === "player").map(({ move }) => move);
const wake = (page) => page.evaluate(() => dispatchEvent(new Event("focus")));

describeInBrowser("what is played is what the player saw", ({ openHall, visit }) => {
  async function playing(game, prepare?) {
    const hall = await openHall();
    const page = await visit(hall, `#/play/${game}`, { prepare });
    await register(page, "Ada");
    await button(page, /^Play /).click();
    await page.waitForURL("**/match/*");
    return { hall, page };
  }

  it.each([
    ["monster-trials", /^Sword/, /^Arrow/],
    ["damage-duel", /^dagger/, /^greatsword/],
    ["treasure-hunt", /^Row 0, column 0/, /^Row 0, column 2/],
  ])("in %s a second tap before the first is answered is not played, and says so", async (game, first, second) => {
    const { hall, page } = await playing(game, blockSockets);
    await button(page, first).waitFor();
    const letThrough = await holdReplies(page);
    const moves = requestsTo(page, /moves$/);
    await button(page, first).click();
    await button(page, first).click();
    await see(page, "That tap did not count, because your move was still on its way.");
    await see(page, "Your move is on the way…");
    await button(page, second).click();
    await see(page, "That move was not played, because your last one was still on its way.");
    letThrough();
    await page.getByText("Your move is on the way…").waitFor({ state: "detached" });
    await see(page, "That move was not played");
    expect([moves.length, movesIn(await matchOn(hall, page)).length]).toEqual([1, 1]);

    await moved(page, () => button(page, second).click());
    expect([movesIn(await matchOn(hall, page)).length, await page.getByRole("alert").count()]).toEqual([2, 0]);
  });

  it("a tap on a position that came by push is played, though the last reply is late", async () => {
    const { hall, page } = await playing("damage-duel");
    await button(page, /^dagger/).waitFor();
    const letThrough = await holdReplies(page);
    await button(page, /^dagger/).click();
    await see(page, "Round 2");
    await button(page, /^club/).click();
    letThrough();
    await see(page, "Round 3");
    expect(movesIn(await matchOn(hall, page))).toEqual([{ weapon: "dagger" }, { weapon: "club" }]);
  });

  it("a choice made while earlier moves are still being shown is not played, and the board catches up", async () => {
    let ahead = 0;
    const hall = await openHall({ now: () => Date.now() + ahead });
    const page = await visit(hall, "#/play/pig", { prepare: fakeClock });
    await register(page, "Ada");
    await page.getByLabel("Countdown").selectOption("600");
    await button(page, "Play Pig").click();
    await button(page, /^Roll/).waitFor();
    await button(page, "Skip").waitFor({ state: "detached" });
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
    // The house rolls for Ada, and the page stops at "Time is up".
    ahead += 601_000;
    expect((await matchOn(hall, page)).legalMoves).toHaveLength(2);
    await button(page, "Skip").waitFor();
    await button(page, /^Roll/).click();
    await see(page, "earlier moves were still being shown");
    expect([movesIn(await matchOn(hall, page)), await button(page, "Skip").count()]).toEqual([[], 0]);
    await moved(page, () => button(page, /^Roll/).click());
    expect(movesIn(await matchOn(hall, page))).toEqual([{ action: "roll" }]);
  });

  /** Ann's phone, in a room where the largest bid is 5. */
  async function inRoom() {
    const hall = await openHall();
    const call = apiOf(hall);
    const room = await newRoom(call, (await hall.firstOwnerKey()).key, { rules: { maxBid: 5 } });
    const [ann, bob, ...others] = await room.enrol("Ann", "Bob", "Cy", "Di");
    const page = await visit(hall, `#/card/${ann.code}`);
    await page.locator(".purse").waitFor();
    const bidPlayed = async () => {
      await page.locator(".match.live .story").waitFor();
      const { matchId: id } = await ann.me();
      return (await ok(call(`GET /api/matches/${id}`, ann))).seats.find(({ name }) => name === "Ann").bid;
    };
    return { call, room, ann, bob, others, page, bidPlayed, limit: (maxBid) => ok(room.change({ rules: { maxBid } })) };
  }

  it.each(["outside", "inside"])(
    "a bid %s a contest stays when the largest is lowered, and is refused",
    async (where) => {
      const { call, room, ann, page, bidPlayed, limit } = await inRoom();
      if (where === "inside") {
        await (await newContest(call, room, { format: "chips" })).startWithEveryone();
        await page.reload();
      }
      await goTo(page, "#/play/odd-or-even");
      await see(page, where === "inside" ? "has 100 in the purse" : "has 100 chips");
      await see(page, "may bid up to 5)");
      await limit(2);
      await wake(page);
      await see(page, "may bid up to 2)");
      await button(page, "Play Odd-or-Even").click();
      await see(page, "Bid between 1 and 2 chips.");
      expect([await page.getByLabel("Ann's bid").inputValue(), (await ann.me()).matchId]).toEqual(["5", null]);
      await page.getByLabel("Ann's bid").fill("2");
      await button(page, "Play Odd-or-Even").click();
      expect(await bidPlayed()).toBe(2);
    },
  );

  it("a bid to join a table stays when chips are given", async () => {
    const { room, ann, bob, page, bidPlayed, limit } = await inRoom();
    await limit(null);
    await ok(ann.leave(await ok(ann.create({ game: "odd-or-even", bid: 94 }))));
    const { id } = await ok(bob.create({ game: "bunco", bid: 1 }));
    await goTo(page, `#/match/${id}`);
    await page.reload();
    await see(page, "has 6 chips");
    await ok(room.person("Ann", { give: 50 }));
    await wake(page);
    await see(page, "has 56 chips");
    await button(page, "Take a seat").click();
    expect(await bidPlayed()).toBe(3);
  });

  it("a rematch offers a lower bid only after it has said why", async () => {
    const { ann, bob, page, bidPlayed, limit } = await inRoom();
    const match = await ok(ann.create({ game: "bunco", bid: 5 }));
    await ok(bob.join(match, 1));
    for (const player of [ann, bob]) await ok(player.leave(match));
    await goTo(page, `#/match/${match.id}`);
    await page.reload();
    await button(page, /^Rematch.* bids 5$/).waitFor();
    await limit(2);
    await Promise.all([page.waitForResponse("**/contests*"), wake(page)]);
    await button(page, /^Rematch.* bids 5$/).click();
    await see(page, "Bid between 1 and 2 chips.");
    expect((await ann.me()).matchId).toBeNull();
    await button(page, /^Rematch.* bids 2$/).click();
    await page.waitForURL((url) => !url.hash.endsWith(match.id));
    await ok(bob.rematch(match));
    expect(await bidPlayed()).toBe(2);
  });

  it("a guest who has not thrown is told so, and their record still adds up", async () => {
    const { call, room, ann, bob, others, page } = await inRoom();
    await ok(ann.leave(await ok(ann.create({ game: "treasure-hunt", options: { clues: true } }))));
    const night = await newContest(call, room, { format: "party-bunco" });
    await ok(night.host("", { paused: true }));
    const { tables } = await night.startWithEveryone();
    let match = await ok(ann.autoplay({ id: tables[0].matchId }));
    while (match.status === "playing")
      match = await ok([bob, ...others].find(({ name }) => name === match.seats[match.turn].name).move(match));
    const won = Number(match.winners.some((seat) => match.seats[seat].name === "Ann"));
    await goTo(page, `#/contest/${night.id}`);
    await see(page, `${won} won, not ranked yet`);
    await ok(night.host("/end"));
    await see(page, "Not ranked: no throw of their own");

    await goTo(page, "#/me");
    await see(page, "Game by game");
    expect((await cellsOf(page.getByRole("table"))).slice(1)).toEqual([
      ["Treasure Hunt", "1", "0"],
      ["Party Bunco", "1", `${won}`],
    ]);
  });
});
