import { readFile } from "node:fs/promises";
import { expect, it } from "vitest";
import { GAMES } from "../support/games.ts";
import { nameNumbered, ok } from "../support/hall.ts";
import { newContest, newRoom, ownerKeyOf } from "../support/rooms.ts";
import { button, DESKTOP, describeInBrowser, expectAccessible, link, see } from "./support.ts";
import { apiOf, cellsOf, goTo } from "./table.ts";

async function playMaxi(pupil, times, terms) {
  for (let played = 0; played < times; played++) {
    let match = await ok(pupil.seatHouse(await ok(pupil.create({ game: "maxi", ...terms }))));
    while (match.status === "playing") match = await ok(pupil.move(match, { strength: played % 6 }));
  }
}

describeInBrowser("the dice lab", ({ openHall, visit }) => {
  it("charts a pupil's rolls and a contest's, and agrees with its CSV", async () => {
    const hall = await openHall();
    const call = apiOf(hall);
    const { store } = hall;
    const room = await newRoom(call, await ownerKeyOf({ options: { store, games: GAMES }, store }));
    const pupils = await room.enrol("Zoë Wolfenberger-Okafor", ...[1, 2, 3, 4, 5].map(nameNumbered));

    await playMaxi(pupils[0], 6, { bid: 1 });
    const phone = await visit(hall, `#/card/${pupils[0].code}`);
    await phone.locator(".purse").click();
    await link(phone, "Your rolls in the dice lab").click();
    await see(phone, "Too few to judge. The test needs 30");
    await phone.getByText("The counts as a table").click();
    await phone.getByText("The shares as a table").click();
    await expectAccessible(phone);

    const contest = await newContest(call, room, { format: "wins", games: ["maxi"] });
    await contest.startWithEveryone();
    const bigScreen = await visit(hall, `#/screen/${contest.id}/${contest.screenKey}`, {
      viewport: { width: 1280, height: 720 },
    });
    await see(bigScreen, "6 playing for wins");
    await Promise.all(pupils.map((pupil) => playMaxi(pupil, 10, { contest: contest.id, friendly: true })));
    const { dice } = await ok(room.get(`/api/rooms/${room.id}/dice?contest=${contest.id}`));
    await see(bigScreen, `${dice[1].rolls} throws.`);

    const desk = bigScreen;
    await desk.setViewportSize(DESKTOP);
    await goTo(desk, `#/desk/${room.token}`);
    await link(desk.getByRole("navigation", { name: "Desk" }), "Dice lab").click();
    await desk.getByLabel("Whose rolls").selectOption(contest.id);
    await desk
      .getByLabel("Dice", { exact: true })
      .selectOption({ label: `Totals of two dice: ${dice[1].rolls} throws` });
    await desk.getByText("The counts as a table").click();
    expect((await cellsOf(desk.locator("table").first()))[6].slice(0, 3)).toEqual([
      "7",
      `${dice[1].observed[5]}`,
      (dice[1].rolls / 6).toFixed(1),
    ]);
    await desk.getByLabel("Dice", { exact: true }).selectOption("d6");
    await see(desk, /Fair dice stray this far/);
    const sixes = Number((await cellsOf(desk.locator("table").first()))[6][1]);
    await expectAccessible(desk);

    const [download] = await Promise.all([
      desk.waitForEvent("download"),
      button(desk, "Download the rolls as CSV").click(),
    ]);
    expect(download.suggestedFilename()).toMatch(/^Friday [\d-]+ [\d.]+ rolls\.csv$/);
    const csv = await readFile(await download.path(), "utf8");
    expect(csv).toMatch(/^\ufeffmatch,.*Zoë/s);
    const lines = csv.split("\r\n").map((line) => line.split(","));
    expect(lines.filter((cells) => cells[3] && cells[8] === "6")).toHaveLength(sixes);
  });
});
