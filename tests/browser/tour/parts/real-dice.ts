// The two formats with rounds, played with real dice.
import { ok } from "../../../support/hall.ts";
import { openRoom, openSection, reopen } from "../scenes.ts";

const FORMATS = {
  "Bunco night": { terms: { title: "Friday's Bunco", format: "party-bunco" }, winners: [0, 2] },
  Knockout: { terms: { title: "The Pig cup", format: "knockout", games: ["pig"] }, winners: [0] },
};

export default async function tour({ hall, visit, stop }) {
  const { room, phone, desk, announce } = await openRoom({ hall, visit });
  // With the host's key, the big screen has the controls.
  const screen = await visit(`#/desk/${room.token}`);
  await openSection(screen, "Contests");
  await openSection(desk, "Contests");

  for (const [label, { terms, winners }] of Object.entries(FORMATS)) {
    const contest = await announce({ ...terms, realDice: true });
    await ok(contest.host("/everyone"));
    await stop(`${label}, guests`, desk, () => reopen(desk));
    await ok(contest.host("", { paused: true }));
    const { tables } = await ok(contest.host("/start"));
    const enter = ({ table }) => ok(contest.host("/results", { round: 1, table, winners }));
    for (const table of tables.slice(-2)) await enter(table);

    await stop(`${label}, on a phone`, phone, () => reopen(phone, `#/contest/${contest.id}`));
    await stop(`${label}, at the desk`, desk, () => reopen(desk));
    await stop(`${label}, on the big screen`, screen, () => reopen(screen, `#/screen/${contest.id}?room=${room.id}`));
    await stop(`${label}, entering a result`, desk, () => desk.locator(".real-table button").first().click());
    for (const table of tables.slice(0, -2)) await enter(table);
    await stop(`${label}, between rounds`, screen, () => reopen(screen));
    await ok(contest.host("/end"));
  }
}
