import { ok } from "../../../support/hall.ts";
import { see } from "../../support.ts";
import { goTo } from "../../table.ts";
import { openRoom } from "../scenes.ts";

export default async function tour({ hall, visit, stop }) {
  const { room, pupils, phone, announce } = await openRoom({ hall, visit });
  const contest = await announce({ format: "wins" });
  const page = await visit("#/");
  const deadEnds = {
    "No such screen": "#/nowhere",
    "No such game": "#/play/chess",
    "No such match": "#/match/nothing",
    "No such contest": "#/contest/nothing",
    "A wrong join code": "#/join/AAA-AAA",
    "A report, with no key": `#/report?room=${room.id}&contest=${contest.id}`,
    "A private room's contest": `#/contest/${contest.id}`,
    "A stopped big-screen link": `#/screen/${contest.id}/stopped`,
  };
  for (const [name, hash] of Object.entries(deadEnds)) await stop(name, page, () => goTo(page, hash));
  await stop("A wrong card", page, () => goTo(page, "#/card/AAAA-AAAA-AAAA"), { route: "card" });

  await stop("The hall is not answering", page, async () => {
    await page.route("**/api/**", (route) => route.abort());
    await goTo(page, "#/leaderboard");
    await see(page, "The hall is not answering");
  });
  await ok(room.person(pupils[0].name, { remove: true }));
  await stop("A pupil who was removed", phone, () => see(phone, "been signed out"));
}
