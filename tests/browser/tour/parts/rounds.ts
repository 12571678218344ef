// The two formats with rounds, played on phones.
import { setTimeout as sleep } from "node:timers/promises";
import { ok } from "../../../support/hall.ts";
import { openRoom, openSection, play, reopen, screenLink } from "../scenes.ts";

const FORMATS = {
  "Bunco night": { title: "Friday's Bunco", format: "party-bunco" },
  Knockout: { title: "The Pig cup", format: "knockout", games: ["pig"], options: { goal: 50 } },
};

export default async function tour({ hall, visit, stop }) {
  const { pupils, phone, desk, announce } = await openRoom({ hall, visit });
  const screen = await visit("#/");
  await openSection(desk, "Contests");

  for (const label of Object.keys(FORMATS))
    await stop(`${label}, the form`, desk, () => desk.getByRole("radio", { name: label }).check());

  for (const [label, terms] of Object.entries(FORMATS)) {
    const contest = await announce({ ...terms, secondsPerMove: 600 });
    async function playTables(moves?) {
      for (const { matchId } of (await contest.read()).tables) if (matchId) await play(hall, matchId, pupils, moves);
    }
    async function stopAtAll(moment) {
      await stop(`${label}, ${moment}, on a phone`, phone, () => reopen(phone, `#/contest/${contest.id}`));
      await stop(`${label}, ${moment}, at the desk`, desk, () => reopen(desk));
      await stop(`${label}, ${moment}, on the big screen`, screen, () => reopen(screen, screenLink(contest)));
    }

    await ok(contest.host("/everyone"));
    await stop(`${label}, waiting`, phone, () => reopen(phone, `#/contest/${contest.id}`));
    await ok(contest.host("/start"));
    await ok(contest.host("", { paused: true }));
    await playTables(6);
    await stopAtAll("in play");
    await playTables();
    await stopAtAll("between rounds");

    if (terms.format === "knockout") {
      await ok(contest.host("", { paused: false }));
      const { rounds } = (await contest.read()).bracket;
      for (let round = 2; round <= rounds; round++) {
        while ((await contest.read()).bracket.round < round) await sleep(500);
        if (round < rounds) await playTables();
      }
      await playTables(6);
      await stop("Knockout, the final", screen, () => reopen(screen));
      await playTables();
    } else await ok(contest.host("/end"));
    await screen.locator(".big-screen-result").waitFor();
    await stopAtAll("over");
  }
}
