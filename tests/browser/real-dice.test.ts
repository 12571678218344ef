import { expect, it } from "vitest";
import { ok } from "../support/hall.ts";
import { newContest, newRoom } from "../support/rooms.ts";
import { button, DESKTOP, describeInBrowser, link, moved, see, stage } from "./support.ts";
import { apiOf, cellsOf, confirm, requestsTo, storageWith } from "./table.ts";
import { expectWholeNames } from "./whole-names.ts";

const PROJECTOR = { width: 1920, height: 1080 };
const SMALL_PHONE = { width: 360, height: 640 };
const TYPED = [
  "Maximiliana Wolfenberger",
  "Wolfeschlegelsteinhausen",
  "Seán O’Neill",
  "Zoë",
  "Al",
  "Di",
  "Priya Patel",
];

const contestIdOf = (desk) => /contest=(\w+)/.exec(desk.url())[1];
const tableOn = (page, table) => page.locator(".real-table").nth(table - 1);
const tap = (page, table, side) => tableOn(page, table).getByRole("button").nth(side).click();

async function save(page, answer = "Save the result") {
  await confirm(page, answer);
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

async function enter(page, table, side) {
  await tap(page, table, side);
  await save(page);
}

function countTones() {
  window.tones = 0;
  OscillatorNode.prototype.start = () => window.tones++;
  OscillatorNode.prototype.stop = () => {};
}

describeInBrowser("real dice", ({ openHall, visit }) => {
  async function openClub() {
    const hall = await openHall();
    const ownerKey = (await hall.firstOwnerKey()).key;
    const room = await newRoom(apiOf(hall), ownerKey);
    async function openDesk(key = room.token, roomTitle?) {
      const prepare = (page) => page.context().addInitScript(countTones);
      const desk = await visit(hall, `#/desk/${key}`, { viewport: DESKTOP, prepare });
      if (roomTitle) await link(desk, roomTitle).click();
      await link(desk.getByRole("navigation", { name: "Desk" }), "Contests").click();
      return desk;
    }
    function phoneOf({ name, token }, id) {
      const accounts = [{ name, token, room: room.id, saved: true }];
      const storageState = storageWith(hall, { accounts, room: room.id });
      return visit(hall, `#/contest/${id}`, { storageState, viewport: SMALL_PHONE });
    }
    return { hall, ownerKey, room, openDesk, phoneOf };
  }

  /** Gives the new contest's id. */
  async function announce(desk, format) {
    await desk.getByRole("radio", { name: format }).check();
    await desk.getByRole("radio", { name: "Real dice" }).check();
    expect(await desk.getByText("Countdown").count()).toBe(0);
    await button(desk, /^Announce it/).click();
    await desk.waitForURL(/contest=/);
    return contestIdOf(desk);
  }

  async function addGuests(desk, typed) {
    await desk.getByLabel("Players' names").fill(typed);
    await button(desk, "Add the players").click();
  }

  async function openScreenFrom(desk) {
    const [screen] = await Promise.all([
      desk.context().waitForEvent("page"),
      link(desk, "Run it from the big screen").click(),
    ]);
    await screen.setViewportSize(PROJECTOR);
    await screen.locator(".real-host").waitFor();
    return screen;
  }

  it("runs a Bunco night for ten from one laptop, to the podium and the season", async () => {
    const { hall, room, openDesk, phoneOf } = await openClub();
    const [jo] = await room.enrol("Jo", "Bea");
    const desk = await openDesk();
    const id = await announce(desk, "Bunco night");
    const read = () => ok(room.get(`/api/contests/${id}`));

    await addGuests(desk, `${TYPED.join(", ")}\njo\nR2D2\nAl`);
    await see(desk, "8 players added.");
    await see(desk, "R2D2: A name cannot hold digits.");
    await see(desk, "Al: Someone of this name is in already.");
    expect(await desk.getByLabel("Players' names").inputValue()).toBe("R2D2\nAl");
    await desk.getByText("Pick from the room's players").click();
    await button(desk, "Add Bea").click();
    await see(desk, "Joined: 9");
    await stage(desk, "real-guests");
    await addGuests(desk, "Al B");
    await see(desk, "Joined: 10");
    expect((await read()).unranked.toSorted()).toEqual([...TYPED, "Jo", "Bea", "Al B"].sort());
    await button(desk, "Start").click();

    await link(desk, "Report on each player").waitFor();
    expect(await button(desk, "Add everyone").count()).toBe(0);

    const screen = await openScreenFrom(desk);
    const watcher = await visit(hall, `#/screen/${id}/${(await read()).screenKey}`, { viewport: PROJECTOR });
    const phone = await phoneOf(jo, id);
    const strays = [screen, watcher, phone].map((page) => requestsTo(page, /\/api\/matches|dice-lab/));
    await see(watcher, "Round 1 of 6");
    expect(await watcher.locator(".ghost").allTextContents()).toEqual(["Ghost 1", "Ghost 2"]);
    expect(await watcher.locator(".real-screen button").count()).toBe(0);
    const own = (await read()).tables.find(({ names }) => names.includes("Jo"));
    await see(phone, `with ${own.names[(own.names.indexOf("Jo") + 2) % 4]}.`);
    await expectWholeNames(phone, "real-phone");

    await button(screen, "Ring the bell").click();
    await see(watcher, "The bell! Finish your turn");
    await see(phone, "The bell has rung.");
    await expect.poll(() => screen.evaluate(() => window.tones)).toBe(6);

    // The laptop and Jo's phone enter different winners, and Jo is first.
    await tap(screen, own.table, 0);
    await tap(phone, 1, 1);
    await phone.getByLabel("Count points and Buncos").check();
    await stage(phone, "real-phone-figures");
    await save(phone);
    await confirm(screen, "Save the result");
    await see(screen, `Someone else entered this first: ${own.names[1]} and ${own.names[3]} won.`);
    await expectWholeNames(screen, "real-clash");
    await save(screen, "Keep theirs");

    const [slipped, counted] = [1, 2, 3].filter((table) => table !== own.table);
    await enter(desk, slipped, 0);
    await tap(desk, counted, 0);
    await desk.getByLabel("Count points and Buncos").check();
    await desk.getByLabel("Points", { exact: true }).first().fill("23");
    await desk.getByLabel("Points", { exact: true }).last().fill("9");
    await desk.getByLabel("Buncos by").first().fill("1");
    await save(desk);
    await see(desk, "Who moves where for round 2");
    await expectWholeNames(desk, "real-desk");

    await button(screen, "Correct a result").click();
    await tap(screen, slipped, 1);
    await see(screen, "This replaces:");
    await expectWholeNames(screen, "real-correction");
    await save(screen);
    await expectWholeNames(screen, "real-results");
    const { tables, party } = await read();
    expect([own.table, slipped, counted].map((table) => tables[table - 1])).toMatchObject([
      { winners: [1, 3] },
      { winners: [1, 3], points: [] },
      { winners: [0, 2], points: [23, 9, 0, 0], buncos: [1, 0, 0, 0] },
    ]);
    expect(party.nextRoundAt).toBeNull();
    await see(watcher, "Change tables!");
    const seating = party.nextTables.flatMap((names) => [0, 2, 1, 3].map((seat) => names[seat]));
    await expect.poll(() => watcher.locator(".real-floor bdi").allTextContents()).toEqual(seating);
    await expectWholeNames(watcher, "real-moves");
    await see(phone, "Next for Jo");

    // The middle rounds would only repeat the same taps, so they go through the API.
    await button(screen, "Start round 2").click();
    await see(watcher, "Round 2 of 6");
    const post = (path, body) => ok(apiOf(hall)(`POST /api/contests/${id}${path}`, { token: room.token, body }));
    for (const round of [2, 3, 4, 5]) {
      await post("", { startRound: round });
      for (const table of [1, 2, 3]) await post("/results", { round, table, winners: [0, 2] });
    }
    await button(desk, "Start round 6").click();
    await see(screen, "Round 6 of 6");
    for (const table of [1, 2, 3]) await enter(screen, table, table % 2);
    await button(screen, "Show the podium").click();
    await confirm(screen, "Show it");
    await see(watcher, "Played with real dice");
    await see(watcher, "Most Buncos");
    await expectWholeNames(watcher, "real-podium");
    await see(phone, "The night's winner");
    await see(phone, "6 rounds · real dice");
    expect([phone.url().endsWith(id), strays.flat()]).toEqual([true, []]);

    const season = desk.locator("section", { hasText: "In each contest, you earn" }).getByRole("table");
    await see(desk, "In brackets: the contests played with real dice.");
    expect((await cellsOf(season)).map((row) => row[2])).toEqual(["Contests", ...Array(10).fill("1 (1)")]);
    await see(desk.locator(".contest-list"), "real dice");
    await button(desk, "The same again").click();
    await desk.getByLabel("Players' names").waitFor();
  });

  it("runs a knockout, and shows a guest the result that the host entered first", async () => {
    const { room, openDesk, phoneOf } = await openClub();
    const players = await room.enrol(...TYPED.slice(0, 5));
    const desk = await openDesk();
    const id = await announce(desk, "Knockout");
    const read = () => ok(room.get(`/api/contests/${id}`));
    await button(desk, "Add everyone").click();
    await see(desk, "Joined: 5");
    await button(desk, "Start").click();
    const screen = await openScreenFrom(desk);
    const [first, second] = (await read()).tables[0].names;
    const phone = await phoneOf(
      players.find(({ name }) => name === first),
      id,
    );
    await see(phone, `at table 1, against ${second}.`);
    await expectWholeNames(phone, "real-knockout-phone");
    await expectWholeNames(screen, "real-knockout-first");

    await tap(phone, 1, 0);
    await enter(desk, 1, 1);
    await confirm(phone, "Save the result");
    await see(phone, `Someone else entered this first: ${second} won.`);
    await save(phone, "Keep theirs");
    await button(screen, "Correct a result").waitFor();
    await expectWholeNames(screen, "real-knockout-next");

    await button(screen, "Start round 2").click();
    await see(screen.locator(".real-banner"), /^Semi-finals$/);
    for (const table of [1, 2]) await enter(screen, table, 0);
    await button(screen, "Start round 3").click();
    await see(screen.locator(".real-banner"), /^Final$/);
    await enter(screen, 1, 1);
    await button(screen, "Show the podium").click();
    await confirm(screen, "Show it");
    await see(screen, "Played with real dice");
    const champion = (await read()).tables.at(-1).names[1];
    await see(screen.locator('[data-place="1"]'), champion);
    await see(phone, `${champion} is the champion!`);
  });

  it("keeps 48 long names whole on the big screen", async () => {
    const { hall, room } = await openClub();
    const letters = [..."abcdefghijklmnopqrstuvwx"];
    const names = letters.flatMap((letter) => [`Maximiliana Wolfenberge${letter}`, `Mary Smit${letter}`]);
    const contest = await newContest(apiOf(hall), room, { format: "party-bunco", realDice: true });
    await ok(room.post("/roster", { names }));
    for (const [action, body] of [["/everyone"], ["", { paused: true }], ["/start"]])
      await ok(contest.host(action, body));
    const result = { round: 1, winners: [0, 2], points: [21, 12, 0, 0], buncos: [1, 0, 0, 0] };
    for (let table = 2; table <= 12; table++) await ok(contest.host("/results", { ...result, table }));
    const screen = await visit(hall, `#/screen/${contest.id}/${contest.screenKey}`, { viewport: PROJECTOR });
    await see(screen, "Table 12");
    await expectWholeNames(screen, "real-48");
    await ok(contest.host("/results", { ...result, table: 1 }));
    await see(screen, "Change tables!");
    await expectWholeNames(screen, "real-48-moves");
  });

  /** A knockout that has yet to start, on the big screen in the host's browser. */
  async function knockoutOf(count) {
    const { hall, room, openDesk } = await openClub();
    const letters = "abcdefgh";
    const names = Array.from(
      { length: count },
      (_, at) => `Maximiliana Wolfenberg${letters[at >> 3]}${letters[at % 8]}`,
    );
    const contest = await newContest(apiOf(hall), room, { format: "knockout", games: ["pig"], realDice: true });
    await ok(room.post("/roster", { names }));
    await ok(contest.host("/everyone"));
    await ok(contest.host("", { paused: true }));
    const screen = await openDesk();
    await screen.clock.install();
    await screen.goto(`${hall.url}/#/screen/${contest.id}?room=${room.id}`);
    return { contest, screen };
  }

  it("gathers guests without a join code, and lets the host turn and hold the pages of 32 tables", async () => {
    const { contest, screen } = await knockoutOf(64);
    await see(screen, "You need no phone");
    expect(await screen.locator(".big-screen-join").count()).toBe(0);
    await expectWholeNames(screen, "real-gathering");
    await ok(contest.host("/start"));
    await button(screen, "More tables").hover();
    const pages = screen.locator(".real-pages");
    const first = await pages.textContent();
    await button(screen, "More tables").click();
    await expect.poll(() => pages.textContent()).not.toBe(first);
    const second = await pages.textContent();
    expect([first, second].sort()).toEqual([
      expect.stringContaining("Tables 1 to 16 of 32"),
      expect.stringContaining("Tables 17 to 32 of 32"),
    ]);
    for (const table of [1, 2, 3]) {
      await tableOn(screen, table).hover();
      await screen.clock.fastForward(4000);
      expect(await pages.textContent()).toBe(second);
    }
    await expectWholeNames(screen, "real-pages");
    await expect.poll(() => screen.clock.fastForward(8000).then(() => pages.textContent())).toBe(first);

    // A short window has fewer tables on a page, so that a finger can still hit their sides.
    await screen.setViewportSize({ width: 1280, height: 600 });
    await expect.poll(() => screen.locator(".real-table").count()).toBeLessThan(16);
    expect((await screen.locator(".real-side button").first().boundingBox()).height).toBeGreaterThanOrEqual(44);
  });

  it("saves nothing by a double tap, and a slow save leaves the next table's dialog open", async () => {
    const { contest, screen } = await knockoutOf(4);
    await ok(contest.host("/start"));
    const held = [];
    await screen.route("**/results", (route) => held.push(route));
    await tap(screen, 1, 0);
    await button(screen, "Save the result").hover();
    await screen.mouse.down({ clickCount: 2 });
    await screen.mouse.up({ clickCount: 2 });
    expect(await button(screen, "Save the result").getAttribute("aria-busy")).toBe("false");

    await confirm(screen, "Save the result");
    await expect.poll(() => held.length).toBe(1);
    await save(screen, "Cancel");
    await tap(screen, 2, 0);
    await held[0].continue();
    await tableOn(screen, 1).locator(".winning").waitFor();
    await screen.unroute("**/results");
    await save(screen);
    await tableOn(screen, 2).locator(".winning").waitFor();
  });

  it("says what to do about typed names in an open main hall", async () => {
    const { hall, ownerKey, openDesk } = await openClub();
    const call = apiOf(hall);
    await ok(call("POST /api/players", { body: { name: "Ann" } }));
    const desk = await openDesk(ownerKey, /main hall/i);
    await announce(desk, "Bunco night");
    await link(desk, "make a room").waitFor();
    await addGuests(desk, "Stranger, Ann");
    await see(desk, "Stranger: Nobody in the main hall has this name.");
    await see(desk, "Joined: 1");
  });

  it("switches off the countdown of a night on phones", async () => {
    const { room, openDesk, phoneOf } = await openClub();
    const players = await room.enrol("Ann", "Bo", "Cy", "Di");
    const desk = await openDesk();
    await desk.getByRole("radio", { name: "Bunco night" }).check();
    await desk.getByText("More settings").click();
    await desk.getByLabel("Countdown").selectOption("No countdown");
    await button(desk, /^Announce it/).click();
    await button(desk, "Add everyone").click();
    await see(desk, "Joined: 4");
    await button(desk, "Start").click();
    await see(desk, "Round 1 of 6");
    const { id, tables } = await ok(room.get(`/api/contests/${contestIdOf(desk)}`));
    const { turn, deadline } = await ok(room.get(`/api/matches/${tables[0].matchId}`));
    expect(deadline).toBeNull();
    const phone = await phoneOf(
      players.find(({ name }) => name === tables[0].names[turn]),
      id,
    );
    await phone.locator(".throw").waitFor();
    expect(await phone.getByRole("timer").count()).toBe(0);
    expect((await moved(phone, () => phone.locator(".throw").click())).deadline).toBeNull();
  });
});
