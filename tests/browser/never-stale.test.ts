import { expect, it } from "vitest";
import { scratchFolder } from "../infra/local/scratch.ts";
import { ok } from "../support/hall.ts";
import { newContest, newRoom } from "../support/rooms.ts";
import { loseMessages, seeWithin, settle } from "./faults.ts";
import { button, DESKTOP, describeInBrowser, expectAccessible, link, see } from "./support.ts";
import { apiOf, blockSockets, goTo, requestsTo, setHidden, storageWith } from "./table.ts";

function countWakeLocks() {
  window.locks = [];
  navigator.wakeLock.request = async () => {
    const lock = { released: false, release: async () => Object.assign(lock, { released: true }) };
    window.locks.push(lock);
    return lock;
  };
}

const locksHeld = (page) =>
  expect.poll(() => page.evaluate(() => window.locks.filter((lock) => !lock.released).length));

describeInBrowser("screens that never go stale", ({ openHall, visit, takeErrors }) => {
  async function openRoom(settings = {}, options = {}) {
    const hall = await openHall(options);
    const call = apiOf(hall);
    const room = await newRoom(call, (await hall.firstOwnerKey()).key, settings);
    const [ann, bob] = await room.enrol("Ann", "Bob", "Cy", "Di");
    const socket = { fault: "pushes dropped" };
    const losing = (page) => loseMessages(page, () => socket.fault);
    function deviceWith(stored, hash, more) {
      return visit(hall, hash, {
        storageState: storageWith(hall, stored),
        ...more,
      });
    }
    const phoneOf = ({ name, token }, hash, prepare = losing) =>
      deviceWith({ accounts: [{ name, token, room: room.id }], room: room.id }, hash, { prepare });
    const openDesk = (section) =>
      deviceWith({ "host-keys": [room.token] }, `#/desk?section=${section}`, { prepare: losing, viewport: DESKTOP });
    const openProjector = (prepare = losing) =>
      visit(hall, `#/screen/room-${room.id}/${room.screenKey}`, { prepare, viewport: DESKTOP });
    const announce = (title, format) => newContest(call, room, { title, format });
    async function lose(player, contest) {
      return ok(player.leave(await ok(player.create({ game: "odd-or-even", bid: 7, contest: contest.id }))));
    }
    return { hall, room, ann, bob, socket, losing, phoneOf, openDesk, openProjector, announce, lose };
  }

  it.each(["pushes dropped", "dead"])(
    "a projector that is opened once follows the room, with its socket's %s",
    async (fault) => {
      const { room, ann, socket, openProjector, announce, lose } = await openRoom();
      const page = await openProjector();
      await see(page, room.code);
      await settle(page);
      socket.fault = fault;
      const { code } = await ok(room.change({ newCode: true }));
      await seeWithin(30, page, code);
      await ok(room.change({ open: false }));
      await seeWithin(30, page, "The door is closed");
      expect(await page.getByRole("img", { name: /QR/ }).count()).toBe(0);

      const race = await announce("Friday", "chips");
      await seeWithin(30, page, "Who will be first?");
      await race.startWithEveryone();
      await seeWithin(5, page, "4 playing for chips");
      await lose(ann, race);
      await ok(race.host("/end"));
      await seeWithin(30, page, "93 chips");
      const night = await announce("Bunco night", "party-bunco");
      await night.startWithEveryone();
      await seeWithin(5, page, "Round 1 of 6");
    },
  );

  it("by push, both kinds of big screen drop a dead join code, and a phone takes new house rules", async () => {
    const { hall, room, ann, phoneOf, openProjector, announce } = await openRoom();
    const nothing = () => {};
    const ofRoom = await openProjector(nothing);
    await see(ofRoom, room.code);
    await expectAccessible(ofRoom);
    const { id, screenKey } = await announce("Friday", "wins");
    const ofContest = await visit(hall, `#/screen/${id}/${screenKey}`);
    const phone = await phoneOf(ann, "#/", nothing);
    await Promise.all([see(ofRoom, "Friday"), see(ofContest, room.code), link(phone, /^Maxi/).waitFor()]);
    const { code } = await ok(room.change({ newCode: true, title: "8C", rules: { games: ["pig"] } }));
    for (const screen of [ofRoom, ofContest]) await see(screen, code);
    await link(phone, /^Maxi/).waitFor({ state: "detached" });
    expect(await phone.locator(".brand").textContent()).toBe("8C");
  });

  it("the owner's own big screen shows the main hall's join code", async () => {
    const hall = await openHall({ joinCode: "otter" });
    const page = await visit(hall, `#/desk/${(await hall.firstOwnerKey()).deskCode}`, { viewport: DESKTOP });
    await link(page, /The main hall/).click();
    const [screen] = await Promise.all([page.waitForEvent("popup"), link(page, "Open the big screen").click()]);
    await see(screen.locator(".big-screen"), "otter");
  });

  it("a phone that is left on a result is invited to the next contest, and taken to it, with no push", async () => {
    const { ann, bob, socket, phoneOf, announce, lose } = await openRoom();
    const first = await announce("First", "chips");
    await first.startWithEveryone();
    const match = await lose(ann, first);
    await ok(first.host("/end"));
    const [onMatch, onContest] = await Promise.all([
      phoneOf(ann, `#/match/${match.id}`),
      phoneOf(bob, `#/contest/${first.id}`),
    ]);
    await Promise.all([see(onMatch, "See the contest's result"), see(onContest, "We have a winner")]);
    const onBoth = (step) => Promise.all([onMatch, onContest].map(step));
    await onBoth(settle);

    const second = await announce("Second", "wins");
    await onBoth((page) => seeWithin(30, page, /^Join as/));
    await second.startWithEveryone();
    await onBoth((page) => seeWithin(5, page, "Choose a game"));
    await ok(second.host("/end"));
    await goTo(onMatch, `#/match/${match.id}`);

    socket.fault = "dead";
    const night = await announce("Night", "party-bunco");
    await ok(night.host("/everyone"));
    await onBoth((page) => seeWithin(30, page, "In, and waiting for the host"));
    await ok(night.host("/start"));
    await onBoth((page) => seeWithin(5, page, "Table 1"));
  });

  it("a phone on a result is taken to a night that is announced and started at once, with no push", async () => {
    const { ann, phoneOf, announce, lose } = await openRoom();
    const first = await announce("First", "chips");
    await first.startWithEveryone();
    const match = await lose(ann, first);
    await ok(first.host("/end"));
    const page = await phoneOf(ann, `#/match/${match.id}`);
    await see(page, "See the contest's result");
    await settle(page);
    await (await announce("Night", "party-bunco")).startWithEveryone();
    await seeWithin(5, page, "Table 1");
  });

  it("a projector sees the older of two announced contests start, with no push", async () => {
    const { openProjector, announce } = await openRoom();
    const older = await announce("Older", "chips");
    await announce("Newer", "wins");
    const page = await openProjector();
    await see(page, "Newer");
    await settle(page);
    await older.startWithEveryone();
    await seeWithin(5, page, "4 playing for chips");
  });

  it("a waiting table starts, lists and house rules change, and a quiet phone reads little, with no push", async () => {
    const { room, ann, bob, phoneOf } = await openRoom();
    const page = await phoneOf(ann, "#/tables");
    await see(page, "No table is waiting");
    await settle(page);
    const reads = requestsTo(page, /^GET \/api/);
    const match = await ok(bob.create({ game: "maxi", bid: 1, public: true }));
    await ok(room.change({ rules: { games: ["maxi"] } }));
    await ok(room.person("Ann", { give: 23 }));
    await seeWithin(30, page, "Opened by Bob");
    await seeWithin(8, page, /^Pig$/, false);
    await seeWithin(8, page, "123");
    expect(reads.map((request) => new URL(request.url()).pathname).sort()).toEqual([
      // The tables that wait, and those in play.
      "/api/matches",
      "/api/matches",
      "/api/me",
      `/api/rooms/${room.id}/contests`,
    ]);

    await ok(ann.join(match, 1));
    await goTo(page, `#/match/${match.id}`);
    await seeWithin(5, page, "Ann is seated");
    await settle(page);
    await ok(bob.seatHouse(match));
    await seeWithin(5, page, "Bob's turn");
  });

  it("an embed and the desk's season show a removal and a new season with no push, and the embed says when it is stale", async () => {
    const { hall, room, ann, losing, openDesk, announce, lose } = await openRoom({ rules: { membersOnly: false } });
    const contest = await announce("Friday", "chips");
    await contest.startWithEveryone();
    await lose(ann, contest);
    await ok(contest.host("/end"));
    const pages = await Promise.all([
      visit(hall, `embed.html?season=${room.id}`, { prepare: losing }),
      openDesk("contests"),
    ]);
    const onBoth = (step) => Promise.all(pages.map(step));
    await onBoth((page) => see(page, /^Ann$/));
    await onBoth(settle);
    await ok(room.person("Ann", { remove: true }));
    await onBoth((page) => seeWithin(30, page, /^Ann$/, false));
    await ok(room.post("/season"));
    await onBoth((page) => seeWithin(30, page, "No contest has counted"));
    await hall.close();
    await seeWithin(60, pages[0], "this may be out of date");
  });

  it("a screen whose code or data did not load comes back with the hall, untouched", async () => {
    const data = scratchFolder();
    const { hall, ann, phoneOf } = await openRoom({}, { data });
    const [lacksCode, lacksData] = await Promise.all([phoneOf(ann, "#/"), phoneOf(ann, "#/")]);
    const onBoth = (step) => Promise.all([lacksCode, lacksData].map(step));
    await onBoth((page) => see(page, "Top of the room"));
    await goTo(lacksData, "#/tables");
    await see(lacksData, "No table is waiting");
    await onBoth(settle);
    await hall.close();
    await Promise.all([goTo(lacksCode, "#/leaderboard"), goTo(lacksData, "#/")]);
    await seeWithin(30, lacksCode, "That did not load");
    await seeWithin(30, lacksData, "Check your connection");
    await openHall({ data, port: Number(new URL(hall.url).port) });
    await onBoth((page) => seeWithin(30, page, /^Bob$/));
    await onBoth((page) => seeWithin(8, page, /not answering|did not load/, false));
    expect(takeErrors().filter((error) => !error.includes("ERR_CONNECTION"))).toEqual([]);
  });

  it("an entrant gets no ordinary bid form while the contests' code does not load, and the page reloads only once", async () => {
    const { ann, phoneOf, announce } = await openRoom();
    await (await announce("Friday", "chips")).startWithEveryone();
    let loads = 0;
    const page = await phoneOf(ann, "#/play/odd-or-even", (each) => {
      each.on("load", () => loads++);
      return each.route("**/assets/notices-*", (route) => route.abort());
    });
    await expect.poll(() => loads).toBe(2);
    await see(page, "Looking for your contest");
    expect(await button(page, /^Play /).count()).toBe(0);
    await page.unrouteAll();
    await see(page, "This match counts in Friday");
    expect(loads).toBe(2);
    expect(takeErrors().filter((error) => !error.includes("ERR_FAILED"))).toEqual([]);
  });

  it.each([
    ["the purse", "**/api/contests/*", () => {}],
    ["the player, with no socket,", "**/api/me", blockSockets],
  ])("a result shows no purse until %s has been read again", async (_, slowRoute, prepare) => {
    const { ann, phoneOf, announce } = await openRoom();
    await (await announce("Friday", "chips")).startWithEveryone();
    const page = await phoneOf(ann, "#/play/odd-or-even", prepare);
    await page.getByLabel("Ann's bid").fill("30");
    await button(page, "Play Odd-or-Even").click();
    await button(page, /^Call odd/).waitFor();
    let letThrough: () => void;
    const held = new Promise((resolve) => {
      letThrough = resolve;
    });
    await page.route(slowRoute, (route) => held.then(() => route.continue()));
    await button(page, /^Call odd/).click();
    await see(page, /[+−]30 chips/);
    expect(await page.locator(".result").textContent()).not.toContain("purse");
    letThrough();
    await see(page.locator(".result"), /purse\s+(130|70)/);
  });

  it("the projector, and a phone at a table, keep their screens awake", async () => {
    const { ann, phoneOf, openProjector } = await openRoom();
    const prepare = (page) => page.addInitScript(countWakeLocks);
    const match = await ok(ann.create({ game: "damage-duel" }));
    const [projector, phone] = await Promise.all([
      openProjector(prepare),
      phoneOf(ann, `#/match/${match.id}`, prepare),
    ]);
    for (const page of [projector, phone]) await locksHeld(page).toBe(1);
    // A browser releases the lock when the tab is hidden.
    await projector.evaluate(() => window.locks[0].release());
    await setHidden(projector, false);
    await locksHeld(projector).toBe(1);
    await ok(ann.leave(match));
    await locksHeld(phone).toBe(0);
  });
});
