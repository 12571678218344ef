import { expect, it } from "vitest";
import { capitalised } from "../../shared/engine/words.ts";
import { BOXES, nameOfBox, pointsIn, totalOf } from "../../shared/games/yacht-boxes.ts";
import { ok } from "../support/hall.ts";
import { newRoom } from "../support/rooms.ts";
import { button, describeInBrowser, expectAccessible, link, moved, register, see } from "./support.ts";
import { apiOf, matchOn, requestsTo, storageWith } from "./table.ts";
import { expectWholeNames } from "./whole-names.ts";

const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const NAMES = ["Maximiliana Wolfenberger", "Maximiliana Wolfenbüttel", "Jo"];

const boxOn = (page, box) => button(page, new RegExp(`^${nameOfBox(box)} would score`, "i"));
const keptOn = (page) =>
  page
    .locator(".keep-dice > [data-kept]")
    .evaluateAll((dice) => dice.flatMap((die, place) => (die.dataset.kept === "true" ? [place] : [])));
/** Where the dice, the main button and the boxes are on the page. */
const layoutOf = (page) =>
  page
    .locator(".keep-dice, .yacht-controls, .yacht-card li")
    .evaluateAll((parts) => parts.map((part) => Math.round(part.getBoundingClientRect().bottom + scrollY)));

/** Makes a move, and waits until the board shows it. */
async function shownAfter(page, act) {
  const match = await moved(page, act);
  await page.locator(`.story[data-seq="${match.seq}"]`).waitFor();
  return match;
}

/** Presses a key once the board takes moves, as it does a moment after each change. */
async function press(page, key) {
  await page.locator(".yacht-controls [data-focus][aria-disabled=false]").waitFor();
  await page.keyboard.press(key);
}

async function turnByTap(page) {
  const { view } = await moved(page, () => button(page, /^Roll for/).tap());
  const box = BOXES.find((each) => !(each in view.cards[view.seat]));
  if (pointsIn(box, view.dice)) return moved(page, () => boxOn(page, box).tap());
  await boxOn(page, box).tap();
  return moved(page, () => button(page, /^Enter 0/).tap());
}

/** Touches nothing but keys, so it works only while the focus is where a player needs it. */
async function turnByKeyboard(page) {
  const { view } = await shownAfter(page, () => press(page, "Enter"));
  await press(page, "b");
  const box = await page.locator(":focus").getAttribute("data-box");
  if (!pointsIn(box, view.dice)) await press(page, "Enter");
  return shownAfter(page, () => press(page, "Enter"));
}

describeInBrowser("Yacht", ({ openHall, visit }) => {
  async function startAlone(options) {
    const hall = await openHall();
    const page = await visit(hall, "#/play/yacht", options);
    await register(page, "Ada");
    await button(page, "Play Yacht").click();
    await button(page, /^Roll for/).waitFor();
    return { hall, page };
  }

  it("fits a small phone, keeps dice, asks before a zero and ignores double taps", async () => {
    const { hall, page } = await startAlone(SMALL_PHONE);
    const moves = requestsTo(page, /moves$/);
    const layout = await layoutOf(page);
    expect(Math.max(...layout)).toBeLessThanOrEqual(640);
    /** Taps, and taps the main button again at the very moment that it changes. */
    const doubleTap = async (control) => {
      await page.locator(".yacht-controls").evaluate((controls) => {
        const observer = new MutationObserver(() => {
          observer.disconnect();
          controls.querySelector("[data-focus]").click();
        });
        observer.observe(controls, { subtree: true, childList: true, characterData: true });
      });
      await control.tap();
    };

    const first = await shownAfter(page, () => doubleTap(button(page, /^Roll for/)));
    expect(first.view.dice).toEqual([2, 5, 2, 6, 4]);
    await button(page, /^twos would score 4/i).waitFor();
    for (const place of [1, 2, 3, 4, 5]) await button(page, new RegExp(`^Die ${place}`)).tap();
    await button(page, "Choose a box all five are kept").waitFor();
    for (const place of [2, 4, 5]) await button(page, new RegExp(`^Die ${place}`)).tap();
    await expectAccessible(page);
    const second = await shownAfter(page, () => doubleTap(button(page, "Roll 3 dice 2 rolls left")));
    expect([second.view.kept, await keptOn(page)]).toEqual([
      [0, 2],
      [0, 2],
    ]);

    await doubleTap(boxOn(page, "yacht"));
    await button(page, "Enter 0 in Yacht").waitFor();
    await expectAccessible(page);
    expect(await layoutOf(page)).toEqual(layout);
    await doubleTap(button(page, "Cancel"));
    await page.reload();
    await button(page, "Roll 3 dice 1 roll left").waitFor();
    expect([moves.length, (await matchOn(hall, page)).version]).toEqual([2, second.version]);

    let match = await moved(page, () => boxOn(page, "twos").tap());
    while (match.status === "playing") {
      expect(await layoutOf(page)).toEqual(layout);
      match = await turnByTap(page);
    }
    await see(page, `Final score ${totalOf(match.view.cards[0])}`);
    await expectAccessible(page);
  });

  it("takes a whole turn from the keyboard, and keeps the focus on the next step", async () => {
    const { page } = await startAlone();
    const focused = () => page.locator(":focus").textContent();
    await shownAfter(page, () => press(page, "r"));
    for (const key of "1232") await page.keyboard.press(key);
    await see(page, "Keeping 2, 2.");
    await shownAfter(page, () => press(page, "r"));
    await button(page, /^Die 4/).press("Space");
    const { view } = await shownAfter(page, () => press(page, "r"));
    expect(view).toMatchObject({ rolls: 3, kept: [0, 2, 3] });
    expect(await focused()).toBe("Choose a box no rolls left");

    await press(page, "Enter");
    expect(await focused()).toMatch(/^choice would score/);
    for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
    await page.locator(":focus", { hasText: "Enter 0 in Yacht" }).waitFor();
    await page.keyboard.press("Escape");
    expect(await focused()).toMatch(/^yacht would score 0/);
    for (const key of ["ArrowUp", "ArrowLeft", "ArrowUp", "ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
    const match = await shownAfter(page, () => press(page, "Enter"));
    expect(match.view.cards).toEqual([{ twos: pointsIn("twos", view.dice) }]);
    expect(await focused()).toBe("Roll for Ada");
  });

  it("marks the best dice to keep, and gives the roll's worth for those now kept", async () => {
    const { page } = await startAlone(SMALL_PHONE);
    const layout = await layoutOf(page);
    await button(page, /^Roll for/).tap();
    await button(page, "Show hints").tap();
    const advised = button(page, /best kept$/);
    await advised.first().waitFor();
    expect(await page.locator(".yacht-card .chance").count()).toBe(12);
    expect(await page.locator(".yacht .chance.best").count()).toBe(0);
    for (const die of await advised.all()) await die.tap();
    await page.locator(".yacht-controls .chance.best").waitFor();
    expect(await layoutOf(page)).toEqual(layout);
    await expectAccessible(page);
  });

  async function seatAll(names, seats = names.length) {
    const hall = await openHall();
    const room = await newRoom(apiOf(hall), (await hall.firstOwnerKey()).key);
    const [host, ...guests] = await room.enrol(...names);
    let match = await ok(host.create({ game: "yacht", seats, secondsPerMove: 600 }));
    for (const guest of guests) match = await ok(guest.join(match));
    if (seats > names.length) await ok(host.seatHouse(match));
    const phoneOf = (holders, options) => {
      const accounts = holders.map(({ name, token }) => ({ name, token, room: room.id, saved: true }));
      const storageState = storageWith(hall, { accounts, room: room.id });
      return visit(hall, `#/match/${match.id}`, { ...SMALL_PHONE, storageState, ...options });
    };
    return { room, players: [host, ...guests], phoneOf };
  }

  it("is played to the end on three phones, by tap and by keyboard, while a fourth watches", async () => {
    const { room, players, phoneOf } = await seatAll(NAMES);
    const phones = await Promise.all(players.map((player) => phoneOf([player])));
    const watcher = await phoneOf(await room.enrol("Wes"));
    await button(phones[1], /^Wait for/).focus();
    const turns = [turnByTap, turnByKeyboard, turnByTap];
    const layout = await layoutOf(phones[1]);

    let match = await turnByTap(phones[0]);
    await see(watcher, `${NAMES[0]} enters ${match.view.cards[0].ones} in Ones.`);
    expect(await watcher.locator(".yacht button").allTextContents()).toEqual(
      NAMES.map((name, seat) => `${name} ${totalOf(match.view.cards[seat])}`),
    );
    // A card that was picked stays while others play.
    await button(watcher, /^Jo \d/).tap();
    match = await turnByKeyboard(phones[1]);
    await see(watcher, `${NAMES[1]} enters`);
    await watcher.getByRole("list", { name: "Score card of Jo" }).waitFor();
    await expectWholeNames(phones[1], "yacht-three");
    await expectAccessible(phones[1]);
    await watcher.close();

    while (match.status === "playing") {
      expect(await layoutOf(phones[1])).toEqual(layout);
      match = await turns[match.turn](phones[match.turn]);
    }
    for (const [seat, phone] of phones.entries()) {
      await phone.locator(".result").waitFor();
      const points = phone.getByRole("list", { name: `Score card of ${NAMES[seat]}` }).locator("b");
      expect(await points.allTextContents()).toEqual(BOXES.map((box) => String(match.view.cards[seat][box])));
    }
    await link(phones[2], /replay/i).click();
    await see(phones[2], `${NAMES[0]} begins.`);
    await expectAccessible(phones[2]);
  }, 240_000);

  it("passes one phone between two people, and shows the house's turns move by move", async () => {
    const { players, phoneOf } = await seatAll(NAMES.slice(0, 2), 5);
    const page = await phoneOf(players);
    await turnByTap(page);
    await page.locator(".yacht-caption").evaluate((caption) => {
      window.captions = new Set();
      const note = () => captions.add(caption.textContent);
      new MutationObserver(note).observe(caption, { subtree: true, childList: true, characterData: true });
    });
    const layout = await layoutOf(page);
    const { seats, events } = await turnByTap(page);
    await button(page, `Roll for ${NAMES[0]}`).waitFor();
    const expected = events.map(({ type, seat, roll, points, box }) =>
      type === "roll"
        ? `${seats[seat].name}: roll ${roll} of 3.`
        : `${seats[seat].name} enters ${points} in ${capitalised(nameOfBox(box))}.`,
    );
    expect((await page.evaluate(() => [...captions])).slice(-expected.length)).toEqual(expected);
    expect(await layoutOf(page)).toEqual(layout);
    await expectWholeNames(page, "yacht-five");

    // Nobody can write on another seat's card.
    await button(page, /^Roll for/).tap();
    await boxOn(page, "choice").waitFor();
    await button(page, new RegExp(`^${NAMES[1]} \\d`)).tap();
    await page.getByRole("list", { name: `Score card of ${NAMES[1]}` }).waitFor();
    expect(await page.locator(".yacht-card button").count()).toBe(0);
    await page.keyboard.press("b");
    await page.locator(".yacht-card button:focus").waitFor();
  });
});
