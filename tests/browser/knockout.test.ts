import { expect, it } from "vitest";
import { loadGames } from "../../infra/games/load.ts";
import { upTo } from "../../shared/engine/numbers.ts";
import { GAMES_WITH_CALLS } from "../functions/formats/calls.ts";
import { nameNumbered, ok, seededBytes } from "../support/hall.ts";
import { newContest, newRoom } from "../support/rooms.ts";
import { button, DESKTOP, describeInBrowser, link, see, stage } from "./support.ts";
import { apiOf, goTo, storageWith } from "./table.ts";
import { expectWholeNames } from "./whole-names.ts";

const SMALL_PHONE = { width: 360, height: 640 };
const PROJECTORS = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];
/** The first three have phones. Of any two, the earlier plays to win. */
const NAMES = [
  ...[
    "Ann",
    "Maximiliana Wolfenberger",
    "Joanna",
    "Wolfeschlegelsteinhausen",
    "Bartholomew Featherstone",
    "Priya Patel",
  ],
  ...["Seán O’Neill", "Zoë", "Al", "Di", "محمد عبد الله"],
];
/** It gives one of the phones a bye, and another a match in the first round. */
const SEED = 4;

const atTable = (page, { matchId }) => page.waitForURL(`**/match/${matchId}`);

/** In hundredths of the screen's height. */
const smallestName = (page) =>
  page
    .locator(".knockout-bracket bdi")
    .evaluateAll((names) =>
      Math.min(...names.map((name) => (100 * Number.parseFloat(getComputedStyle(name).fontSize)) / innerHeight)),
    );

function countOverlaps(boxes) {
  const bounds = boxes.map((box) => box.getBoundingClientRect());
  const overlap = (one, other) =>
    one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
  return bounds.filter((one, index) => bounds.slice(0, index).some((other) => overlap(one, other))).length;
}

async function expectReadable(screen, name) {
  for (const size of PROJECTORS) {
    await screen.setViewportSize(size);
    await expectWholeNames(screen, `knockout-${name}`);
    expect(await smallestName(screen)).toBeGreaterThan(2.2);
    const boxes = screen.locator(".knockout-pairing, .knockout-section, .knockout-status p");
    expect(await boxes.evaluateAll(countOverlaps)).toBe(0);
  }
}

describeInBrowser("a knockout", ({ openHall, visit }) => {
  async function openClub(names, options = {}) {
    let ahead = 0;
    let draw = seededBytes(1);
    const hall = await openHall({ now: () => Date.now() + ahead, randomBytes: (count) => draw(count), ...options });
    const call = apiOf(hall);
    const room = await newRoom(call, (await hall.firstOwnerKey()).key);
    await ok(room.change({ rules: { betting: false } }));
    const players = await room.enrol(...names);
    const named = (name) => players.find((player) => player.name === name);
    const read = ({ matchId }) => ok(room.get(`/api/matches/${matchId}`));

    function phoneOf(hash, ...holders) {
      const accounts = holders.map(({ name, token }) => ({ name, token, room: room.id, saved: true }));
      return visit(hall, hash, { viewport: SMALL_PHONE, storageState: storageWith(hall, { accounts, room: room.id }) });
    }
    const screenOf = ({ id, screenKey }) => visit(hall, `#/screen/${id}/${screenKey}`, { viewport: PROJECTORS[1] });
    /** Whoever reads the contest first opens a table, so the dice must not depend on the order of draws. */
    function fixDice() {
      draw = (count) => seededBytes(SEED)(count);
    }
    async function start(settings) {
      const contest = await newContest(call, room, { format: "knockout", secondsPerMove: 600, ...settings });
      await contest.startWithEveryone();
      await ok(contest.host("", { paused: true }));
      return contest;
    }
    function wait(seconds) {
      ahead += seconds * 1000;
    }
    return { hall, room, players, named, read, phoneOf, screenOf, fixDice, start, wait };
  }

  it("offers a player their own match to play, and the others to watch", async () => {
    const { players, phoneOf, start } = await openClub(["Ann", "Bo", "Cy", "Di"]);
    const { id } = await start({ games: ["pig"] });
    const phone = await phoneOf("#/", players[0]);
    await link(phone, "Back to the knockout").click();
    await phone.waitForURL(`**/contest/${id}`);
    await see(phone, "The bracket");
    expect(await link(phone, /^Play .* against /).allTextContents()).toEqual([expect.stringContaining("Ann")]);
    expect(await link(phone, /^Watch /).allTextContents()).toEqual([expect.not.stringContaining("Ann")]);
  });

  it("takes eleven from the desk to the podium, with three phones and the big screen", async () => {
    const { hall, room, players, named, read, phoneOf, fixDice, wait } = await openClub(NAMES);
    const desk = await visit(hall, `#/desk/${room.token}`, { viewport: DESKTOP });
    await link(desk.getByRole("navigation", { name: "Desk" }), "Contests").click();
    await desk.getByRole("radio", { name: "Knockout" }).check();
    await desk.getByLabel("Title").fill("The club cup");
    await desk.getByLabel("Game").selectOption({ label: "Pig" });
    await desk.getByRole("radio", { name: "50 points" }).check();
    await desk.getByText("More settings").click();
    await desk.getByLabel("Countdown").selectOption({ label: "120 seconds a move" });
    await button(desk, /^Announce it/).click();

    const phones = new Map();
    for (const player of players.slice(0, 3)) {
      const phone = await phoneOf("#/", player);
      await button(phone, `Join as ${player.name}`).click();
      await see(phone, "The draw is made when the host starts");
      phones.set(player.name, phone);
    }
    for (const phone of phones.values()) await link(phone, "Games").click();
    const screenLink = new URL(await desk.getByLabel("Its link shows").inputValue()).hash;
    const screen = await visit(hall, screenLink, { viewport: PROJECTORS[1] });
    await see(screen, "A knockout at Pig");
    await button(desk, "Add everyone").click();
    await see(desk, "Joined: 11");
    fixDice();
    await button(desk, "Start").click();
    await button(desk, "Pause after this round").click();
    await see(screen, "3 matches in play");
    expect(await screen.getByRole("img", { name: "In play" }).count()).toBe(3);
    expect(await desk.getByText(/^Add (everyone|someone)/).count()).toBe(0);
    await expectWholeNames(screen, "knockout-11");

    const [{ id }] = (await ok(room.get(`/api/rooms/${room.id}/contests`))).contests;
    const readContest = () => ok(room.get(`/api/contests/${id}`));
    const { pairings } = (await readContest()).bracket;
    const bye = pairings[0].find(({ outcome, names }) => outcome === "bye" && phones.has(names[0])).names[0];
    await see(phones.get(bye), `${bye} has a bye`);
    await see(phones.get(bye), "starting another match may cost you this one");
    await stage(phones.get(bye), "knockout-bye");

    /** Each phone makes its first roll itself. The favourite holds at 20, and the other at once. */
    async function play(table, stop = (_match) => false) {
      const favourite = NAMES.find((name) => table.names.includes(name));
      const yetToRoll = new Set(table.names.filter((name) => phones.has(name)));
      let match = await read(table);
      expect(match).toMatchObject({ options: { goal: 50 }, secondsPerMove: 120 });
      while (match.status === "playing" && !stop(match)) {
        const { name } = match.seats[match.turn];
        if (yetToRoll.delete(name) && !match.view.turnPoints) {
          const phone = phones.get(name);
          const roll = button(phone, /^Roll/).and(phone.locator("[aria-disabled=false]"));
          await Promise.all([phone.waitForResponse("**/moves"), roll.click()]);
          match = await read(table);
        } else {
          const holds = match.view.turnPoints >= (name === favourite ? 20 : 1);
          match = await ok(named(name).move(match, { action: holds ? "hold" : "roll" }));
        }
      }
    }

    const phonesAt = ({ names }) => names.flatMap((name) => phones.get(name) ?? []);
    for (const [index, next] of ["the quarter-finals", "the semi-finals", "the final"].entries()) {
      const tables = (await readContest()).tables.filter(({ round }) => round === index + 1);
      for (const table of tables) {
        for (const phone of phonesAt(table)) await atTable(phone, table);
        await play(table);
      }
      for (const table of tables) {
        const winner = table.names[(await read(table)).winner];
        const loser = table.names.find((name) => name !== winner);
        for (const phone of phonesAt(table)) {
          await see(phone, `${winner} goes through to ${next}. ${loser} is out.`);
          expect(await phone.getByText(/Rematch|Play again/).count()).toBe(0);
        }
      }
      await see(screen, `Next: ${next}, when the host resumes`);
      await see(desk, `Paused after round ${index + 1}`);
      if (index === 1) {
        await see(phones.get("Ann"), /^Ann plays .* next, in the semi-finals/);
        await stage(phones.get("Ann"), "knockout-through");
        await expectWholeNames(screen, "knockout-11-between");
      }
      await button(desk, /^Start round \d/).click();
      await button(desk, "Pause after this round").waitFor();
      wait(8);
      await readContest();
      if (next === "the final") break;
      await button(desk, "Pause after this round").click();
      await button(desk, "Do not pause").waitFor();
    }

    const final = (await readContest()).tables.at(-1);
    const out = [...phones.keys()].find((name) => !final.names.includes(name));
    const watcher = phones.get(out);
    await link(watcher, "Back to the knockout").click();
    await see(watcher, `${out} went out in`);
    await link(watcher, /^Watch/).click();
    await see(watcher, "watching");
    await link(watcher, "Back to the knockout").click();
    await goTo(watcher, "#/play/pig");
    await see(watcher, "Play with");
    expect(await watcher.getByText("The club cup").count()).toBe(0);
    await goTo(watcher, `#/contest/${id}`);

    await atTable(phones.get("Ann"), final);
    await phones.get("Ann").reload();
    await phones.get("Ann").getByText("Final", { exact: true }).waitFor();
    await play(final, ({ view }) => Math.max(...view.banked) >= 20);
    await see(screen.locator(".knockout-final"), /Ann banks/);
    await expectWholeNames(screen, "knockout-final");
    await play(final);
    await see(phones.get("Ann"), "Ann wins the knockout");
    await see(watcher, "Ann is the champion!");
    await see(screen.locator('.big-screen-step[data-place="1"]'), "Ann");
    const places = await screen.locator(".big-screen-ranking [data-rank]").allTextContents();
    expect(places.map(Number)).toEqual([1, 2, 3, 3, 5, 5, 5, 5, 9, 9, 9]);
    await expectWholeNames(screen, "knockout-podium");
  }, 240_000);

  it.each([8, 128])("is readable on the big screen with %i long names", async (people) => {
    const long = ["Maximiliana Wolfenber", "Wolfeschlegelsteinhau", "Jo", "Bartholomew Featherst", "Priya Patel"];
    const { screenOf, start } = await openClub(
      upTo(people).map((each) => `${long[each % long.length]}${nameNumbered(each).slice(-3)}`),
    );
    const contest = await start({ games: ["pig"] });
    const screen = await screenOf(contest);
    await see(screen, `${people / 2} matches in play`);
    await expectReadable(screen, people);
    expect(await screen.locator(".knockout-bracket bdi").count()).toBe(Math.min(people, 32));
    if (people < 128) return;
    await see(screen, "2 of 4");
    await see(screen, (await contest.read()).bracket.pairings[0][16].names[0]);
  });

  it("leads from a draw to the replay, and tells someone whose opponent has left that they go through", async () => {
    const games = { ...loadGames(), catalogue: GAMES_WITH_CALLS };
    const { hall, room, named, read, phoneOf, start } = await openClub(NAMES.slice(0, 4), { games });
    const contest = await start({ games: ["calls"] });
    // The room's list of contests then no longer has this one.
    for (const _ of upTo(25)) await newContest(apiOf(hall), room, { format: "wins" }).then(({ host }) => host("/end"));
    const [table, other] = (await contest.read()).tables;
    const [first, second] = table.names.map(named);
    const phone = await phoneOf("#/", first);
    await see(phone, "Semi-finals");
    await ok(second.move(await ok(first.move(await read(table), "first")), "draw"));
    await see(phone, "the match is played again");
    await see(phone, "After a draw");

    const replay = (await contest.read()).tables.at(-1);
    await atTable(phone, replay);
    await ok(contest.leave(second));
    await see(phone, `${second.name} has left, so ${first.name} goes through`);
    await stage(phone, "knockout-conceded");
    await ok(first.move(await read(replay), "first"));
    await see(phone, `${second.name} left, and so is out.`);
    await see(phone, `${first.name} plays ${other.names.join(" or ")} next, in the final.`);
    await stage(phone, "knockout-walkover");

    const [absent, present] = other.names.map(named);
    await goTo(phone, `#/match/${other.matchId}`);
    await ok(absent.autoplay(await read(other)));
    await ok(present.move(await read(other), "first"));
    await see(phone, `${present.name} goes through to the final. ${absent.name} made no move, and so is out.`);
    expect(await read(other)).toMatchObject({ winner: 0 });
    await see(phone.locator(".result h2"), `${present.name} goes through!`);
  });

  it("crowns nobody when it is ended during the final", async () => {
    const { named, read, phoneOf, start } = await openClub(["Al", "Di"]);
    const contest = await start({ games: ["pig"] });
    const phone = await phoneOf("#/", named("Al"));
    await link(phone, "Back to the knockout").click();
    expect(await phone.locator(".tag.good").textContent()).toBe("Final");
    await stage(phone, "knockout-final-page");
    await link(phone, "Go to the table").click();

    const [table] = (await contest.read()).tables;
    await ok(named(table.names[0]).move(await read(table), { action: "roll" }));
    await ok(contest.host("/end"));
    await see(phone.locator(".result h2"), "This match decides nothing");
    expect(await phone.locator(".result.won").count()).toBe(0);
    await stage(phone, "knockout-ended");
    await link(phone, "Back to the knockout").click();
    await see(phone, "It ended with no champion");
    await see(phone, "Al reached the final");
  });

  it("leads everyone from the last knockout's result to the next, with a bye or without", async () => {
    const { players, phoneOf, start } = await openClub(NAMES.slice(0, 3));
    const last = await start({ games: ["pig"] });
    await ok(last.host("/end"));
    const phones = await Promise.all(players.map((player) => phoneOf(`#/contest/${last.id}`, player)));
    for (const phone of phones) await see(phone, "It ended with no champion");
    const [table] = (await (await start({ games: ["pig"] })).read()).tables;
    for (const [index, { name }] of players.entries())
      await (table.names.includes(name) ? atTable(phones[index], table) : see(phones[index], `${name} has a bye`));
  });

  it("leaves room on the strip for a player's figures beside a long round's name", async () => {
    const { players, phoneOf, start } = await openClub(NAMES.slice(0, 5));
    const [table] = (await (await start({ games: ["pig"] })).read()).tables;
    const waiting = players.find(({ name }) => !table.names.includes(name));
    const phone = await phoneOf("#/", waiting);
    await see(phone, "Quarter-finals, then a pause");
    await see(phone, "No place yet");
    expect((await phone.locator(".contest-strip .grow").boundingBox()).width).toBeGreaterThan(130);
    await stage(phone, "knockout-strip");
  });

  it("warns someone with a bye who starts another game, and leads them to their table once they leave it", async () => {
    const { players, named, read, phoneOf, start, wait } = await openClub(NAMES.slice(0, 3));
    const contest = await start({ games: ["pig"] });
    const [table] = (await contest.read()).tables;
    const busy = players.find(({ name }) => !table.names.includes(name));
    const phone = await phoneOf("#/play/pig", busy);
    await button(phone, "Play Pig").click();
    await phone.waitForURL("**/match/*");

    for (const name of table.names) await ok(named(name).autoplay(await read(table)));
    await ok(contest.host("", { paused: false }));
    wait(8);
    const final = (await contest.read()).tables.at(-1);
    await see(phone, "A seat that makes no move there loses");
    await stage(phone, "knockout-busy");
    await link(phone, "Knockout").click();
    await link(phone, "First finish or leave the other match").click();
    await see(phone, "A seat that makes no move there loses");
    await ok(busy.leave(await read({ matchId: phone.url().split("/").at(-1) })));
    await atTable(phone, final);
  });

  it("keeps a shared phone at one table until that ends, and then leads to the other", async () => {
    const { named, read, phoneOf, start } = await openClub(NAMES.slice(0, 4));
    const contest = await start({ games: ["pig"] });
    const { tables } = await contest.read();
    const phone = await phoneOf(`#/match/${tables[0].matchId}`, ...tables.map(({ names }) => named(names[0])));
    await see(phone, `${tables[1].names[0]} is in a match`);
    await see(phone, "Semi-finals");
    await stage(phone, "knockout-shared");
    expect(phone.url()).toContain(tables[0].matchId);
    for (const name of tables[0].names) await ok(named(name).autoplay(await read(tables[0])));
    await atTable(phone, tables[1]);
  });

  it("covers both hands when two who share a phone are drawn against each other", async () => {
    const { players, phoneOf, start } = await openClub(NAMES.slice(0, 2));
    const phone = await phoneOf("#/", ...players);
    await start({ games: ["liars-dice"] });
    await button(phone, /^Show .* hand$/).click();
    await button(phone, /^Cover .* hand$/).waitFor();
  });

  it.each(["liars-dice", "yacht", "bunco"])(
    "shows a final of %s, with no hand, in a finalist's browser",
    async (game) => {
      const { players, phoneOf, start } = await openClub(NAMES.slice(1, 3));
      const { id, screenKey } = await start({ games: [game] });
      const [own, visitor] = await Promise.all(
        [players[0], undefined].map((holder) => phoneOf(`#/screen/${id}/${screenKey}`, ...(holder ? [holder] : []))),
      );
      const boardOn = async (page) => {
        await page.locator(".knockout-stage > div > *").first().waitFor();
        return page.locator(".knockout-stage > div").innerHTML();
      };
      expect(await boardOn(own)).toBe(await boardOn(visitor));
      for (const size of PROJECTORS) {
        await own.setViewportSize(size);
        await expectWholeNames(own, `knockout-final-${game}`);
      }
    },
  );
});
