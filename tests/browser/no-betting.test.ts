import { expect, it } from "vitest";
import { GAMES } from "../support/games.ts";
import { ok } from "../support/hall.ts";
import { newContest, newRoom } from "../support/rooms.ts";
import { button, DESKTOP, describeInBrowser, expectAccessible, link, see, stage } from "./support.ts";
import { apiOf, cellsOf, confirm, goTo, matchIdOf } from "./table.ts";

const BETTING =
  /chip|\bbid|\bbets?\b|purse|top.?up|\bgifts?\b|payout|\bpaid\b|\bpot\b|friendly|wager|stake|play money/gi;

/** Fails on a word of betting in any text, folded away or not, or in a label, and on a drawn chip. */
async function expectNoBetting(page, text) {
  await see(page, text);
  await page.locator(".loading").first().waitFor({ state: "detached" });
  const { words, chips } = await page.evaluate(() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const words = [document.title];
    while (texts.nextNode()) words.push(texts.currentNode.data);
    for (const element of document.querySelectorAll("*"))
      words.push(...["aria-label", "title", "alt", "placeholder"].flatMap((name) => element.getAttribute(name) ?? []));
    const chips = [...document.querySelectorAll(".chip-shape")].filter((chip) => chip.getBoundingClientRect().width);
    return { words, chips: chips.length };
  });
  expect([words.filter((each) => each.match(BETTING)), chips], page.url()).toEqual([[], 0]);
}

async function walk(page, screens) {
  for (const [hash, text] of Object.entries(screens)) {
    await goTo(page, hash);
    await expectNoBetting(page, text);
  }
}

describeInBrowser("a room with no betting", ({ openHall, visit }) => {
  async function openClass(rules) {
    const hall = await openHall();
    const call = apiOf(hall);
    const room = await newRoom(call, (await hall.firstOwnerKey()).key, { rules: { topUp: 150, maxBid: 20, ...rules } });
    const [ann, bob] = await room.enrol("Ann", "Bob", "Cy", "Di");
    const phone = await visit(hall, `#/card/${ann.code}`);
    await see(phone, "Your chair is waiting");
    return { hall, call, room, ann, bob, phone };
  }

  it("shows no chip or bid in any game, or on any of a pupil's screens", async () => {
    const { hall, call, room, ann, bob, phone } = await openClass({ betting: false });
    await expectNoBetting(phone, "Nobody is on this leaderboard yet");
    await expectAccessible(phone);
    await walk(phone, { "#/me": "Unranked" });

    for (const { id, name } of GAMES.offered) {
      await walk(phone, { [`#/play/${id}`]: `Play ${name}` });
      await button(phone, `Play ${name}`).click();
      await expectNoBetting(phone, "The story");
      await button(phone, "Leave as Ann").click();
      await expectNoBetting(phone, "Leave the match?");
      await confirm(phone, "Leave");
      await expectNoBetting(phone, "Back to the games");
      await goTo(phone, `#/replay/${matchIdOf(phone)}`);
      await button(phone, "End").click();
      await button(phone, "Check the dice").click();
      await expectNoBetting(phone, "The dice check out.");
    }

    const table = await ok(bob.create({ game: "maxi", public: true }));
    await walk(phone, { "#/tables": "Opened by", [`#/match/${table.id}`]: "Take a seat" });
    await button(phone, /^Take a seat/).click();
    await expectNoBetting(phone, "Closing the tab keeps your seat");
    await ok(bob.leave(table));
    await expectNoBetting(phone, "This match was cancelled");

    const race = await newContest(call, room, { format: "wins" });
    await race.startWithEveryone();
    await walk(phone, {
      [`#/contest/${race.id}`]: "Choose a game",
      "#/play/maxi": "This match counts in",
      "#/contests": "Season",
    });
    await ok(ann.leave(await ok(ann.create({ game: "odd-or-even", contest: race.id }))));
    await ok(race.host("/end"));
    await walk(phone, {
      "#/": "Top of the room",
      "#/daily": "daily",
      "#/dice": "Dice lab",
      "#/lab": "Damage calculator",
      "#/players": "Add a device",
      "#/me": "Friday",
      "#/leaderboard?board=chips": "Played",
    });
    // Each game counts but Yacht, which alone is for a score. So does the contest's match.
    expect(await cellsOf(phone.getByRole("table"))).toEqual([
      ["Place", "Name", "Played", "Won"],
      ["1", "Ann you", String(GAMES.offered.length), "0"],
    ]);
    await expectAccessible(phone);
    await expectNoBetting(await visit(hall, `#/join/${room.code}`), "Have a card");
  }, 300_000);

  it("draws Pig's points as blocks, where a room with betting has coins", async () => {
    const { room, ann, phone } = await openClass({ betting: true });
    let match = await ok(ann.seatHouse(await ok(ann.create({ game: "pig", friendly: true }))));
    while (match.view.turnPoints < 12) match = await ok(ann.move(match, { action: "roll" }));
    await goTo(phone, `#/match/${match.id}`);
    await see(phone, "at risk");
    const shown = (pile) => phone.locator(`.pig-pile ${pile} rect`).filter({ visible: true }).count();
    expect([await shown(".chip-shape"), await shown(".pig-blocks")]).toEqual([match.view.turnPoints, 0]);

    await ok(room.change({ rules: { betting: false } }));
    await expect.poll(() => shown(".pig-blocks")).toBe(match.view.turnPoints);
    await expectNoBetting(phone, "at risk");
    await stage(phone, "pig-without-betting");
  });

  it("shows none at the desk, on the cards, on the big screen or in an embed", async () => {
    const { hall, call, room, bob, phone } = await openClass({ betting: false, membersOnly: false });
    await ok(bob.leave(await ok(bob.create({ game: "odd-or-even" }))));
    const projector = await visit(hall, `#/screen/room-${room.id}/${room.screenKey}`, { viewport: DESKTOP });
    await expectNoBetting(projector, room.code);
    for (const format of ["wins", "party-bunco"]) {
      const contest = await newContest(call, room, { format, title: `Our ${format}` });
      await walk(phone, { [`#/contest/${contest.id}`]: `Our ${format}` });
      for (const step of [() => {}, contest.startWithEveryone, () => ok(contest.host("/end"))]) {
        await step();
        await projector.reload();
        await expectNoBetting(projector, `Our ${format}`);
      }
    }
    await expectNoBetting(await visit(hall, `embed.html?room=${room.id}&board=chips`), "Most wins");

    const desk = await visit(hall, `#/desk/${room.token}`, { viewport: DESKTOP });
    const tabs = desk.getByRole("navigation", { name: "Desk" });
    await expectNoBetting(desk, "4 in the room");
    await link(tabs, "People").click();
    await button(desk, /^Bob/).click();
    await button(desk, "Show card").click();
    await button(desk, "Remove").click();
    await expectNoBetting(desk, "lost for good");
    await confirm(desk, "Keep");
    for (const tab of await tabs.getByRole("link").all()) {
      await tab.click();
      await tab.and(desk.locator("[aria-current]")).waitFor();
      await expectNoBetting(desk, room.title);
    }
    await link(tabs, "Contests").click();
    await expectNoBetting(desk, "Hold a contest");
    await link(tabs, "House rules").click();
    await expectAccessible(desk);

    const due = new Date(Date.now() + 86_400_000).toISOString();
    const settings = { format: "assignment", title: "Homework", games: ["odd-or-even"], maxMatches: 2, due };
    const homework = await newContest(call, room, settings);
    await ok(bob.move(await ok(bob.create({ game: "odd-or-even", contest: homework.id }))));
    await walk(phone, { "#/": "Homework", [`#/contest/${homework.id}`]: "Homework" });
    await link(tabs, "Contests").click();
    await expectNoBetting(desk, "Homework");
    await link(desk, /report/i)
      .first()
      .click();
    await expectNoBetting(desk, "Report:");
    await link(desk, "Bob").click();
    await expectNoBetting(desk, "The player's file");
  }, 300_000);

  it("takes a finished contest for chips off the pages that are open", async () => {
    const { hall, call, room, ann, bob, phone } = await openClass({ betting: true });
    // With no other contest in the room's list, every notice would go anyway.
    await ok((await newContest(call, room, { format: "wins" })).host("/end"));
    const contest = await newContest(call, room, { format: "chips" });
    await contest.startWithEveryone();
    await phone.locator(".contest-strip .chips").waitFor();
    const other = await visit(hall, `#/card/${bob.code}`);
    await see(other, "Your chair is waiting");
    await goTo(other, `#/contest/${contest.id}`);
    await ok(ann.leave(await ok(ann.create({ game: "odd-or-even", bid: 5, contest: contest.id }))));
    await ok(contest.host("/end"));
    await see(other, "We have a winner");
    await see(phone, "Ended");

    await ok(room.change({ rules: { betting: false } }));
    for (const page of [phone, other]) await page.locator(".contest-strip").waitFor({ state: "detached" });
    await expectNoBetting(phone, "Your chair is waiting");
    await expectNoBetting(other, "This contest is hidden");
    await walk(phone, { "#/me": "Replay" });
    expect(await phone.locator('a[href^="#/contest/"]').count()).toBe(0);
  });

  it("goes by the match's room in the host's browser, which is in the main hall", async () => {
    const { hall, room, ann } = await openClass({ betting: true });
    const match = await ok(ann.move(await ok(ann.create({ game: "odd-or-even", bid: 10 }))));
    const desk = await visit(hall, `#/desk/${room.token}`, { viewport: DESKTOP });
    await see(desk, "4 in the room");
    await goTo(desk, `#/replay/${match.id}`);
    await button(desk, "End").click();
    await see(desk, "10 chips");
    await ok(room.change({ rules: { betting: false } }));
    await desk.getByText("10 chips").first().waitFor({ state: "detached" });
    await expectNoBetting(desk, "The story");
    await walk(desk, { [`#/match/${match.id}`]: "Back to the games" });
    await goTo(desk, "#/");
    await see(desk, "For chips");
  });

  it("takes the chips off an open page when the host turns it off, also from earlier matches", async () => {
    const { hall, room, ann, bob, phone } = await openClass({ betting: true });
    await ok(room.person("Ann", { give: 5 }));
    let earlier = await ok(bob.join(await ok(ann.create({ game: "maxi", bid: 10 })), 10));
    earlier = await ok(ann.seatHouse(earlier));
    while (earlier.status === "playing") earlier = await ok([ann, bob][earlier.turn].move(earlier));
    const table = await ok(bob.create({ game: "maxi", bid: 10, public: true }));
    await goTo(phone, "#/me");
    await see(phone, "Gift from the host");
    await expect(expectNoBetting(phone, "History")).rejects.toThrow();

    const desk = await visit(hall, `#/desk/${room.token}`, { viewport: DESKTOP });
    await link(desk.getByRole("navigation", { name: "Desk" }), "House rules").click();
    await desk.getByLabel("Allow betting").uncheck();
    await button(desk, "Save the rules").click();
    await expectNoBetting(desk, "Saved.");
    await expectNoBetting(phone, "Unranked");
    await walk(phone, { [`#/match/${earlier.id}`]: "Back to the games" });
    await button(phone, /^Rematch/).click();
    await expectNoBetting(phone, "Closing the tab keeps your seat");
    await ok(ann.leave({ id: (await ann.me()).matchId }));
    await walk(phone, { "#/tables": "Opened by", [`#/match/${table.id}`]: "Take a seat" });
    await button(phone, /^Take a seat/).click();
    await expectNoBetting(phone, "Closing the tab keeps your seat");
  });
});
