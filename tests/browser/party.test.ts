import { expect, it } from "vitest";
import { scratchFolder } from "../infra/local/scratch.ts";
import { ok, seededBytes } from "../support/hall.ts";
import { newContest, newRoom } from "../support/rooms.ts";
import { button, describeInBrowser, expectAccessible, expectNoSidewaysScroll, link, see } from "./support.ts";
import { apiOf, confirm } from "./table.ts";

const ON_PHONES = ["Maximiliana Wolfenberger", "Bartholomew Featherstone", "Jo"];
const PROGRAMS = ["Priya Patel", "Priya Patterson", "Seán O’Neill", "Zoë", "Wolfeschlegelsteinhausen", "Al", "Di"];
/** It seats the two who share a phone apart in the second round, and ends no table before their throws. */
const SEED = 4;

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
  it("leads three phones from table to table, through a restart, to the result", { timeout: 300_000 }, async () => {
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
      const localStorage = Object.entries({ accounts, room: room.id }).map(([name, value]) => ({
        name: `dice-hall.${name}`,
        value: JSON.stringify(value),
      }));
      const storageState = { cookies: [], origins: [{ origin: hall.url, localStorage }] };
      return visit(hall, hash, { storageState, prepare: (page) => page.addInitScript(listen) });
    }
    const read = (id) => ok(room.get(`/api/matches/${id}`));
    const seatOf = async ({ name }) => (await contest.read()).tables.findLast(({ names }) => names.includes(name));
    const partnerAt = ({ names }, { name }) => names[(names.indexOf(name) + 2) % 4];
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

    // One joins at the door, one waits on the home screen with a friend, and one is in another match.
    const [first, shared, busy] = await Promise.all([
      phoneOf(`#/contest/${contest.id}`, max),
      phoneOf("#/", bart, late),
      phoneOf(`#/match/${earlier.id}`, jo),
    ]);
    await button(first, `Join as ${max.name}`).click();
    await see(first, "10 people have come.");
    await look(first, "1-waiting");
    // Whoever looks first opens a table, so from here on the dice must not depend on the order of the draws.
    draw = (count) => seededBytes(SEED)(count);
    await ok(contest.host("/start"));
    await ok(contest.host("", { paused: true }));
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

    const [head] = (await contest.read()).tables;
    await play(head);
    const atSide = [first, shared, busy].find((_, index) => !head.names.includes(players[index].name));
    await see(atSide, "The bell! Last turn.");
    await look(atSide, "4-bell");
    await expect.poll(() => atSide.evaluate(() => Math.min(window.tones, window.buzzes))).toBeGreaterThan(0);
    await playRound();
    await see(first, "The host has paused.");
    const next = (await contest.read()).party.nextTables.find((names) => names.includes(max.name));
    expect(await first.locator(".party-next").textContent()).toContain(`with ${partnerAt({ names: next }, max)}.`);
    await look(first, "5-interval");

    await hall.close();
    await openHall({ ...options, port: Number(new URL(hall.url).port) });
    await goOn();
    for (const page of [first, shared, busy]) await see(page, "Round 2 of 6");
    expect((await seatOf(late)).names).not.toContain(bart.name);
    // The screen stays with one player until their turn is over.
    await endTurnOf(bart);
    await throwOn(shared, late);
    await endTurnOf(late);
    await throwOn(shared, bart);
    await look(shared, "6-shared");
    await button(busy, "Let the house play for Jo").click();
    await see(busy, "The house is playing for Jo");
    await look(busy, "7-autoplay");
    await playRound();
    await see(busy, "The host has paused.");
    await button(busy, "Take the seat back").click();
    await see(busy, "Jo takes the seat back in the next round.");
    await goOn();
    await see(busy, "Jo takes the seat back from the house.");
    await see(first, "Round 3 of 6");
    const { place, score } = (await contest.read()).standings.find(({ name }) => name === max.name);
    expect(await first.locator(".party-guest b").textContent()).toMatch(new RegExp(`^${score} won, (joint )?${place}`));

    const { standings, party } = await ok(contest.host("/end"));
    await see(first, "That was the last round.");
    await look(first, "8-last-round");
    for (const page of [first, shared, busy]) await see(page, "The night's winner");
    const named = (text) => first.locator("section", { hasText: text }).locator("li").allTextContents();
    expect(await named("The night's winner")).toContain(standings[0].name);
    expect([await named("Most Buncos"), await named("Most losses")]).toEqual([party.mostBuncos, party.mostLosses]);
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
