// What surrounds a match: company, waiting, hints, the replay, and the records that it leaves.
import { ok } from "../../../support/hall.ts";
import { addPlayer, button, link, register, see } from "../../support.ts";
import { confirm, goTo, matchIdOf, outsider, storageWith } from "../../table.ts";
import { PUPILS, play, reopen } from "../scenes.ts";

export default async function tour({ hall, visit, stop }) {
  const players = [];
  for (const name of PUPILS.slice(0, 14)) players.push(await outsider(hall, name));
  const [amara, ben, chloe] = players;
  for (const player of [...players, ...Array(12).fill(amara)]) {
    const { id } = await ok(player.seatHouse(await ok(player.create({ game: "maxi", bid: 3 }))));
    await play(hall, id, [player]);
  }
  const accounts = [{ name: amara.name, token: amara.token }];
  const page = await visit("#/", { storageState: storageWith(hall, { accounts }) });
  await stop("Home, after some matches", page, () => see(page, "Your chair is waiting"));
  await button(page, "Not now").click();

  await stop("Friends by link", page, async () => {
    await goTo(page, "#/play/pig");
    await page.getByLabel("Friends by link").check();
  });
  await stop("Waiting for players", page, () => button(page, "Open the table").click());
  const id = matchIdOf(page);
  const guest = await visit(`#/match/${id}`);
  await stop("An invitation", guest, () => guest.getByLabel("Your name").waitFor());
  await stop("Take a seat", guest, () => register(guest, "Sam"));
  await ok(ben.join({ id }));
  await stop("Watching", guest, () => see(guest, "watching"));
  await stop("Home, during a match", page, () => goTo(page, "#/"));
  await stop("Leave the match", page, async () => {
    await goTo(page, `#/match/${id}`);
    await button(page, /^Leave/).click();
  });
  await confirm(page, "Stay");
  await play(hall, id, [amara, ben]);
  await stop("A rematch is offered", page, async () => {
    await reopen(page);
    await page.locator(".result").waitFor();
    await ok(ben.rematch({ id }));
  });
  await stop("A replay", page, () => goTo(page, `#/replay/${id}?step=5`));
  await stop("The dice are checked", page, () => button(page, "Check the dice").click());

  await stop("Hints and the rules", page, async () => {
    await reopen(page, "#/play/yacht");
    await button(page, "Play Yacht").click();
    await button(page, /^Roll/).click();
    await button(page, "Show hints").click();
    await page.getByText("Rules and fair dice").click();
    await page.locator(".chance", { hasText: /\d/ }).first().waitFor();
  });
  await play(hall, matchIdOf(page), [amara]);

  await ok(chloe.create({ game: "bunco", bid: 5, seats: 4, public: true }));
  await stop("Open tables", page, () => reopen(page, "#/tables"));
  await stop("The leaderboard", page, () => goTo(page, "#/leaderboard"));
  await stop("A record", page, () => goTo(page, "#/me"));
  await stop("One's own dice lab", page, () => link(page, "dice lab").click());

  await stop("Friends here", guest, async () => {
    await goTo(guest, "#/play/liars-dice");
    await guest.getByLabel("Friends here").check();
    await addPlayer(guest, "Jo");
  });
  await stop("A covered hand", guest, () => button(guest, "Play Liar's Dice").click());
}
