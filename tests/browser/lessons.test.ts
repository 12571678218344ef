// Teaches docs/lessons.md to a class of 28. One pupil has a phone, the others are scripts, and the desk is projected.

import { expect, it } from "vitest";
import { bestOf } from "../../shared/coach/consult.ts";
import { advise } from "../../shared/coach/index.ts";
import { sum, upTo } from "../../shared/engine/numbers.ts";
import { ok } from "../support/hall.ts";
import { best, hasty, playIn } from "../support/report-class.ts";
import { deskOf } from "../support/rooms.ts";
import { button, DESKTOP, describeInBrowser, link, moved, see, stage } from "./support.ts";
import { apiOf, cellsOf, confirm, goTo, matchOn, throwToTheEnd } from "./table.ts";

const NAMES = `Ada Bilal Chloé Dev Ebony Finn Gita Hugo Imani Jun Kofi Lena Mateo Nia
  Omar Priya Quinn Rosa Sven Tariq Uma Viktor Wen Ximena Yusuf Zoë Arlo Bea`.split(/\s+/);
const HASTY = ["Dev", "Kofi", "Rosa"];
const ABSENT = "Bea";

describeInBrowser("a term of lessons", ({ openHall, visit }) => {
  async function openClass() {
    const hall = await openHall();
    const call = apiOf(hall);
    const { key } = await hall.firstOwnerKey();
    const desk = await visit(hall, `#/desk/${key}`, { viewport: DESKTOP });
    await desk.getByLabel("Room's name").fill("Class 7B");
    const [made] = await Promise.all([desk.waitForResponse("**/api/rooms"), button(desk, "Make the room").click()]);
    const room = deskOf(call, (await made.json()).room, key);
    await see(desk, "Or paste the names");
    const [ada, ...others] = await room.enrol(...NAMES);
    const phone = await visit(hall, `#/card/${ada.code}`);
    await see(phone, "Your chair is waiting");
    const deskAddress = desk.url();
    async function openSection(name) {
      await desk.goto(deskAddress);
      await link(desk.getByRole("navigation", { name: "Desk" }), name).click();
    }
    return { hall, room, desk, phone, openSection, others: others.filter(({ name }) => name !== ABSENT) };
  }

  async function project({ desk, openSection }, experiment) {
    await openSection("Dice lab");
    await link(desk, "The workshop").click();
    await link(desk, experiment).click();
  }

  async function handOut(lesson, experiment) {
    const { desk, phone } = lesson;
    await project(lesson, experiment);
    await button(desk, "Hand it out").click();
    await desk.getByRole("img", { name: "QR code" }).waitFor();
    await phone.goto(await desk.getByLabel("Link to this experiment").inputValue());
  }

  async function announce({ room, desk }) {
    await Promise.all([desk.waitForResponse((reply) => reply.status() === 201), button(desk, /Announce it/).click()]);
    return (await ok(room.get(`/api/rooms/${room.id}/contests`))).contests[0];
  }

  async function assign(lesson, game, matches, chooseOptions) {
    const { desk, openSection } = lesson;
    await openSection("Contests");
    await desk.getByLabel("Assignment", { exact: true }).check();
    await desk.getByLabel("Game", { exact: true }).selectOption(game);
    await chooseOptions?.();
    await desk.getByLabel("Matches for each player").fill(String(matches));
    const assignment = await announce(lesson);
    for (const pupil of lesson.others)
      for (const _ of upTo(matches)) await playIn(assignment, pupil, game, HASTY.includes(pupil.name) ? hasty : best);
    await goTo(lesson.phone, "#/");
  }

  /** Opens the newest report, and gives its rows with each pupil's name apart from their verdict. */
  async function reportOn({ desk }) {
    await expect
      .poll(() =>
        desk
          .getByText(/^Finished: \d/)
          .first()
          .textContent(),
      )
      .toContain("27 of 28");
    await link(desk, "Report on each player").first().click();
    await button(desk, "Show on the projector").waitFor();
    await button(desk, "Choices cost").click();
    return (await cellsOf(desk.locator(".report-table tbody"))).map(([heading, ...figures]) => {
      const [, name, verdict] = /^(\p{Lu}\p{Ll}+)(.*)$/u.exec(heading);
      return { name, verdict, figures: figures.map((figure) => Number.parseFloat(figure.replace("−", "-"))) };
    });
  }

  async function showCostliest({ desk }, name) {
    await button(desk, "Show on the projector").click();
    await see(desk.getByRole("dialog"), "Better by");
    await stage(desk, name);
    await desk.keyboard.press("Escape");
  }

  async function fairDice(lesson) {
    const { hall, room, desk, phone, others, openSection } = lesson;
    await goTo(phone, "#/play/maxi");
    await button(phone, "Play Maxi").click();
    await button(phone, /^Throw/).focus();
    await throwToTheEnd(phone);
    await phone.locator(".purse").click();
    await link(phone, "Your rolls in the dice lab").click();
    await see(phone, "Too few to judge. The test needs 30");

    await openSection("Contests");
    await desk.getByText("More settings").click();
    await button(desk, "Choose none").click();
    await desk.getByLabel("Maxi").check();
    await stage(desk, "1-announce");
    const contest = await announce(lesson);
    expect(contest).toMatchObject({ format: "wins", games: ["maxi"] });
    await button(desk, "Add everyone").click();
    await see(desk, "Bea");
    await button(desk, "Start").click();
    await button(desk, "End now").waitFor();
    const screen = await visit(hall, `#/screen/room-${room.id}/${room.screenKey}`, { viewport: DESKTOP });
    for (const pupil of others) for (const _ of upTo(4)) await playIn(contest, pupil, "maxi", hasty);
    const { dice } = await ok(room.get(`/api/rooms/${room.id}/dice?contest=${contest.id}`));
    await see(screen, `${dice[1].rolls} throws.`);
    await stage(screen, "1-big-screen");
    await screen.close();
    await button(desk, "End now").click();
    await confirm(desk, "End it");
    await button(desk, "The same again").waitFor();
    await openSection("Dice lab");
    await desk.getByLabel("Whose rolls").selectOption(contest.id);
    await desk.getByLabel("Dice", { exact: true }).selectOption("d6");
    await see(desk, "How the shares settle");
    await see(desk, /Fair dice stray this far/);

    await handOut(lesson, "One die");
    await button(phone, "All are equally likely").click();
    for (const times of ["10", "100", "10,000"]) await button(phone, `Roll ${times}`).click();
    await see(phone, "10,110 rolls.");
  }

  async function twoDice(lesson) {
    const { desk, phone } = lesson;
    for (const [experiment, likeliest, ways] of [
      ["The total of two", 7, "6/36"],
      ["The difference of two", 1, "10/36"],
    ]) {
      await handOut(lesson, experiment);
      await button(phone, "2").click();
      await button(phone, "Roll 10,000").click();
      await phone.getByLabel("Compare with the exact chances").check();
      await see(phone, `The likeliest is ${likeliest}`);
      await phone.getByText("The counts as a table").click();
      await see(phone, ways);
    }
    await stage(desk, "2-hand-out");
    await stage(phone, "2-difference");
  }

  async function mysteryDie(lesson) {
    const { desk, phone } = lesson;
    async function answerAfter(page, rolls) {
      await button(page, `Roll ${rolls}`).click();
      await see(page, `${rolls} rolls.`);
      await button(page, "It is loaded").click();
      await see(page, `You said loaded after ${rolls} rolls`);
    }
    await project(lesson, "An easy mystery");
    await answerAfter(desk, 100);
    await stage(desk, "3-easy");
    await handOut(lesson, "A harder mystery");
    await see(phone, "28.6% of the time instead of 16.7%");
    for (const rolls of [10, 10, 100, 100]) {
      await answerAfter(phone, rolls);
      await button(phone, "Try another die").click();
    }
    await see(phone, /Right answers so far: \d of 4/);
    await handOut(lesson, "A very hard mystery");
    await answerAfter(phone, 100);
  }

  async function realDice(lesson) {
    const { phone } = lesson;
    async function tally(counts) {
      for (const [place, clickCount] of counts.entries())
        await button(phone, `Tally ${place + 1}`).click({ clickCount });
      await see(phone, `${sum(counts)} rolls.`);
    }
    await handOut(lesson, "Tally a die");
    await tally([9, 15, 7, 10, 8, 12]);
    await phone.reload();
    await button(phone, "Undo").click();
    await see(phone, "60 rolls.");
    await see(phone, "Ordinary.");
    await button(phone, "Clear the tally").click();
    await confirm(phone, "Clear it");
    await tally([25, 8, 7, 9, 8, 3]);
    await see(phone, "Unusual.");
    await stage(phone, "4-putty");
  }

  /** Plays the phone's next match of an assignment as the coach would. `press` makes a move on the page. */
  async function playOnPhone({ hall, room, phone }, label, press) {
    await button(phone, label).click();
    await button(phone, /^Roll/).waitFor();
    let match = await matchOn(hall, phone, room);
    while (match.status === "playing") {
      await phone.locator(`.story[data-seq="${match.seq}"]`).waitFor();
      match = await moved(phone, () => press(bestOf(advise(match)).move, match.view));
    }
  }

  async function pig(lesson) {
    const { desk, phone } = lesson;
    await assign(lesson, "pig", 3, () => desk.getByLabel("50 points").check());
    for (const number of [1, 2, 3])
      await playOnPhone(lesson, `Play match ${number} of 3`, ({ action }) =>
        button(phone, action === "roll" ? /^Roll/ : /^Hold/).click(),
      );
    await button(desk, "Pause the room").click();
    await see(phone, "Paused. Look up!");
    await button(desk, "Resume the room").click();
    await phone.getByRole("dialog").waitFor({ state: "detached" });

    await handOut(lesson, "Hold at 20 or at 10");
    await button(phone, "Play 10,000").click();
    await see(phone, "Wins in 10,000 matches.");
    await phone.getByLabel("Compare with best play").check();
    await see(phone, "69.6%");
    await see(phone, "46.0%");

    await lesson.openSection("Contests");
    const rows = await reportOn(lesson);
    await stage(desk, "5-report");
    const withVerdict = (words) => rows.filter(({ verdict }) => verdict.startsWith(words));
    expect(
      withVerdict("Poor choices")
        .map(({ name }) => name)
        .sort(),
    ).toEqual(HASTY);
    expect(withVerdict("Has not played").map(({ name }) => name)).toEqual([ABSENT]);
    // Wins alone would not tell these from the hasty.
    const unlucky = rows.filter(({ name, figures: [played, wins] }) => played && !wins && !HASTY.includes(name));
    expect(new Set(unlucky.map(({ verdict }) => verdict))).toEqual(new Set(["Good choices, unlucky"]));
    await showCostliest(lesson, "5-costliest");
  }

  async function yacht(lesson) {
    const { phone } = lesson;
    await assign(lesson, "yacht", 1);
    await playOnPhone(lesson, /^Play/, async ({ keep, box }, { rolls, kept }) => {
      await phone.locator(".yacht-controls [data-focus][aria-disabled=false]").waitFor();
      if (box) {
        await phone.locator(`[data-box="${box}"]`).click();
        if (await button(phone, /^Enter 0/).count()) await button(phone, /^Enter 0/).click();
        return;
      }
      for (const place of upTo(rolls ? 5 : 0))
        if (keep.includes(place) !== kept.includes(place)) await button(phone, new RegExp(`^Die ${place + 1}`)).click();
      await button(phone, /^Roll/).click();
    });

    const rows = (await reportOn(lesson)).filter(({ name }) => name !== ABSENT);
    await stage(lesson.desk, "6-report");
    for (const { name, verdict, figures } of rows) {
      const [, score, cost, luck] = figures;
      expect(Math.abs(166.96 - cost + luck - score), name).toBeLessThan(0.15);
      expect(verdict, name).toMatch(HASTY.includes(name) ? /^Poor choices/ : /^Good choices/);
    }
    await showCostliest(lesson, "6-costliest");
  }

  it("runs all six, and its reports tell who played badly from who was unlucky", async () => {
    const lesson = await openClass();
    for (const teach of [fairDice, twoDice, mysteryDie, realDice, pig, yacht]) await teach(lesson);
  }, 600_000);
});
