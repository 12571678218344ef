// Each game's set-up, a match in play, and its result.
import assert from "node:assert/strict";
import { ok } from "../../../support/hall.ts";
import { button } from "../../support.ts";
import { apiOf, goTo, matchIdOf, outsider, storageWith } from "../../table.ts";
import { play, reopen } from "../scenes.ts";

/** These could be over after three moves. */
const OPENING_MOVES = { "odd-or-even": 0, maxi: 0, "monster-trials": 1, "treasure-hunt": 1, "damage-duel": 1 };

export default async function tour({ hall, visit, stop }) {
  const player = await outsider(hall, "Amara");
  const accounts = [{ name: player.name, token: player.token, savedAs: "key" }];
  const page = await visit("#/", { storageState: storageWith(hall, { accounts }) });
  const { games } = await ok(apiOf(hall)("GET /api/games"));

  for (const { id, name } of games) {
    await stop(`${name}, set-up`, page, () => goTo(page, `#/play/${id}`));
    await stop(`${name}, in play`, page, async () => {
      await button(page, `Play ${name}`).click();
      await page.locator(".story").waitFor();
      const { status } = await play(hall, matchIdOf(page), [player], OPENING_MOVES[id] ?? 3);
      assert.equal(status, "playing");
      await reopen(page);
    });
    await stop(`${name}, result`, page, async () => {
      const match = await play(hall, matchIdOf(page), [player], 100);
      if (match.status === "playing") await ok(player.autoplay(match));
      await reopen(page);
      await page.locator(".result").waitFor();
    });
  }
}
