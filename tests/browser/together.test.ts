import { expect, it } from "vitest";
import { ok } from "../support/hall.ts";
import { addPlayer, button, describeInBrowser, link, moved, register, see } from "./support.ts";
import {
  blockSockets,
  confirm,
  fakeClock,
  goTo,
  matchIdOf,
  matchOn,
  outsider,
  requestsTo,
  setHidden,
  throwToTheEnd,
} from "./table.ts";

const POLL = /^GET \/api\/matches/;

/** Keeps every caption that the dice tray shows. */
function noteCaptions() {
  window.captions = [];
  new MutationObserver(() => {
    const caption = document.querySelector(".tray > p")?.textContent;
    if (caption?.includes("throws") && caption !== window.captions.at(-1)) window.captions.push(caption);
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

describeInBrowser("playing together", ({ openHall, visit }) => {
  it("three phones and the house play Maxi through an invite link while a fourth watches", async () => {
    const hall = await openHall();
    const ada = await visit(hall, "#/play/maxi", { permissions: ["clipboard-read", "clipboard-write"] });
    await register(ada, "Ada");
    await ada.getByLabel("Friends by link").check();
    await ada.getByRole("radio", { name: "4" }).check();
    await ada.getByLabel("List it under Tables").check();
    await button(ada, "Open the table").click();
    await button(ada, "Copy invite link").click();
    await see(ada, "Copied.");
    const { hash } = new URL(await ada.evaluate(() => navigator.clipboard.readText()));

    const [bea, cy, watcher] = await Promise.all([
      visit(hall, hash),
      visit(hall, "#/tables"),
      visit(hall, hash, { prepare: (page) => page.addInitScript(noteCaptions) }),
    ]);
    await link(cy, /Opened by Ada/).click();
    for (const [page, name] of [
      [bea, "Bea"],
      [cy, "Cy"],
    ]) {
      await register(page, name);
      await see(page, "1 in 4 (25%)");
      await button(page, "Take a seat").click();
      await button(page, `Leave as ${name}`).waitFor();
    }
    await see(ada, "Waiting for 1 more player");
    await button(ada, /^Start now/).click();
    await expect.poll(() => ada.title()).toBe("Your turn · Dice Hall");
    await bea.getByRole("timer").waitFor();
    await see(watcher, "watching");
    expect([await bea.title(), await button(watcher, /^(Throw|Wait)/).count()]).toEqual(["Maxi · Dice Hall", 0]);

    await Promise.all(
      [ada, bea, cy].map((page) =>
        button(page, /^(Throw|Wait)/)
          .focus()
          .then(() => throwToTheEnd(page)),
      ),
    );
    const { seats, winner, events } = await matchOn(hall, ada);
    expect(seats.map(({ name }) => name)).toEqual(["Ada", "Bea", "Cy", "House 1"]);
    for (const page of [ada, bea, cy, watcher]) await see(page, `${seats[winner].name} wins!`);
    const throws = events
      .filter(({ type }) => type === "throw")
      .map(({ seat, total }) => `${seats[seat].name} throws ${total}.`);
    expect((await watcher.evaluate(() => window.captions)).map((caption) => caption.replace(" A tie!", ""))).toEqual(
      throws,
    );
  });

  it("a player goes offline in the middle of Bunco, comes back and finishes", async () => {
    // A seed that makes a short match.
    const hall = await openHall({ seed: 849 });
    const bea = await outsider(hall, "Bea");
    const { id } = await ok(bea.create({ game: "bunco", bid: 5 }));
    const page = await visit(hall, `#/match/${id}`);
    await register(page, "Ada");
    await button(page, "Take a seat").click();
    await button(page, "Leave as Ada").waitFor();
    const playWhile = async (seat, move) => {
      for (let match = await matchOn(hall, page); match.turn === seat; ) match = await move(match);
    };
    const beaThrows = () => playWhile(0, (match) => ok(bea.move(match)));
    const adaThrows = () => playWhile(1, () => moved(page, () => button(page, /^Throw/).click()));
    await beaThrows();
    await adaThrows();

    await page.context().setOffline(true);
    await beaThrows();
    await see(page, "The hall is not answering.");
    await page.context().setOffline(false);
    await button(page, /^Throw/).focus();
    await page.getByText("The hall is not answering.").waitFor({ state: "detached" });

    // This moves the version on behind Ada's back, and her next throw must still count.
    await ok(bea.autoplay({ id }));
    await throwToTheEnd(page);
    const { winner, events } = await matchOn(hall, page);
    await see(page, winner === 1 ? "+10 chips" : "−10 chips");
    expect(events.filter(({ seat, by }) => seat === 1 && by === "house")).toEqual([]);
  });

  it("leaving asks again, with the price, if the match started while the question was open", async () => {
    const hall = await openHall();
    const bea = await outsider(hall, "Bea");
    const match = await ok(bea.create({ game: "maxi", bid: 5 }));
    const page = await visit(hall, `#/match/${match.id}`);
    await register(page, "Ada");
    await button(page, "Take a seat").click();
    await button(page, "Leave as Ada").click();
    await see(page, "It costs nothing before the start.");
    await ok(bea.seatHouse(match));
    await confirm(page, "Leave");
    await see(page, "Ada forfeits the bid of 10 chips. The house takes over the seat.");
    await confirm(page, "Leave");
    await see(page, "You have left the match");
    await page.locator(".purse", { hasText: "90" }).waitFor();
  });

  it("without a socket, a watcher's hidden tab makes no polls, and catches up when it is shown", async () => {
    const hall = await openHall();
    const bea = await outsider(hall, "Bea");
    const match = await ok(bea.create({ game: "maxi", bid: 5 }));
    const page = await visit(hall, `#/match/${match.id}`, {
      prepare: (each) => Promise.all([fakeClock(each), blockSockets(each)]),
    });
    await page.waitForResponse((response) => response.status() === 304);
    await setHidden(page, true);

    const polls = requestsTo(page, POLL);
    await ok(bea.seatHouse(match));
    await page.clock.runFor(600_000);
    expect(polls).toEqual([]);
    await setHidden(page, false);
    await see(page, "Bea's turn");
  });

  it("solo and same-screen games poll only slowly, and read at a deadline", async () => {
    let ahead = 0;
    const hall = await openHall({ now: () => Date.now() + ahead });
    const followed = new Set();
    const noteFollowed = (socket) =>
      socket.on("framereceived", ({ payload }) => followed.add(JSON.parse(payload).match?.id));
    const page = await visit(hall, "#/play/bunco", {
      prepare: (each) => fakeClock(each.on("websocket", noteFollowed)),
    });
    const polls = requestsTo(page, POLL);
    const countFromFollowing = async () => {
      await expect.poll(() => followed.has(matchIdOf(page)), { timeout: 30_000 }).toBe(true);
      polls.length = 0;
    };
    await register(page, "Ada");
    await button(page, "Play Bunco").click();
    await moved(page, () => button(page, /^Throw/).click());
    await see(page, /Ada throws/);
    await countFromFollowing();
    await page.clock.runFor(50_000);
    await button(page, "Leave as Ada").click();
    expect(polls.length).toBeLessThanOrEqual(3);
    await confirm(page, "Leave");
    await link(page, "Play again").waitFor();

    await goTo(page, "#/players");
    await addPlayer(page, "Bea");
    await goTo(page, "#/play/bunco");
    await page.getByLabel("Countdown").selectOption("600");
    await button(page, "Play Bunco").click();
    await page.getByRole("timer").waitFor();
    await countFromFollowing();
    ahead = 600_000;
    await page.clock.fastForward(602_000);
    await see(page, /Time is up, so the house moves for/);
  });
});
