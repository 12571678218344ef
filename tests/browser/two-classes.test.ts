import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { scratchFolder } from "../infra/local/scratch.ts";
import { openProfile } from "./chromium.ts";
import { button, describeInBrowser, link, register, see } from "./support.ts";
import { confirm, goTo, requestsTo, storedIn, throwToTheEnd } from "./table.ts";

const FIRST_CLASS = /Annika|Benedikt|Cordelia/i;
const openSection = (page, name) => link(page.getByRole("navigation", { name: "Desk" }), name).click();

async function makeClass(desk, title, names) {
  await goTo(desk, "#/desk");
  await desk.getByLabel("Room's name").fill(title);
  await button(desk, "Make the room").click();
  await openSection(desk, "Getting in");
  const joinLink = await desk.getByLabel("Link to join").inputValue();
  await openSection(desk, "Class list");
  await desk.getByLabel("Or paste the names").fill(names.join("\n"));
  await button(desk, "See the names").click();
  await button(desk, /^Add \d names/).waitFor();
  expect(await desk.locator(".list-table").isVisible()).toBe(false);
  await button(desk, /^Add \d names/).click();
  await see(desk, "names in the room");
  return { joinLink, cards: await desk.locator(".desk-sheet code").allTextContents() };
}

async function playAndLookAround(page) {
  await link(page, /^Maxi/).click();
  await page.getByRole("radio", { name: "The house" }).check();
  await button(page, "Play Maxi").click();
  await button(page, /^Throw/).focus();
  await throwToTheEnd(page);
  await page.locator(".purse").click();
  await link(page, "Replay").click();
  await see(page, "Check the dice");
  await page.locator(".purse").click();
  await link(page, "Your rolls in the dice lab").click();
  await link(page, "Everyone's dice").click();
  await link(page, /^Leaderboard$/).click();
  await link(page, "Find me").click();
  await link(page, "Top").waitFor();
}

/** The profile's files in which a name can be read. */
const filesNaming = (folder, names) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((file) => names.test(readFileSync(file, "latin1").replaceAll("\0", "")))
    .map((file) => file.slice(folder.length));

describeInBrowser("two classes on one laptop", ({ openHall, visit }) => {
  it("leave no name of the one that is deleted: on the device, through an old link or through the API", async () => {
    const hall = await openHall();
    const desk = await visit(hall, `#/desk/${(await hall.firstOwnerKey()).deskCode}`);
    await see(desk, "Your rooms");
    const first = await makeClass(desk, "Year 7", ["Annika Berg", "Benedikt Roth"]);
    const second = await makeClass(desk, "Year 8", ["Noor Haddad", "Omar Khan"]);

    const profile = scratchFolder();
    const visited = new Set<string>();
    const requests = [];
    async function lesson(address, act) {
      const laptop = await openProfile(profile);
      onTestFinished(() => laptop.close());
      const [page] = laptop.pages();
      page.on("framenavigated", (frame) => visited.add(frame.url()));
      requests.push(requestsTo(page, /^GET \/api/));
      await page.goto(new URL(address, hall.url).href);
      await act(page);
      await laptop.close();
    }

    await lesson(first.joinLink, async (page) => {
      await register(page, "Cordelia");
      await playAndLookAround(page);
      await goTo(page, `#/card/${first.cards[0]}`);
      await see(page, "Your chair is waiting, Annika B.");
      await playAndLookAround(page);
    });
    const oldLinks = [...visited];
    const oldRequests = requests.flat().map((request) => [request.url(), request.headers().authorization]);
    await lesson(`#/card/${second.cards[0]}`, async (page) => {
      await playAndLookAround(page);
      await link(page, /^Players$/).click();
      await link(page, "Switch room").click();
      await button(page, "Go in: Year 7").waitFor();
      expect(await page.content()).not.toMatch(FIRST_CLASS);
    });

    await goTo(desk, "#/desk");
    await link(desk, /^Year 7/).click();
    await openSection(desk, "Settings");
    await button(desk, "Delete the room").click();
    await confirm(desk, "Delete for good");
    await see(desk, "Year 7 is deleted");

    await lesson("#/", async (page) => {
      await expect.poll(() => storedIn(page), { timeout: 30_000 }).not.toMatch(/Annika|Benedikt|Cordelia|Year 7/i);
      for (const address of oldLinks) {
        await page.goto(address);
        await page.getByRole("heading", { level: 1 }).waitFor();
        await page.locator(".loading").first().waitFor({ state: "detached" });
        expect(address + (await page.content())).not.toMatch(FIRST_CLASS);
      }
    });
    for (const [url, authorization = ""] of oldRequests)
      expect(await (await fetch(url, { headers: { authorization } })).text(), url).not.toMatch(FIRST_CLASS);
    expect(filesNaming(profile, /#\/leaderboard/)).toContain("/Default/History");
    expect(filesNaming(profile, /Annika|Benedikt/i)).toEqual([]);
    // Cordelia had no card, so her key was stored. Chromium keeps an erased value until it compacts its files.
    expect(filesNaming(profile, /Cordelia/i).filter((file) => !file.includes("Local Storage"))).toEqual([]);
  });
});
