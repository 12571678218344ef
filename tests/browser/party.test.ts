import { expect, it } from "vitest";
import { scratchFolder } from "../infra/local/scratch.ts";
import { ok, seededBytes } from "../support/hall.ts";
import { newContest, newRoom } from "../support/rooms.ts";
import { button, describeInBrowser, expectAccessible, expectNoSidewaysScroll, link, see } from "./support.ts";
import { apiOf, confirm, storageWith } from "./table.ts";

const ON_PHONES = ["Maximiliana Wolfenberger", "Bartholomew Featherstone", "Jo"];
const PROGRAMS = ["Priya Patel", "Priya Patterson", "Seán O’Neill", "Zoë", "Wolfeschlegelsteinhausen", "Al", "Di"];
/** It seats the two who share a phone apart in the second round, and ends no table before their throws. */
const SEED = 4;

const partnerAt = ({ names }, { name }) => names[(names.indexOf(name) + 2) % 4];

/** Counts what a phone sounds and how often it vibrates. */
function listen() {
  Object.assign(window, { tones: 0, buzzes: 0 });
  OscillatorNode.prototype.start = () => window.tones++;
  OscillatorNode.prototype.stop = () => {};
  navigator.vibrate = () => window.buzzes++;
}

/** With SCREENSHOTS naming a folder, keeps a picture in each theme there. */
async function look(page, stage) {
  await expectNoSidewaysScroll(page);
  const folder = process.env.SCREENSHOTS;
  if (!folder) return;
  for (const [width, height, colorScheme] of [
    [320, 640, "dark"],
    [390, 800, "light"],
  ]) {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    await page.screenshot({ path: `${folder}/party-${stage}-${width}.png` });
    await expectNoSidewaysScroll(page);
  }
}

describeInBrowser("a Bunco night", ({ openHall, visit }) => {
  /** A night that all but `max` and `late` have joined, while `jo` is in an earlier match. */
  async function announceNight() {
    let ahead = 0;
    let draw = seededBytes(1);
    const options = { data: scratchFolder(), now: () => Date.now() + ahead, randomBytes: (count) => draw(count) };
    const hall = await openHall(options);
    const call = apiOf(hall);
    const room = await newRoom(call, (await hall.firstOwnerKey()).key);
    const players = await room.enrol(...ON_PHONES, ...PROGRAMS, "Latecomer");
    const [max, bart, jo] = players;
    const late = players.at(-1);
    const contest = await newContest(call, room, { format: "party-bunco", secondsPerMove: 600 });
    for (const player of players.slice(1, -1)) await ok(contest.join(player));
    const earlier = await ok(jo.create({ game: "damage-duel" }));

    function phoneOf(hash, ...holders) {
      const accounts = holders.map(({ name, token }) => ({ name, token, room: room.id, saved: true }));
      const storageState = storageWith(hall, { accounts, room: room.id });
      return visit(hall, hash, { storageState, prepare: (page) => page.addInitScript(listen) });
    }
    const read = (id) => ok(room.get(`/api/matches/${id}`));
    const seatOf = async ({ name }) => (await contest.read()).tables.findLast(({ names }) => names.includes(name));
    /** Programs throw for everyone at a table, until its end or until `stop`. */
    async function play({ matchId }, stop = (_match) => false) {
      let match = await read(matchId);
      while (match.status === "playing" && !stop(match)) {
        match = await ok(players.find(({ name }) => name === match.seats[match.turn].name).move(match));
      }
      return match;
    }
    async function endTurnOf(player) {
      await play(await seatOf(player), ({ seats, turn }) => seats[turn].name !== player.name);
    }
    async function playRound() {
      for (const table of (await contest.read()).tables.slice(-3)) await play(table);
    }
    async function goOn() {
      await ok(contest.host("", { paused: false }));
      ahead += 8000;
      await contest.read();
      await ok(contest.host("", { paused: true }));
    }
    /** A phone makes its player's next throw. */
    async function throwOn(page, player) {
      const table = await seatOf(player);
      const before = await play(table, ({ seats, turn }) => seats[turn].name === player.name);
      expect(before.status).toBe("playing");
      const ready = page.locator(".throw[aria-disabled=false]", { hasText: player.name });
      const [response] = await Promise.all([page.waitForResponse(`**/${table.matchId}/moves`), ready.click()]);
      expect((await response.json()).events[0].seat).toBe(before.turn);
    }

    /** Starts the night, which then pauses after each round. */
    async function start() {
      // Whoever reads the contest first opens a table, so from here on the dice must not depend on the order of draws.
      draw = (count) => seededBytes(SEED)(count);
      await ok(contest.host("/start"));
      await ok(contest.host("", { paused: true }));
    }
    async function restartHall() {
      await hall.close();
      await openHall({ ...options, port: Number(new URL(hall.url).port) });
    }
    const steps = { start, play, endTurnOf, playRound, goOn, throwOn, restartHall };
    return { contest, max, bart, jo, late, earlier, phoneOf, seatOf, ...steps };
  }

  /** The same night in its first round, with `jo` free to play and `late` waiting for a seat. */
  async function startNight() {
    const night = await announceNight();
    const { contest, max, jo, late, earlier } = night;
    await ok(contest.join(max));
    await night.start();
    await ok(jo.leave(earlier));
    await ok(contest.join(late));
    return { ...night, hash: `#/contest/${contest.id}` };
  }

  it("leads phones to their tables from its page, from the home screen and from another match", async () => {
    const { contest, max, bart, jo, late, earlier, phoneOf, seatOf, start, throwOn } = await announceNight();
    const [first, shared, busy] = await Promise.all([
      phoneOf(`#/contest/${contest.id}`, max),
      phoneOf("#/", bart, late),
      phoneOf(`#/match/${earlier.id}`, jo),
    ]);
    await button(first, `Join as ${max.name}`).click();
    await see(first, "Joined: 10");
    await look(first, "1-waiting");
    await start();
    for (const page of [first, shared]) await see(page, "Round 1 of 6");
    expect(await first.locator(".party-guest").textContent()).toContain(partnerAt(await seatOf(max), max));
    await see(busy, "The house plays for Jo there until this match ends.");
    await look(busy, "2-earlier-match");
    await button(busy, "Leave as Jo").click();
    await confirm(busy, "Leave");
    await see(busy, "Round 1 of 6");
    await button(shared, "Join as Latecomer").click();
    await see(shared, "takes one of the house's seats in the next round");
    await throwOn(first, max);
    await look(first, "3-table");
    await expectAccessible(first);
  });

  it("rings the bell at a side table, and then says where each player goes", async () => {
    const { contest, hash, max, bart, jo, phoneOf, play, playRound } = await startNight();
    const [head] = (await contest.read()).tables;
    const player = [max, bart, jo].find(({ name }) => !head.names.includes(name));
    const page = await phoneOf(hash, player);
    // A browser allows sound and vibration only after a tap.
    await page.getByText("Round 1 of 6").click();
    await play(head);
    await see(page, "The bell! Last turn.");
    await look(page, "4-bell");
    await expect.poll(() => page.evaluate(() => Math.min(window.tones, window.buzzes))).toBeGreaterThan(0);
    await playRound();
    await see(page, "The host has paused.");
    const next = (await contest.read()).party.nextTables.find((names) => names.includes(player.name));
    expect(await page.locator(".party-next").textContent()).toContain(`with ${partnerAt({ names: next }, player)}.`);
    await look(page, "5-interval");
  });

  it("goes on after a restart, and turns a shared phone to the table that waits for a throw", async () => {
    const { hash, max, bart, jo, late, phoneOf, seatOf, endTurnOf, playRound, goOn, throwOn, restartHall } =
      await startNight();
    const [first, shared, third] = await Promise.all([
      phoneOf(hash, max),
      phoneOf(hash, bart, late),
      phoneOf(hash, jo),
    ]);
    await playRound();
    for (const page of [first, shared, third]) await see(page, "The host has paused.");
    await restartHall();
    await goOn();
    for (const page of [first, shared, third]) await see(page, "Round 2 of 6");
    expect((await seatOf(late)).names).not.toContain(bart.name);
    // The screen stays with one player until their turn is over.
    await endTurnOf(bart);
    await throwOn(shared, late);
    await endTurnOf(late);
    await throwOn(shared, bart);
    await look(shared, "6-shared");
  });

  it("lets the house play for someone until they take the seat back, between rounds and through a reload", async () => {
    const { hash, jo, phoneOf, playRound, goOn } = await startNight();
    const page = await phoneOf(hash, jo);
    await button(page, "Autoplay for Jo").click();
    await see(page, "The house is playing for Jo");
    await look(page, "7-autoplay");
    await playRound();
    await see(page, "The host has paused.");
    await button(page, "Take the seat back").click();
    await page.reload();
    await see(page, "Jo takes the seat back in the next round.");
    await goOn();
    await see(page, "Jo takes the seat back from the house.");
    await see(page, "Round 2 of 6");
  });

  it("shows each phone its place and the result, and replays a table", async () => {
    const { contest, hash, max, bart, jo, late, phoneOf, playRound, goOn } = await startNight();
    const [first, shared, third] = await Promise.all([
      phoneOf(hash, max),
      phoneOf(hash, bart, late),
      phoneOf(hash, jo),
    ]);
    for (const round of [2, 3]) {
      await playRound();
      await goOn();
      await see(first, `Round ${round} of 6`);
    }
    const { place, score } = (await contest.read()).standings.find(({ name }) => name === max.name);
    expect(await first.locator(".party-guest b").textContent()).toMatch(new RegExp(`^${score} won, (joint )?${place}`));

    const { standings, party } = await ok(contest.host("/end"));
    await see(first, "That was the last round.");
    await look(first, "8-last-round");
    for (const page of [first, shared, third]) await see(page, "The night's winner");
    const named = (text) => first.locator("section", { hasText: text }).locator("li").allTextContents();
    expect(await named("The night's winner")).toContain(standings[0].name);
    expect([await named("Most Buncos"), await named("Most losses")]).toEqual(
      [party.mostBuncos, party.mostLosses].map((names) => names.toSorted(new Intl.Collator().compare)),
    );
    await look(first, "9-result");
    await expectAccessible(first);
    await first.locator(".standings").scrollIntoViewIfNeeded();
    await look(first, "9-standings");

    await first.getByText("Replay a table").click();
    await link(first, "Replay round 1, table 2").click();
    await button(first, "Check the dice").click();
    await see(first, "The dice check out.");
  });
});
