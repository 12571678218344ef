import { expect, it } from "vitest";
import {
  addPlayer,
  button,
  DESKTOP,
  describeInBrowser,
  expectAccessible,
  moved,
  PHONE,
  register,
  see,
} from "./support.ts";
import { goTo, matchIdOf, matchOn } from "./table.ts";
import { expectWholeNames } from "./whole-names.ts";

const NAMES = ["Maximiliana Wolfenberger", "Maximiliana Wolfenbüttel", "Cy"];

/** The dice on the table, apart from those of a reveal. */
const handsOn = (page) =>
  page
    .locator(":is(.liar-own, .liar-seats) .liar-hand")
    .evaluateAll((hands) => hands.map((hand) => hand.getAttribute("aria-label")));

const choose = (page, group, name) => page.getByRole("group", { name: group }).getByRole("radio", { name }).check();

const cupsOf = ({ events }) => events.filter(({ type }) => type === "reveal").map(({ cups }) => cups);

/** Keeps every match that a page is sent, by HTTP or by its socket. */
function keepMatches(page, kept) {
  const keep = (body) => kept.push(...[body, body?.match].filter((each) => each?.game === "liars-dice" && each.view));
  page.on("response", (response) => response.json().then(keep, () => {}));
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => keep(JSON.parse(payload))));
}

async function look(page, screen) {
  await expectWholeNames(page, `liars-dice-${screen}`);
  await expectAccessible(page);
  await page.setViewportSize(DESKTOP);
  await expectWholeNames(page, `liars-dice-${screen}`);
  await page.setViewportSize(PHONE);
}

/** Opens a round with two fours, in two taps, or else challenges. */
async function takeTurn(page, { view }) {
  const [first, second] = view.claims.length ? ["Challenge 2 fours", "Lift the cups"] : ["Fours", "Claim 2 fours"];
  await button(page, first).click();
  return moved(page, () => button(page, second).click());
}

describeInBrowser("Liar's Dice", ({ openHall, visit }) => {
  it("three phones play to the end by link, and none is sent or shows another's hand", async () => {
    const hall = await openHall();
    const sent = [[], [], [], []];
    const open = (hash, index) => visit(hall, hash, { prepare: (page) => keepMatches(page, sent[index]) });
    const pages = [await open("#/play/liars-dice", 0)];
    await register(pages[0], NAMES[0]);
    await pages[0].getByLabel("Friends by link").check();
    await choose(pages[0], "Seats", "3");
    await choose(pages[0], "Dice for each player", "2");
    await button(pages[0], "Open the table").click();
    await button(pages[0], "Copy invite link").waitFor();
    const id = matchIdOf(pages[0]);
    for (const seat of [1, 2]) {
      pages.push(await open(`#/match/${id}`, seat));
      await register(pages[seat], NAMES[seat]);
      await button(pages[seat], /^Take a seat/).click();
      await button(pages[seat], `Leave as ${NAMES[seat]}`).waitFor();
    }
    const watcher = await open(`#/match/${id}`, 3);

    const shown = [];
    let match = await matchOn(hall, watcher);
    while (match.turn !== null) {
      const { round, claims, diceLeft } = match.view;
      for (const page of claims.length ? [] : [...pages, watcher]) {
        await see(page, `Round ${round}: ${diceLeft[0] + diceLeft[1] + diceLeft[2]} dice, and`);
        if (round > 1) await page.getByRole("region", { name: `The cups of round ${round - 1}` }).waitFor();
        await expect.poll(async () => (await handsOn(page)).join()).not.toContain("covered");
      }
      if (!claims.length) shown.push(await Promise.all([...pages, watcher].map(handsOn)));
      if (round === 2 && claims.length) await look(pages[match.turn], "turn");
      if (diceLeft.includes(0)) await see(pages[diceLeft.indexOf(0)], "You are out of dice");
      match = await takeTurn(pages[match.turn], match);
    }

    for (const page of [...pages, watcher]) await see(page, `${NAMES[match.winner]} wins!`);
    const rounds = cupsOf(await matchOn(hall, watcher));
    expect(shown).toEqual(rounds.map((cups) => [...cups, []].map((cup) => (cup.length ? [cup.join(", ")] : []))));
    for (const [seat, matches] of sent.entries()) {
      const inPlay = matches.filter(({ status }) => status === "playing");
      expect(inPlay.length).toBeGreaterThan(rounds.length);
      for (const { view, seatView, seatViews } of inPlay.flatMap((each) => [each, ...each.beats])) {
        expect(seatViews).toBeUndefined();
        if (seatView) expect(seatView.dice).toEqual(rounds[view.round - 1][seat]);
      }
    }
    await look(pages[(match.winner + 1) % 3], "end");

    await goTo(watcher, `#/replay/${id}?step=1`);
    await expect.poll(() => handsOn(watcher)).toEqual(rounds[0].map((cup) => cup.join(", ")));
    await look(watcher, "replay");
  });

  it("three people play to the end on one phone, and each sees only their own hand, on asking", async () => {
    const hall = await openHall();
    const page = await visit(hall, "#/play/liars-dice");
    await register(page, NAMES[0]);
    await page.getByLabel("Friends here").check();
    for (const name of NAMES.slice(1)) await addPlayer(page, name);
    await page.getByRole("checkbox", { name: NAMES[2] }).waitFor();
    await choose(page, "Dice for each player", "2");
    await button(page, "Play Liar's Dice").click();
    await page.locator(".liar").waitFor();

    const shown = [];
    let match = await matchOn(hall, page);
    while (match.turn !== null) {
      const { turn, view, seats } = match;
      const show = button(page, `Show ${seats[turn].name}'s hand`).and(page.locator(".primary"));
      await show.waitFor();
      expect((await handsOn(page)).join()).not.toMatch(/\d/);
      // Whoever is handed the phone can read the last reveal, even after another has opened the round.
      if (view.round > 1) await page.getByRole("region", { name: `The cups of round ${view.round - 1}` }).waitFor();
      if (shown.length === 3) await look(page, "covered");
      await show.click();
      await expect.poll(async () => (await handsOn(page)).join()).toMatch(/\d/);
      shown.push({ round: view.round, turn, hands: await handsOn(page) });
      match = await takeTurn(page, match);
    }

    await see(page, `${match.seats[match.winner].name} wins!`);
    const rounds = cupsOf(await matchOn(hall, page));
    for (const { round, turn, hands } of shown) expect(hands).toEqual([rounds[round - 1][turn].join(", ")]);
  });

  it("with 30 dice, takes a claim by keyboard, shrugs off a double tap, and keeps a reveal open", async () => {
    const hall = await openHall();
    const page = await visit(hall, "#/play/liars-dice");
    await register(page, NAMES[0]);
    await choose(page, "Seats", "6");
    await look(page, "setup");
    await button(page, "Play Liar's Dice").click();
    const onTurn = () => see(page, "To claim, pick a face");
    await onTurn();
    await page.keyboard.press("6");
    await look(page, "thirty");
    const { count, face } = (await matchOn(hall, page)).view.claims.at(-1) ?? { count: 1, face: 0 };
    const { events } = await moved(page, () => page.keyboard.press("Enter"));
    expect(events[0].move).toEqual({ count: face === 6 ? count + 1 : count, face: 6 });

    const challenge = button(page, /^Challenge/).and(page.locator("[aria-disabled=false]"));
    await challenge.dblclick();
    await look(page, "challenge");
    const before = await matchOn(hall, page);
    await page.keyboard.press("Escape");
    await expect.poll(() => challenge.evaluate((element) => element === document.activeElement)).toBe(true);
    await page.keyboard.press("Enter");
    await page.keyboard.press("Enter");
    await challenge.waitFor();
    expect((await matchOn(hall, page)).version).toBe(before.version);

    await page.keyboard.press("c");
    const after = await moved(page, () => button(page, "Lift the cups").click());
    await see(page, `Round ${after.view.round}: ${31 - after.view.round} dice, and`);
    await onTurn();
    const [{ found }] = after.events;
    const reveal = page.getByRole("region", { name: `The cups of round ${before.view.round}` });
    await reveal.waitFor();
    expect(await reveal.locator("[data-counts=true]").count()).toBe(found);
    const { y, height } = await reveal.boundingBox();
    expect([y >= 0, y + height <= PHONE.height]).toEqual([true, true]);
    await look(page, "reveal");
    await page.reload();
    await onTurn();
    await reveal.waitFor();
    await page.keyboard.press("6");
    await moved(page, () => page.keyboard.press("Enter"));
    await reveal.waitFor({ state: "hidden" });
    await page.getByText("The cups of earlier rounds").click();
    await reveal.waitFor();
  });
});
