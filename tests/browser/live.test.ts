import { expect, it } from "vitest";
import { scratchFolder } from "../infra/local/scratch.ts";
import { ok } from "../support/hall.ts";
import { button, describeInBrowser, expectAccessible, link, moved, register, see } from "./support.ts";
import { apiOf, blockSockets, confirm, fakeClock, goTo, matchOn, outsider, requestsTo, setHidden } from "./table.ts";

function noteSockets() {
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      window.socket = this;
    }
  };
}

function countRings() {
  window.rings = 0;
  OscillatorNode.prototype.start = () => window.rings++;
  OscillatorNode.prototype.stop = () => {};
}

const purse = (page, chips) => page.locator(".purse", { hasText: new RegExp(`\\D${chips}(\\D|$)`) }).waitFor();

async function sit(page, name) {
  await register(page, name);
  await button(page, "Take a seat").click();
  await button(page, `Leave as ${name}`).waitFor();
}

describeInBrowser("a live hall", ({ openHall, visit }) => {
  it("four browsers play Bunco through a restart, a dropped socket and a player who leaves and returns", async () => {
    const data = scratchFolder();
    let ahead = 0;
    const options = { data, now: () => Date.now() + ahead };
    const first = await openHall(options);
    const names = ["Ada", "Bea", "Cy", "Di"];
    const players = [];
    for (const name of names) players.push(await outsider(first, name));
    const { id } = await ok(players[0].create({ game: "bunco", bid: 10, seats: 4, secondsPerMove: 600 }));
    for (const { token } of players.slice(1))
      await ok(apiOf(first)(`POST /api/matches/${id}/seats`, { token, body: { bid: 10 } }));
    const signedIn = ({ name, token }) => {
      const localStorage = [{ name: "dice-hall.accounts", value: JSON.stringify([{ name, token }]) }];
      return { cookies: [], origins: [{ origin: first.url, localStorage }] };
    };
    const prepare = (page) => page.addInitScript(noteSockets);
    const pages = await Promise.all(
      players.map((player) => visit(first, `#/match/${id}`, { prepare, storageState: signedIn(player) })),
    );
    let match = await matchOn(first, pages[0]);
    const throwButton = () => pages[match.turn].locator(".throw[aria-disabled=false]");
    async function play(moves) {
      let made = 0;
      for (; made < moves && match.turn !== null; made++) {
        const page = pages[match.turn];
        const hasCaughtUp = (seq) => document.querySelector(".story")?.dataset.seq === String(seq);
        await page.waitForFunction(hasCaughtUp, match.seq, { polling: 5 });
        match = await moved(page, () => throwButton().dispatchEvent("click"));
      }
      return made;
    }

    await play(8);
    await first.close();
    const mover = pages[match.turn];
    await throwButton().click();
    await see(mover, "Your move is kept until the hall answers.");
    await see(mover, "The countdown runs on");
    const kept = mover.waitForResponse("**/moves");
    const hall = await openHall({ ...options, port: Number(new URL(first.url).port) });
    match = await (await kept).json();
    await play(4);
    await pages[1].evaluate(() => window.socket.close());
    await play(4);

    // Di closes the page and misses two moves.
    const di = pages[3];
    await di.goto("about:blank");
    while (!match.seats[3].house) {
      if (match.turn !== 3) await play(1);
      else {
        ahead += 601_000;
        match = await matchOn(hall, pages[0]);
      }
    }
    await di.goto(hall.url);
    await see(di, /The house is playing for Di, and has made \d+ moves/);
    await button(di, "Take the seat back").click();
    await see(di, /The house made \d+ moves for Di/);
    await link(di, "Return to the match").click();
    match = await matchOn(hall, di);
    await play(8);

    const requests = pages.map((page) => requestsTo(page, /\/api\/matches/));
    const moves = await play(40);
    expect(requests.flat().length / moves).toBeLessThanOrEqual(1.05);
    const { events } = await matchOn(hall, di);
    expect(new Set(events.filter(({ by }) => by === "house").map(({ seat }) => seat))).toEqual(new Set([3]));

    // The hundreds of throws that remain would take minutes by hand.
    for (const { token } of players) match = await ok(apiOf(hall)(`POST /api/matches/${id}/autoplay`, { token }));
    for (const [seat, page] of pages.entries()) {
      await page.locator(".result").waitFor();
      await purse(page, seat === match.winner ? 110 : 90);
      expect(await page.locator(".offline, [role=alert]").count()).toBe(0);
    }
  }, 120_000);

  it.each([
    ["by push", () => {}],
    ["with sockets blocked", blockSockets],
  ])("a player on another screen is called to their turn, and told the ending, %s", async (_, setUpSockets) => {
    let ahead = 0;
    const hall = await openHall({ now: () => Date.now() + ahead });
    const bea = await outsider(hall, "Bea");
    const { id } = await ok(bea.create({ game: "maxi", bid: 5 }));
    const prepare = (page) => Promise.all([fakeClock(page), page.addInitScript(countRings), setUpSockets(page)]);
    const page = await visit(hall, `#/match/${id}`, { prepare });
    const soon = (read) => expect.poll(() => page.clock.runFor(2000).then(read), { timeout: 20_000 });
    await sit(page, "Ada");
    await ok(bea.seatHouse({ id }));
    await page.getByLabel("Ring on my turn").check();
    let match = await matchOn(hall, page);
    await goTo(page, "#/leaderboard");
    await page.getByRole("timer").waitFor();

    await setHidden(page, true);
    match = await ok(bea.move(match));
    await soon(() => page.title()).toBe("Your turn · Dice Hall");
    expect(await page.evaluate(() => window.rings)).toBe(2);
    await setHidden(page, false);

    await ok(bea.autoplay(match));
    ahead = 600_000;
    const { winner } = await ok(apiOf(hall)(`GET /api/matches/${id}`));
    const ending = `Maxi is over: Ada ${winner === 1 ? "won" : "lost"} 10 chips. The house made`;
    const chips = winner === 1 ? 110 : 90;
    await soon(() => page.locator(".notices").textContent()).toContain(ending);
    await soon(() => page.locator("tr.own").textContent()).toContain(chips);
    await purse(page, chips);

    await page.reload();
    await see(page, ending);
    await link(page, "See the match").click();
    await see(page, /The house made \d+ moves? for Ada/);
    await goTo(page, "#/");
    await expect.poll(() => page.locator(".notices").textContent()).not.toContain("is over");
  });

  it("a held Enter, a clock set back and an open question change nothing, and Back is told the ending", async () => {
    const hall = await openHall();
    const page = await visit(hall, "#/play/bunco", { prepare: fakeClock });
    // Any dated reply would put the page's clock right again.
    const { body: json } = await apiOf(hall)("GET /api/rooms/main/contests");
    await page.route("**/contests*", (route) => route.fulfill({ json }));
    await page.route(/matches\/\w+\?/, (route) => route.fulfill({ status: 304 }));
    await register(page, "Ada");
    await page.getByLabel("Countdown").selectOption("600");
    await button(page, "Play Bunco").click();
    const moves = requestsTo(page, /moves$/);
    await button(page, /^Throw/).focus();
    await moved(page, () => page.keyboard.down("Enter"));
    await see(page, /Ada throws/);
    await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");

    await page.clock.fastForward(100_000);
    await page.clock.setSystemTime(Date.now() - 3_600_000);
    await page.clock.runFor(1000);
    expect(await page.getByRole("timer").textContent()).toMatch(/^4\d\d s/);

    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
    await page.getByLabel("Keep throwing").check();
    await button(page, "Leave as Ada").click();
    await page.clock.runFor(5000);
    expect(moves.length).toBe(1);
    await page.clock.resume();
    await confirm(page, "Stay");

    await button(page, "Autoplay for Ada").click();
    await Promise.all([page.waitForResponse("**/autoplay"), confirm(page, "Autoplay")]);
    await button(page, "Skip").waitFor();
    await purse(page, 100);
    await page.goBack();
    await see(page, /Bunco is over: Ada (won|lost) 10 chips/);
    await purse(page, "(90|110)");
    await expectAccessible(page);
    await button(page, "Dismiss").click();
    await expect.poll(() => page.locator(".notices").textContent()).not.toContain("is over");
  });
});
