import { expect, it } from "vitest";
import { GAMES } from "../support/games.ts";
import { ok } from "../support/hall.ts";
import { newContest, withRoom } from "../support/rooms.ts";
import { button, DESKTOP, describeInBrowser, expectAccessible, link, see } from "./support.ts";
import { apiOf, goTo, outsider, requestsTo } from "./table.ts";

describeInBrowser("a host's hold on the room", ({ openHall, visit }) => {
  async function lesson() {
    const hall = await openHall();
    const { store } = hall;
    const call = apiOf(hall);
    const { room, ownerKey } = await withRoom(
      { options: { store, games: GAMES }, store, call },
      { title: "Year 7 Maths" },
    );
    const [ann, ben] = await room.enrol("Ann", "Ben");
    const phone = await visit(hall, `#/card/${ann.code}`);
    await phone.locator(".purse").waitFor();
    const desk = await visit(hall, `#/desk/${room.token}`);
    return { hall, call, ownerKey, room, ann, ben, phone, desk };
  }

  it("a pause covers a match and marks the big screen, and both go on by themselves", async () => {
    const { hall, call, room, ann, ben, phone, desk } = await lesson();
    const contest = await newContest(call, room, { format: "wins", secondsPerMove: 60 });
    await contest.startWithEveryone();
    const match = await ok(ben.join(await ok(ann.create({ game: "pig", contest: contest.id }))));
    await goTo(phone, `#/match/${match.id}`);
    await phone.locator(".countdown").first().waitFor();
    const screen = await visit(hall, `#/screen/${contest.id}/${contest.screenKey}`, { viewport: DESKTOP });
    await see(screen, "Ann");

    await button(desk, "Pause the room").click();
    await see(desk, "The room is paused.");
    await see(phone, "Paused. Look up!");
    await see(screen, "Paused");
    await phone.locator(".countdown").first().waitFor({ state: "detached" });
    const moves = requestsTo(phone, /moves$/);
    for (const key of ["Escape", "Escape", "Escape"]) await phone.keyboard.press(key);
    await see(phone, "Paused. Look up!");
    for (const key of ["r", "Enter"]) await phone.keyboard.press(key);
    for (const page of [phone, desk, screen]) await expectAccessible(page);
    expect(moves).toEqual([]);

    await link(phone, "Sign out, or switch room").click();
    await see(phone, "No match starts until they resume it.");
    await phone.goBack();
    await see(phone, "Paused. Look up!");

    await button(desk, "Resume the room").click();
    await phone.locator(".countdown").first().waitFor();
    await screen.getByText("Paused").waitFor({ state: "detached" });
    await phone.getByRole("dialog").waitFor({ state: "detached" });
  });

  it("a pause stops a Bunco night's automatic throws", async () => {
    const { call, room, phone } = await lesson();
    const others = await room.enrol("Ben", "Cleo", "Dan");
    const contest = await newContest(call, room, { format: "party-bunco", secondsPerMove: 60 });
    const { tables } = await contest.startWithEveryone();
    for (const player of others) await ok(player.autoplay({ id: tables[0].matchId }));
    await goTo(phone, `#/contest/${contest.id}`);
    await phone.getByLabel("Keep throwing").waitFor();
    await ok(room.change({ paused: true }));
    await see(phone, "Paused. Look up!");
    await phone.locator(".countdown").first().waitFor({ state: "detached" });
    const requests = requestsTo(phone, /moves$/);
    await phone.getByLabel("Keep throwing").evaluate((box) => box.click());
    // Several automatic throws would fit into this time.
    await phone.waitForTimeout(2000);
    expect(requests).toEqual([]);

    await Promise.all([phone.waitForResponse("**/moves"), ok(room.change({ paused: false }))]);
  });

  it("the main hall's owner still reads its hidden boards, and an embed says why it is empty", async () => {
    const { hall, call, ownerKey } = await lesson();
    await outsider(hall, "Sam");
    const embed = await visit(hall, "embed.html");
    await see(embed, "Sam");
    await ok(call("POST /api/rooms/main", { token: ownerKey, body: { rules: { showBoards: false } } }));
    await see(embed, "The host has hidden this room's leaderboards.");
    const desk = await visit(hall, `#/desk/${ownerKey}`);
    await see(desk, "Year 7 Maths");
    await goTo(desk, "#/desk?room=main");
    await see(desk, "1 in the room");
    await link(desk, "Leaderboard").click();
    await desk.locator(".standings", { hasText: "Sam" }).waitFor();
  });

  it("hidden boards leave a pupil's screens without a reload, and come back", async () => {
    const { call, room, ann, phone, desk } = await lesson();
    await goTo(phone, "#/");
    await see(phone, "Top of the room");
    await link(desk, "House rules").click();
    await desk.getByLabel("Show the leaderboards to players").uncheck();
    await button(desk, "Save the rules").click();
    await phone.getByText("Top of the room").waitFor({ state: "detached" });
    await link(desk, "Getting in").click();
    await see(desk, "2 in the room");

    const contest = await newContest(call, room, { format: "wins" });
    await contest.startWithEveryone();
    await ok(ann.leave(await ok(ann.create({ game: "odd-or-even", contest: contest.id }))));
    await phone.locator(".contest-strip").waitFor();
    const refused = [];
    phone.on("response", (response) => response.status() >= 400 && refused.push(response.url()));
    const screens = {
      "#/me": "Game by game",
      "#/daily": "The next daily opens",
      "#/contests": "All contests",
      "#/dice?of=me": "Dice lab: ",
      [`#/contest/${contest.id}`]: "The host has hidden the standings.",
      "#/leaderboard": "The host has hidden this room's leaderboards.",
    };
    for (const [hash, text] of Object.entries(screens)) {
      await goTo(phone, hash);
      await see(phone, text);
      expect(await phone.locator('a[href^="#/leaderboard"], [role=alert]').count(), hash).toBe(0);
      expect(await phone.locator("main").innerText(), hash).not.toMatch(/Ben|Place|season/);
    }
    expect(refused).toEqual([]);
    await expectAccessible(phone);

    await ok(room.change({ rules: { showBoards: true } }));
    await phone.locator(".standings", { hasText: "Ben" }).waitFor();
  });
});
