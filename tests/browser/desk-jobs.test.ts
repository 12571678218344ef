import { expect, it } from "vitest";
import { upTo } from "../../shared/engine/index.ts";
import { nameNumbered, ok } from "../support/hall.ts";
import { newContest, newRoom } from "../support/rooms.ts";
import { button, DESKTOP, describeInBrowser, expectAccessible, link, see } from "./support.ts";
import { apiOf } from "./table.ts";

const openSection = (page, name) => link(page.getByRole("navigation", { name: "Desk" }), name).click();
const barOn = (page, name) => page.getByRole("progressbar", { name });

describeInBrowser("long work on the desk", ({ openHall, visit }) => {
  /** Presses a button, and holds the job's second request back until its bar has been looked at. */
  async function seeBar(desk, name, press, meanwhile = async () => {}) {
    let requests = 0;
    let release = () => {};
    const held = new Promise<void>((resolve) => {
      release = resolve;
    });
    await desk.route(/wait=0/, async (route) => {
      if (++requests === 2) await held;
      await route.continue();
    });
    await press();
    await barOn(desk, name).waitFor();
    await meanwhile();
    if (process.env.SCREENSHOTS) await desk.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
    release();
  }

  it("shows a bar while it adds, enters, ends and deletes, and finishes each", async () => {
    // A slice of no time is one step.
    const hall = await openHall({ slice: { ms: 0, waitsForTurn: false } });
    const call = apiOf(hall);
    const room = await newRoom(call, (await hall.firstOwnerKey()).key);
    const desk = await visit(hall, `#/desk/${room.token}`);

    await openSection(desk, "Class list");
    await desk.getByLabel("Or paste the names").fill(upTo(70).map(nameNumbered).join("\n"));
    await button(desk, "See the names").click();
    await seeBar(desk, "Adding the names", () => button(desk, "Add 70 names").click());
    await see(desk, "70 names in the room");

    const contest = await newContest(call, room, { format: "wins" });
    const projector = await visit(hall, `#/screen/room-${room.id}/${room.screenKey}`, { viewport: DESKTOP });
    await openSection(desk, "Contests");
    const enter = () => button(desk, "Add everyone").click();
    await seeBar(desk, "Adding everyone", enter, () => expectAccessible(desk).then(() => desk.reload()));
    await see(desk, "Joined: 70");
    await ok(contest.host("/start"));
    await see(projector, "70 playing");

    await button(desk, "End now").click();
    await seeBar(
      desk,
      "Finishing the last matches",
      () => button(desk, "End it").click(),
      async () => {
        await barOn(projector, "Finishing the last matches").waitFor();
        if (process.env.SCREENSHOTS) await projector.screenshot({ path: `${process.env.SCREENSHOTS}/ending.png` });
      },
    );
    await button(desk, "The same again").waitFor();

    await openSection(desk, "Settings");
    await button(desk, "Delete the room").click();
    await seeBar(
      desk,
      "Deleting",
      () => button(desk, "Delete for good").click(),
      () => desk.getByRole("navigation", { name: "Desk" }).waitFor({ state: "detached" }),
    );
    await see(desk, "7B is deleted.");
    expect(await desk.getByText("did not work").count()).toBe(0);
  });
});
