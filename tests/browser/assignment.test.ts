import { expect, it } from "vitest";
import { DAY, ok } from "../support/hall.ts";
import { newContest, newRoom } from "../support/rooms.ts";
import { button, DESKTOP, describeInBrowser, link, see, stage } from "./support.ts";
import { apiOf, confirm, goTo, matchIdOf, matchOn, storageWith } from "./table.ts";

const NAMES = ["Ada", "Wilhelmina Featherstoneh", "Cy", "Di"];
const inAWeek = () => new Date(Date.now() + 7 * DAY).toISOString();

describeInBrowser("an assignment", ({ openHall, visit }) => {
  async function openClass() {
    const hall = await openHall();
    const rules = { timeZone: "Asia/Tokyo", betting: false };
    const room = await newRoom(apiOf(hall), (await hall.firstOwnerKey()).key, { rules });
    const assign = (settings) =>
      newContest(apiOf(hall), room, {
        format: "assignment",
        games: ["pig"],
        maxMatches: 2,
        due: inAWeek(),
        ...settings,
      });
    return { hall, room, assign, pupils: await room.enrol(...NAMES) };
  }

  it("is set at the desk, waits on a pupil's home page until it is done, and shows who has finished", async () => {
    const { hall, room, pupils } = await openClass();
    const [ada, wilhelmina] = pupils;
    const desk = await visit(hall, `#/desk/${room.token}`, { viewport: DESKTOP });
    const phone = await visit(hall, `#/card/${ada.code}`);
    await link(desk.getByRole("navigation", { name: "Desk" }), "Contests").click();
    await desk.getByLabel("Assignment", { exact: true }).check();
    expect(await desk.getByLabel("Game", { exact: true }).inputValue()).not.toBe("odd-or-even");
    await desk.getByLabel("Title").fill("When to hold");
    await desk.getByLabel("Game", { exact: true }).selectOption("pig");
    await desk.getByLabel("50 points").check();
    await desk.getByLabel("Matches for each player").fill("2");
    const day = inAWeek().slice(0, 10);
    await desk.getByLabel("Due").fill(`${day}T16:00`);
    await desk.getByLabel("A note for the players").fill("Try holding at 20.\n<b>Then</b> at 10.");
    await button(desk, /Announce it/).click();
    await see(desk, "Not begun: 4");
    const [contest] = (await ok(room.get(`/api/rooms/${room.id}/contests`))).contests;
    expect(contest).toMatchObject({ due: `${day}T07:00:00.000Z`, options: { goal: 50 } });

    await see(phone, "<b>Then</b> at 10.");
    await see(phone, /Due .*16:00/);
    await stage(phone, "home");
    await button(phone, "Play match 1 of 2").click();
    await button(phone, /^Roll/).waitFor();
    await phone.reload();
    await button(phone, /^Roll/).waitFor();
    expect(await phone.getByText(/hint/i).count()).toBe(0);
    await goTo(phone, "#/");
    await link(phone, "Continue match 1 of 2").click();
    await ok(ada.autoplay(await matchOn(hall, phone, room)));
    await button(phone, "Play match 2 of 2").waitFor();
    await stage(phone, "result");
    await button(phone, "Play match 2 of 2").click();
    await button(phone, /^Roll/).waitFor();
    await ok(ada.autoplay(await matchOn(hall, phone, room)));
    await see(phone, "Done! You played 2 matches");
    await button(phone, "Back to the games").click();
    await see(phone, "Your chair is waiting");
    expect(await phone.getByText("When to hold").count()).toBe(0);
    await goTo(phone, "#/me");
    await link(phone, "When to hold").first().click();
    await see(phone, "Done!");
    await stage(phone, "page");

    const others = await ok(wilhelmina.create({ game: "pig", contest: contest.id }));
    for (const line of ["Finished: 1 of 4", "Under way: 1", "no result yet", "Not begun: 2"]) await see(desk, line);
    await stage(desk, "desk");
    await desk.setViewportSize({ width: 360, height: 740 });
    await stage(desk, "desk-phone");
    await goTo(phone, `#/match/${others.id}`);
    await see(phone, "This match is private.");
    await button(desk, "End now").click();
    await confirm(desk, "End it");
    await see(desk, "Did not begin: 2");
  });

  it("is set again from the form, with a new due time, and shares the desk with newer contests", async () => {
    const { hall, room, assign } = await openClass();
    const settings = { title: "Week one", games: ["pig"], options: { goal: 50 }, maxMatches: 4, note: "Hold at 20." };
    const first = await assign({ ...settings, due: new Date(Date.now() + DAY).toISOString() });
    await ok(first.host("/leave", { name: "Di" }));
    await ok(first.host("/enter", { name: "Di" }));
    // These fill the first page of the desk's list.
    for (let count = 0; count < 20; count++)
      await ok((await newContest(apiOf(hall), room, { format: "wins" })).host("/end"));
    const race = await newContest(apiOf(hall), room, { format: "wins", title: "Today's race" });
    await race.startWithEveryone();
    await ok(race.host("/end"));
    const desk = await visit(hall, `#/desk/${room.token}`, { viewport: DESKTOP });
    await link(desk.getByRole("navigation", { name: "Desk" }), "Contests").click();
    await see(desk.getByRole("region", { name: "Today's race" }), "Report on each player");
    await see(desk.getByRole("region", { name: "Week one" }), "Finished: 0 of 4");

    await button(desk, "Show older ones").click();
    await link(desk, "Week one").click();
    await ok(first.host("/end"));
    await see(desk, "Did not begin: 4");
    await button(desk.getByRole("region", { name: "Week one" }), "The same again").click();
    await expect.poll(() => desk.locator("input:focus").inputValue()).toBe("Week one");
    await stage(desk, "again");
    await desk.getByLabel("Title").fill("Week two");
    await button(desk, /Announce it/).click();
    await see(desk.getByRole("region", { name: "Week two" }), "Not begun: 4");
    const { contests } = await ok(room.get(`/api/rooms/${room.id}/contests`));
    expect(contests[0]).toMatchObject({ ...settings, title: "Week two", status: "playing" });
    expect(Date.parse(contests[0].due)).toBeGreaterThan(Date.now() + 6 * DAY);
  });

  it("leaves other games and a live contest alone, for two pupils at one screen", async () => {
    const { hall, room, assign, pupils } = await openClass();
    await assign({ title: "Week one" });
    await assign({ title: "Week two", games: ["yacht"] });
    const keys = pupils.slice(0, 2).map(({ name, token }) => ({ name, token, room: room.id }));
    const page = await visit(hall, `#/card/${pupils[0].code}`, { storageState: storageWith(hall, { accounts: keys }) });
    const second = page.getByRole("region", { name: "Week one" }).getByRole("group", { name: NAMES[1] });
    await button(second, "Play match 1 of 2").click();
    await button(page, /^Roll/).waitFor();
    await page.reload();
    await button(page, /^Roll/).waitFor();
    await ok(pupils[1].autoplay({ id: matchIdOf(page) }));
    await button(page, "Play match 2 of 2").waitFor();

    await goTo(page, "#/play/pig");
    await button(page, /Play Pig|Open the table/).waitFor();
    const race = await newContest(apiOf(hall), room, { format: "wins", games: ["pig"], options: { goal: 50 } });
    await race.startWithEveryone();
    await goTo(page, "#/");
    await page.locator(".contest-strip").waitFor();
    await page.getByRole("region", { name: "Week two" }).waitFor();
    await stage(page, "side-by-side");
  });

  it("still waits on the home page after a term of other contests", async () => {
    const { hall, room, assign, pupils } = await openClass();
    await assign({ title: "For the term" });
    for (let count = 0; count < 26; count++)
      await ok((await newContest(apiOf(hall), room, { format: "wins" })).host("/end"));
    const phone = await visit(hall, `#/card/${pupils[0].code}`);
    await button(phone.getByRole("region", { name: "For the term" }), "Play match 1 of 2").click();
    await button(phone, /^Roll/).waitFor();
    expect(await matchOn(hall, phone, room)).toMatchObject({ private: true });
  });

  it("lets the host fix the options of a race with one game", async () => {
    const { hall, room } = await openClass();
    await ok(room.change({ rules: { games: ["pig"] } }));
    const desk = await visit(hall, `#/desk/${room.token}`);
    await link(desk.getByRole("navigation", { name: "Desk" }), "Contests").click();
    await desk.getByLabel("Most wins").check();
    await desk.getByText("More settings").click();
    await desk.getByLabel("The same options for everyone").check();
    await desk.getByLabel("50 points").check();
    await button(desk, /Announce it/).click();
    await see(desk, "Pig (goal 50)");
    await stage(desk, "race-options");
  });
});
