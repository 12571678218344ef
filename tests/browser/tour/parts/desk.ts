// From the owner's link to a class with cards, every section of the desk, and the pupils' ways in.
import { button, link, see } from "../../support.ts";
import { confirm } from "../../table.ts";
import { deskTabs, openSection, PUPILS } from "../scenes.ts";

export default async function tour({ hall, visit, stop }) {
  const desk = await visit(`#/desk/${(await hall.firstOwnerKey()).key}`);
  await stop("Your rooms", desk, () => see(desk, "Your rooms"));
  await desk.getByLabel("Room's name").fill("Class 7B");
  await button(desk, "Make the room").click();
  await deskTabs(desk).waitFor();
  for (const section of await deskTabs(desk).getByRole("link").allTextContents())
    await stop(`${section}, in a new room`, desk, () => openSection(desk, section));

  await stop("A pasted class list", desk, async () => {
    await openSection(desk, "Class list");
    await desk.getByLabel("Or paste the names").fill(PUPILS.join("\n"));
    await button(desk, "See the names").click();
  });
  await stop("The class is in", desk, () => button(desk, "Add 28 names").click());
  await stop("Cards", desk, () => openSection(desk, "Cards"));
  const card = await desk.locator(".desk-sheet code").first().textContent();
  await stop("Cards, as printed", desk, () => desk.emulateMedia({ media: "print" }));
  await desk.emulateMedia({ media: null });
  await stop("Getting in", desk, () => openSection(desk, "Getting in"));
  const joinCode = await desk.locator(".desk-code").textContent();
  await stop("People", desk, () => openSection(desk, "People"));
  await stop("One person", desk, () => button(desk, /^Amara/).click());

  const phone = await visit(`#/join/${joinCode}`);
  await stop("A pupil joins by the code", phone, () => phone.getByLabel("Your name").waitFor());
  await stop("A pupil's home", phone, async () => {
    await link(phone, "I have a card").click();
    await phone.getByLabel("Code").fill(card);
    await phone.keyboard.press("Enter");
    await phone.locator(".purse").waitFor();
  });
  await stop("A pupil's Players", phone, () => link(phone, /^Players$/).click());
  // The pause does not cover Players, where a pupil can still sign out.
  await link(phone, /^Games$/).click();

  await stop("A paused room", desk, async () => {
    await openSection(desk, "Getting in");
    await button(desk, /^Pause/).click();
  });
  await stop("A paused room, for a pupil", phone, () => see(phone, "Paused. Look up!"));
  await stop("Sign out of the desk", desk, () => button(desk, "Sign out of the desk").click());
  await confirm(desk, "Stay");
  await stop("The main hall's desk", desk, async () => {
    await link(desk, "All rooms").click();
    await link(desk, "The main hall").click();
  });
}
