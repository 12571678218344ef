import { expect, it } from "vitest";
import { diceHall } from "../infra/cli/command.ts";
import { scratchFolder } from "../infra/local/scratch.ts";
import { ok, outcome } from "../support/hall.ts";
import { deskOf, newRoom } from "../support/rooms.ts";
import { button, DESKTOP, describeInBrowser, expectAccessible, link, see } from "./support.ts";
import { apiOf, confirm, outsider, requestsTo } from "./table.ts";

describeInBrowser("the desk's people, rules and backup", ({ openHall, visit }) => {
  async function openDesk(section) {
    const hall = await openHall();
    const room = await newRoom(apiOf(hall), (await hall.firstOwnerKey()).key);
    await room.enrol("Annika");
    const desk = await visit(hall, `#/desk/${room.token}`, { viewport: DESKTOP });
    await link(desk.getByRole("navigation", { name: "Desk" }), section).click();
    return { hall, room, desk, chips: async () => (await room.board())[0].chips };
  }

  it("gives once for two taps", async () => {
    const { desk, chips } = await openDesk("People");
    await button(desk, /^Annika/).click();
    await desk.getByLabel("Chips to give").fill("5");
    const gifts = requestsTo(desk, /^POST .*players$/);
    const { x, y } = await button(desk, "Give").boundingBox();
    await desk.mouse.click(x + 20, y + 20);
    await see(desk, "Gave 5 chips, which makes 105");
    await desk.mouse.click(x + 20, y + 20);
    await button(desk, /^(Give|Another gift)$/).waitFor();
    expect([gifts.length, await chips()]).toEqual([1, 105]);
  });

  it("gives once when every reply is lost, even if the form is closed meanwhile", async () => {
    const { desk, chips } = await openDesk("People");
    await button(desk, /^Annika/).click();
    const loseReply = (route) =>
      route.request().method() === "POST" ? route.fetch().then(() => route.abort()) : route.continue();
    await desk.route("**/players", loseReply);
    await desk.getByLabel("Chips to give").fill("5");
    await button(desk, "Give").click();
    await see(desk, "This gift may not have arrived");
    await desk.unroute("**/players");
    for (const section of ["Cards", "People"])
      await link(desk.getByRole("navigation", { name: "Desk" }), section).click();
    await button(desk, /^Annika/).click();
    await expectAccessible(desk);
    await button(desk, "Give").click();
    await see(desk, "Gave 5 chips, which makes 105");
    expect(await chips()).toBe(105);
  });

  it("says what a public room shows, before it offers an embed", async () => {
    const { hall, room, desk } = await openDesk("People");
    await desk.getByText("Show it on your own site").click();
    expect(await desk.getByLabel("Code for your site").count()).toBe(0);
    await link(desk.locator("details"), "House rules").click();
    await desk.getByLabel("Members only").uncheck();
    await see(desk, "every player's name, chips, results, matches and dice");
    await button(desk, "Save the rules").click();
    await see(desk, "Saved.");
    await see(await visit(hall, `embed.html?room=${room.id}`), "Annika");
  });

  it("downloads a backup that can be imported, after saying that it is secret", async () => {
    const hall = await openHall({ data: scratchFolder() });
    await outsider(hall, "Annika");
    const desk = await visit(hall, `#/desk/${(await hall.firstOwnerKey()).deskCode}`, { viewport: DESKTOP });
    await button(desk, "Download a backup").click();
    await see(desk, "This file is secret");
    const [file] = await Promise.all([desk.waitForEvent("download"), confirm(desk, "Download it")]);
    await see(desk, `Downloaded ${file.suggestedFilename()}`);
    await expectAccessible(desk);
    expect((await diceHall(["import", await file.path(), "--data", scratchFolder()])).out).toContain(
      "Imported 1 player",
    );
  });

  it("lets a removed name back into the main hall", async () => {
    const hall = await openHall();
    const { key } = await hall.firstOwnerKey();
    const main = deskOf(apiOf(hall), { id: "main" }, key);
    await outsider(hall, "Annika");
    const desk = await visit(hall, `#/desk/${key}`, { viewport: DESKTOP });
    await link(desk, /The main hall/).click();
    await link(desk, "People").click();
    await button(desk, /^Annika/).click();
    await button(desk, "Remove").click();
    await confirm(desk, "Remove for good");
    await see(desk, "is removed");
    expect(await outcome(main.join("Annika"))).toBe("403 name_barred");
    await desk.getByText("Let a removed name back").click();
    await desk.getByLabel("Removed name").fill("annika");
    await button(desk, "Let it back").click();
    await see(desk, "can now join as");
    await ok(main.join("Annika"));
  });
});
