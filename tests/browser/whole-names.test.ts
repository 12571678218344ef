import { expect, it } from "vitest";
import { ok } from "../support/hall.ts";
import { newContest, newRoom } from "../support/rooms.ts";
import { button, describeInBrowser, see } from "./support.ts";
import { apiOf, goTo, storageWith } from "./table.ts";
import { expectWholeNames } from "./whole-names.ts";

const PHONE = { width: 360, height: 640 };
const PROJECTORS = [
  { width: 1920, height: 1080 },
  { width: 1280, height: 720 },
];
const ALIKE = [
  "Maximilian Wolfensberger",
  "Maximiliana Wolfenberger",
  "Maximiliana Wolfenbüttel",
  "Maximiliane Wolfenbach",
];
const MIXED = [ALIKE[0], "Jo", ALIKE[1], "Priya Balasubramanian"];
const CLASS = [
  ...ALIKE,
  "Jo",
  "Priya Balasubramanian",
  "Wolfeschlegelsteinhausen",
  "عبد الرحمن بن محمد",
  ...["Bartholomew", "Charlotte", "Mohammed", "Ann"].flatMap((first) =>
    ["Featherstone", "Jones", "Khan", "Lee", "van der Berg", "Smith-Okafor"].map((last) => `${first} ${last}`),
  ),
];

describeInBrowser("whole names", ({ openHall, visit }) => {
  async function roomOf(names) {
    const hall = await openHall();
    const call = apiOf(hall);
    const settings = { title: "Mrs Okafor's Year 7 Maths", rules: { membersOnly: false } };
    const room = await newRoom(call, (await hall.firstOwnerKey()).key, settings);
    const players = await room.enrol(...names);
    const read = (id) => ok(room.get(`/api/matches/${id}`));
    const move = (match) => ok(players.find(({ name }) => name === match.seats[match.turn].name).move(match));
    async function playOut(id) {
      for (let match = await read(id); match.status === "playing"; ) match = await move(match);
    }
    function phoneOf(hash, holders) {
      const accounts = holders.map(({ name, token }) => ({ name, token, room: room.id, saved: true }));
      return visit(hall, hash, {
        viewport: PHONE,
        storageState: storageWith(hall, { accounts, room: room.id }),
      });
    }
    /** Plays until everyone has had the dice. The button must stay in view, and in one place. */
    async function expectSteadyButton(page, id, screen) {
      const places = new Set();
      const throwers = new Set();
      for (let match = await read(id); match.status === "playing"; match = await move(match)) {
        const { name } = match.seats[match.turn];
        if (throwers.has(name)) continue;
        await page.locator(".felt :is([aria-current=true], [data-status='to throw'])", { hasText: name }).waitFor();
        await page.locator(".throw", { hasText: name }).waitFor();
        const { y, height } = await page.locator(".throw").boundingBox();
        places.add(`${Math.round(y)} to ${Math.round(y + height)}`);
        expect.soft(y + height, `the button's lower edge in ${screen}`).toBeLessThanOrEqual(PHONE.height);
        await expectWholeNames(page, screen);
        if (throwers.add(name).size === match.seats.length) break;
      }
      expect(throwers.size).toBe(4);
      expect.soft([...places], `the button's places in ${screen}`).toHaveLength(1);
    }
    const announce = (settings) => newContest(call, room, settings);
    return { hall, room, players, playOut, phoneOf, announce, expectSteadyButton };
  }

  const project = (hall, { id, screenKey }) => visit(hall, `#/screen/${id}/${screenKey}`, { viewport: PROJECTORS[1] });

  async function expectProjected(page, selector, screen) {
    await page.locator(selector).first().waitFor();
    for (const size of PROJECTORS) {
      await page.setViewportSize(size);
      await expectWholeNames(page, screen);
    }
  }

  /** A phone whose player opens one match after another. */
  async function atTheTables() {
    const club = await roomOf(MIXED);
    const { players, phoneOf } = club;
    const [host, ...guests] = players;
    const page = await phoneOf("#/", [host]);
    async function open(game, others = [], bid = undefined) {
      const match = await ok(host.create({ game, seats: 1 + others.length, bid }));
      for (const guest of others) await ok(guest.join(match, bid));
      await goTo(page, `#/match/${match.id}`);
      await page.locator(`[aria-label="Leave as ${host.name}"]`).waitFor();
      await page.locator(".felt").waitFor();
      return match;
    }
    async function leave(match, leavers) {
      for (const player of leavers) await ok(player.leave(match));
      await page.locator(".result").waitFor();
      await goTo(page, "#/");
      await page.locator(".match").waitFor({ state: "detached" });
    }
    return { ...club, page, host, guests, open, leave };
  }

  it("are at a phone's dice table, where the throw button keeps its place, and on the leaderboards", async () => {
    const { hall, room, players, page, guests, open, leave, playOut, expectSteadyButton } = await atTheTables();
    const maxi = await open("maxi", guests, 5);
    await expectSteadyButton(page, maxi.id, "maxi");
    await playOut(maxi.id);
    await page.locator(".result").waitFor();
    await expectWholeNames(page, "result");
    await leave(maxi, []);

    const bunco = await open("bunco", guests, 5);
    await expectSteadyButton(page, bunco.id, "bunco");
    await leave(bunco, players);

    await goTo(page, "#/leaderboard");
    await see(page, "Played");
    await expectWholeNames(page, "leaderboard");
    await page.setViewportSize({ width: 320, height: 480 });
    await page.goto(`${hall.url}/embed.html?room=${room.id}`);
    await see(page, "Played");
    await expectWholeNames(page, "embed");
  });

  it("are on the other games' boards", async () => {
    const { page, host, guests, open, leave } = await atTheTables();
    for (const [game, others] of [["pig", [guests[1]]], ["damage-duel"], ["battle-simulator"], ["monster-trials"]]) {
      const match = await open(game, others);
      await expectWholeNames(page, game);
      await page.setViewportSize({ width: 375, height: 553 });
      await expectWholeNames(page, game);
      await page.setViewportSize(PHONE);
      await leave(match, [host, ...(others ?? [])]);
    }
  });

  it("are on a Bunco night's pages", async () => {
    const { players, playOut, phoneOf, announce, expectSteadyButton } = await roomOf(MIXED);
    const night = await announce({ format: "party-bunco", secondsPerMove: 600 });
    await ok(night.host("/everyone"));
    const page = await phoneOf(`#/contest/${night.id}`, [players[0]]);
    await see(page, "Joined: 4");
    await expectWholeNames(page, "night-waiting");
    const [{ matchId }] = (await ok(night.host("/start"))).tables;
    await ok(night.host("", { paused: true }));
    await expectSteadyButton(page, matchId, "night-table");
    await playOut(matchId);
    await see(page, "The host has paused.");
    await expectWholeNames(page, "night-interval");
    await ok(night.host("/end"));
    await see(page, "The night's winner");
    await page.getByText("Replay a table").click();
    await expectWholeNames(page, "night-result");
  });

  it("are on the big screen of a race for thirty-two", async () => {
    const { hall, players, phoneOf, announce } = await roomOf(CLASS);
    const race = await announce({ format: "chips", title: "The Worshipful Company of Dice Throwers" });
    await ok(race.host("/everyone"));
    const page = await project(hall, race);
    await expectProjected(page, ".big-screen-guests li", "gathering");
    await ok(race.host("/start"));
    for (const [index, bid] of [1, 1, 2, 2, 2, 2, 2, 2, 3].entries()) {
      const loser = players[index];
      await ok(loser.leave(await ok(loser.create({ game: "odd-or-even", bid, contest: race.id }))));
    }
    await expectProjected(page, ".big-screen-ranking [data-rank='9']", "standings");
    await ok(race.host("/end"));
    await expectProjected(page, ".big-screen-podium", "podium");

    const phone = await phoneOf(`#/contest/${race.id}`, [players[0]]);
    await see(phone, "2 share the win");
    await expectWholeNames(phone, "race-result");
  });

  it("are on the big screen of a night with eight tables, and on a phone that three share", async () => {
    const { hall, players, playOut, phoneOf, announce } = await roomOf(CLASS);
    const night = await announce({ format: "party-bunco", secondsPerMove: 600 });
    const { tables } = await night.startWithEveryone();
    await ok(night.host("", { paused: true }));
    const page = await project(hall, night);
    await expectProjected(page, ".big-screen-table:nth-child(8) .throws", "tables");

    const apart = tables.map(({ names }) => players.find(({ name }) => name === names[0])).slice(0, 3);
    const phone = await phoneOf(`#/contest/${night.id}`, apart);
    await phone.locator(".party-tabs").waitFor();
    const { y, height } = await button(phone, /^(Throw|Wait) for/).boundingBox();
    expect.soft(y + height, "the button's lower edge").toBeLessThanOrEqual(PHONE.height);
    await expectWholeNames(phone, "night-shared");
    await phone.close();

    for (const { matchId } of tables) await playOut(matchId);
    await expectProjected(page, ".big-screen-team .moves", "next-tables");
    await ok(night.host("/end"));
    await expectProjected(page, ".big-screen-awards", "night-podium");
  });
});
