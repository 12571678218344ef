import { encode } from "uqr";
import { expect, it } from "vitest";
import { MINUTE, ok } from "../support/hall.ts";
import { button, describeInBrowser, expectNoSidewaysScroll, link, see } from "./support.ts";
import { confirm, goTo, matchIdOf, matchOn, outsider } from "./table.ts";

const SMALL = { viewport: { width: 320, height: 568 } };
const [ANNA, MARIA] = ["Maria-Magdalena Wolfgang", "Wolfeschlegelsteinhausen"];

/** Opens the page with these players' keys already in the browser. */
const holding = (...players) => ({
  ...SMALL,
  prepare: (page) =>
    page.addInitScript(
      (keys) => localStorage.setItem("dice-hall.accounts", keys),
      JSON.stringify(players.map(({ name, token }) => ({ name, token, saved: true }))),
    ),
});

const outsiders = (hall, ...names) => Promise.all(names.map((name) => outsider(hall, name)));

async function lose(player, bid) {
  await ok(player.leave(await ok(player.create({ game: "odd-or-even", bid }))));
}

describeInBrowser("sitting down together", ({ openHall, visit }) => {
  it("the list is live, fresh tables come first, and a guest sees the terms, signs in, sits and starts", async () => {
    let behind = 61 * MINUTE;
    const hall = await openHall({ now: () => Date.now() - behind });
    const [idle, fresh, guest] = await outsiders(hall, ANNA, "Bea", MARIA);
    const unfilled = await ok(guest.create({ game: "pig" }));
    behind = 5 * MINUTE;
    const { id } = await ok(idle.create({ game: "maxi", bid: 5, public: true, secondsPerMove: 600 }));
    behind = 0;
    const page = await visit(hall, "#/tables", SMALL);
    await see(page, "Opened 5 minutes ago");
    await ok(fresh.create({ game: "bunco", friendly: true, public: true }));
    await see(page, "Opened by Bea");
    expect(await page.locator(".box .terms").allInnerTexts()).toEqual([
      "Friendly: no bids\n60 seconds a move\nPublic\nJust opened",
      "600 seconds a move\nPublic\nOpened 5 minutes ago",
    ]);

    await goTo(page, `#/match/${unfilled.id}`);
    await see(page, "It did not fill within an hour.");
    await goTo(page, `#/match/${id}).`);
    await see(page, "600 seconds a move");
    await link(page, "Sign in with a key").click();
    await page.getByLabel("Key", { exact: true }).fill(guest.token);
    await button(page, "Sign in").click();
    await button(page, "Take a seat").click();
    const seated = page.getByRole("heading", { name: /is seated/ });
    const { y, height } = await seated.boundingBox();
    expect([y >= 0, y + height <= 568]).toEqual([true, true]);
    await see(page, "Closing the tab keeps your seat and your bid.");
    await expectNoSidewaysScroll(page);
    await button(page, /^Start now/).click();
    await page.getByRole("timer").waitFor();
  });

  it("a host gets an invite for phones, switches the countdown off, and turns a guest away", async () => {
    const hall = await openHall();
    const [host, other, guest] = await outsiders(hall, ANNA, "Bea", MARIA);
    const page = await visit(hall, "#/play/maxi", holding(host));
    const address = "http://192.168.1.20:8080";
    await page.route("**/api/hall?*", (route) => route.fulfill({ json: { title: "Dice Hall", address } }));
    await page.reload();
    await page.getByLabel("Friends by link").check();
    const countdown = page.getByLabel("Countdown");
    await countdown.selectOption("None");
    await page.getByLabel("List it under Tables").check();
    await expect.poll(() => countdown.innerText()).not.toContain("None");
    await page.getByLabel("List it under Tables").uncheck();
    await button(page, "Open the table").click();
    await button(page, "QR code").click();
    const hash = `#/match/${matchIdOf(page)}`;
    expect(await page.getByLabel("Invite link", { exact: true }).inputValue()).toBe(`${address}/${hash}`);
    const drawn = await page
      .getByRole("img", { name: /QR code/ })
      .locator("path")
      .getAttribute("d");
    const { data } = encode(`${address}/${hash}`, { ecc: "M", border: 4 });
    expect(drawn.match(/\d+ \d+/g)).toEqual(
      data.flatMap((row, y) => row.flatMap((dark, x) => (dark ? `${x} ${y}` : []))),
    );

    const phone = await visit(hall, hash, holding(other, guest));
    for (const text of ["No countdown", "Unlisted", "Only this computer can open"]) await see(phone, text);
    await phone.getByLabel("Player", { exact: true }).selectOption(MARIA);
    await button(phone, "Take a seat").click();
    await see(phone, `${host.name} can start it sooner`);
    expect(await button(phone, /^(Start now|Turn away)/).count()).toBe(0);
    await button(page, `Turn away ${MARIA}`).click();
    await confirm(page, "Turn away");
    await see(phone, `${host.name} turned ${MARIA} away`);
    expect(await guest.me()).toMatchObject({ chips: 100, matchId: null });

    await goTo(page, "#/play/bunco");
    await see(page, "can play one match at a time");
    expect(await button(page, "Play Bunco").isDisabled()).toBe(true);
    await ok(host.leave({ id: matchIdOf(phone) }));
    await see(phone, "The player who opened it left.");
  });

  it.each(["push", "polling"])("a rematch takes one tap, and the others see it by %s", async (way) => {
    const hall = await openHall();
    const [ada, bea] = await outsiders(hall, ANNA, MARIA);
    const match = await ok(ada.create({ game: "maxi", bid: 5 }));
    await ok(bea.join(match, 60));
    await ok(ada.seatHouse(match));
    await ok(bea.leave(match));
    await ok(ada.autoplay(match));
    const page = await visit(hall, `#/match/${match.id}`, holding(bea));
    if (way === "polling") {
      await page.addInitScript(() => delete window.WebSocket);
      await page.reload();
    }
    // The old bid of 60 is more than the 40 chips that are left.
    await button(page, /^Rematch.* bids 10$/).waitFor();
    const { id } = await ok(ada.rematch(match));
    await see(page, `${ANNA} wants a rematch.`);
    await button(page, /^Join the rematch/).click();
    await page.waitForURL(`**/${id}`);
    const { status, seats } = await matchOn(hall, page);
    expect([status, ...seats.map(({ bid }) => bid)]).toEqual(["playing", 5, 10, 0]);
  });

  it("one screen keeps its players and bids, has no countdown, and plays a rematch", async () => {
    const hall = await openHall();
    const [ada, bea, cy] = await outsiders(hall, "Ada", "Bea", "Cy");
    const page = await visit(hall, "#/play/bunco", holding(ada, bea, cy));
    await page.getByRole("checkbox", { name: "Cy" }).uncheck();
    await page.getByLabel("Ada's bid").fill("7");
    await page.getByLabel("Bea's bid").fill("60");
    await page.reload();
    await see(page, "has 100 chips");
    const bids = () => page.locator(".bid input").evaluateAll((inputs) => inputs.map(({ value }) => value));
    expect(await bids()).toEqual(["7", "60"]);
    await lose(bea, 83);
    await page.reload();
    await expect.poll(bids).toEqual(["7", "9"]);

    await page.getByLabel("New player's name").fill("Di");
    await button(page, "Play Bunco").click();
    await see(page, "That name is typed, but not added.");
    await confirm(page, "Start anyway");
    await button(page, /^Throw/).waitFor();
    const match = await matchOn(hall, page);
    expect(match).toMatchObject({ secondsPerMove: null, deadline: null });
    for (const player of [ada, bea]) await ok(player.leave(match));
    await page.reload();
    await button(page, /^Rematch.*Bea bids 4$/).click();
    await button(page, /^Throw/).waitFor();
    expect(await matchOn(hall, page)).toMatchObject({ rematchOf: match.id, status: "playing", deadline: null });
  });

  it("an old chip count does not skip the warning, and each who goes broke can play on as themselves", async () => {
    const hall = await openHall();
    const [ada, bea, cy] = await outsiders(hall, "Ada", ANNA, MARIA);
    const page = await visit(hall, "#/play/maxi", holding(ada, bea, cy));
    await page.addInitScript(() => delete window.WebSocket);
    await page.reload();
    await see(page, `${ANNA}'s bid (has 100 chips)`);
    await page.getByLabel(`${ANNA}'s bid`).fill("40");
    await page.getByLabel(`${MARIA}'s bid`).fill("100");
    await lose(bea, 60);
    await button(page, "Play Maxi").click();
    await see(page, `A loss leaves ${ANNA} and ${MARIA} with no chips`);
    expect(await page.locator("dialog bdi").allTextContents()).toEqual([ANNA, MARIA]);
    await confirm(page, "Bid it all");
    await button(page, /^Throw/).waitFor();
    const match = await matchOn(hall, page);
    for (const player of [bea, cy, ada]) await ok(player.leave(match));
    await page.reload();
    const freeFor = (name) => page.getByRole("region", { name: `Free games for ${name}` });
    await freeFor(ANNA).waitFor();
    await link(freeFor(MARIA), "Pig").click();
    await button(page, "Play Pig").click();
    await button(page, `Leave as ${MARIA}`).waitFor();
    await ok(cy.leave({ id: matchIdOf(page) }));

    await goTo(page, `#/match/${match.id}`);
    await link(freeFor(ANNA), "Friendly Maxi").click();
    await button(page, "Play Maxi").click();
    await button(page, /^Throw/).waitFor();
    expect(await matchOn(hall, page)).toMatchObject({ friendly: true, seats: [{ bid: 0 }, { bid: 0 }, { bid: 0 }] });
  });
});
