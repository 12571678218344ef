import { existsSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { expect, it, onTestFinished, vi } from "vitest";
import { restoreDocument } from "../../../functions/owner/documents.ts";
import { findPlayer } from "../../../functions/players/store.ts";
import { withProgress } from "../../../infra/cli/terminal.ts";
import { playerIdOf } from "../../../shared/names/name.ts";
import { ok, outcome, playerOf, useHalls } from "../../support/hall.ts";
import { scratchFolder } from "../local/scratch.ts";
import { at, diceHall, populate } from "./command.ts";

const newHall = useHalls();

it("audits: 0 for a sound hall, and 1 with each fault named", async () => {
  const hall = await newHall();
  await populate(hall);
  const sound = { code: 0, out: "Audited 4 players and 5 matches: no faults.\n" };
  expect(await diceHall(["audit", ...at(hall)])).toMatchObject(sound);
  await restoreDocument(hall.store, {
    kind: "player",
    data: { ...(await findPlayer(hall.store, playerIdOf("Даша"))), chips: 500 },
  });
  const { code, out } = await diceHall(["audit", ...at(hall)]);
  expect([code, out]).toEqual([1, expect.stringMatching(/^Даша .*has 500 chips.*\nAudited .*: 1 fault\.\n$/)]);
});

it("reaches a deployed table through the owner's own AWS settings", async () => {
  const hall = await newHall();
  await hall.register("Ann");
  vi.stubEnv("AWS_ENDPOINT_URL_DYNAMODB", hall.endpoint);
  onTestFinished(() => vi.unstubAllEnvs());
  expect((await diceHall(["audit", "--table", hall.table, "--region", "eu-west-1"])).out).toContain("1 player");
  const { code, err } = await diceHall(["audit", "--table", "misspelt"]);
  expect([code, err]).toEqual([1, expect.stringMatching(/^Cannot use the table misspelt: .*not found/)]);
});

it("makes no new hall out of a misspelt folder", async () => {
  const folder = join(scratchFolder(), "hal");
  const { code, err } = await diceHall(["audit", "--data", folder]);
  expect([code, err]).toEqual([1, expect.stringContaining(`There is no hall in ${folder}.`)]);
  expect(existsSync(folder)).toBe(false);
});

it("resets a key: the old one stops in an open match, and only the new one is printed", async () => {
  const hall = await newHall();
  const [ann] = await hall.register("Ann");
  const match = await hall.seat([ann], { game: "odd-or-even", bid: 5 });
  const { code, out } = await diceHall(["reset-key", " aNN", ...at(hall)]);
  expect(code).toBe(0);
  expect(await outcome(ann.move(match))).toBe("401 unauthorized");
  expect((await ok(playerOf(hall.call, "Ann", out.trim()).move(await hall.read(match)))).status).toBe("finished");
});

it("removes a player only on a yes", async () => {
  const hall = await newHall();
  const { finished } = await populate(hall);
  const before = await hall.dump();
  for (const typed of ["", "\n", "no\n", "yesterday\n"]) {
    const { code, err } = await diceHall(["remove-player", "ann", ...at(hall)], typed);
    expect([code, err]).toEqual([1, expect.stringMatching(/^Remove Ann \(\d+ chips, 1 game\).*Nothing was removed/s)]);
  }
  expect(await hall.dump()).toEqual(before);

  const removed = await diceHall(["remove-player", "ann", ...at(hall)], " Yes\r\n");
  expect(removed).toMatchObject({ code: 0, out: "Removed Ann, and took the name out of 2 matches.\n" });
  expect(await diceHall(["remove-player", "李雷", "--yes", ...at(hall)])).toMatchObject({ code: 0 });
  expect(JSON.stringify([await hall.dump(), await hall.events(finished)])).not.toMatch(/\bAnn\b|李雷/);
  expect(await hall.faults()).toEqual([]);
});

it.each(["reset-key", "remove-player"])("%s says when there is no such player", async (command) => {
  const { code, out, err } = await diceHall([command, "Nobody", ...at(await newHall())]);
  expect([code, out, err]).toEqual([1, "", expect.stringMatching(/no player|nobody/i)]);
});

it("shows a long job's progress, and nothing after it", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const stderr = new PassThrough({ encoding: "utf8" });
  await withProgress({ stderr }, "Documents read", async (tick) => {
    for (let second = 0; second < 4; second++) {
      tick();
      vi.advanceTimersByTime(1000);
    }
  });
  vi.advanceTimersByTime(10_000);
  expect(stderr.read()).toBe("Documents read: 2\nDocuments read: 4\n");
});
