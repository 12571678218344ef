import { expect, it } from "vitest";
import { ok } from "../support/hall.ts";
import { newRoom } from "../support/rooms.ts";
import { button, DESKTOP, describeInBrowser, expectAccessible, link, moved, PHONE, see } from "./support.ts";
import { apiOf, goTo, storageWith, storedIn } from "./table.ts";

describeInBrowser("correcting a name", ({ openHall, visit }) => {
  async function openClass() {
    const hall = await openHall();
    const room = await newRoom(apiOf(hall), (await hall.firstOwnerKey()).key);
    const [bea, jon] = await room.enrol("Bea", "Jon");
    return { hall, room, bea, jon };
  }

  it("is done at the desk, while the pupil plays on by card", async () => {
    const { hall, room, jon } = await openClass();
    const match = await ok(jon.seatHouse(await ok(jon.create({ game: "pig" }))));
    const phone = await visit(hall, `#/card/${jon.code}`);
    await see(phone.locator(".purse"), "Jon");
    await goTo(phone, `#/match/${match.id}`);
    await button(phone, /^Roll/).waitFor();

    const desk = await visit(hall, `#/desk/${room.token}`, { viewport: DESKTOP });
    await link(desk.getByRole("navigation", { name: "Desk" }), "People").click();
    await button(desk, /^Jon/).click();
    await button(desk, "Correct the name").click();
    await desk.getByLabel("New name").fill("bea");
    await button(desk, "Save").click();
    await see(desk, "is taken");
    await expectAccessible(desk);
    await desk.setViewportSize(PHONE);
    await expectAccessible(desk);
    await desk.getByLabel("New name").fill("Johannes-Maximilian Weiß");
    await desk.keyboard.press("Enter");
    await see(desk, /Jon.? is now .?Johannes/);
    await button(desk, "Show card").click();
    await expectAccessible(desk);

    await see(phone.locator(".purse"), "Johannes");
    expect((await moved(phone, () => button(phone, /^Roll/).click())).seats[0].name).toBe("Johannes-Maximilian Weiß");
    expect(await storedIn(phone)).not.toContain("Jon");
  });

  it("keeps two players of one device apart, in two tabs, when one takes the other's old name", async () => {
    const { hall, room, bea, jon } = await openClass();
    const accounts = [bea, jon].map(({ name, token }) => ({ name, token, room: room.id }));
    const values = { accounts, room: room.id, [`player.${room.id}`]: "Jon" };
    const match = await ok(bea.join(await ok(jon.create({ game: "pig", secondsPerMove: 0 }))));
    const phone = await visit(hall, `#/match/${match.id}`, { storageState: storageWith(hall, values) });
    await button(phone, /^Roll/).waitFor();
    const tab = await phone.context().newPage();
    await tab.goto(new URL("/", phone.url()).href);
    await see(tab.locator(".purse"), "Jon");

    await ok(room.person("Jon", { rename: "John" }));
    await ok(room.person("Bea", { rename: "Jon" }));
    const stored = () => phone.evaluate(() => JSON.parse(localStorage["dice-hall.accounts"]));
    await expect.poll(stored, { timeout: 10_000 }).toMatchObject([
      { name: "Jon", token: bea.token },
      { name: "John", token: jon.token },
    ]);
    for (const page of [phone, tab]) await see(page.locator(".purse"), "John");
    const { seats } = await moved(phone, () => button(phone, /^Roll/).click());
    expect(seats.map(({ name }) => name)).toEqual(["John", "Jon"]);
    expect(await storedIn(phone)).not.toContain("Bea");
  });
});
