import { expect, it } from "vitest";
import { ok, outcome, playerOf } from "../../support/hall.ts";
import { spawnHall } from "../local/running.ts";
import { scratchFolder } from "../local/scratch.ts";
import { diceHall } from "./command.ts";

it("holds its folder, lets the owner in, stops cleanly on a signal, and opens again as it was", async () => {
  const data = ["--data", scratchFolder()];
  const first = await spawnHall(...data, "--title", "Room 9", "--join-code", "owl");
  expect(first.greeting).toMatch(/^Room 9 is open at http:\/\/127\.0\.0\.1:\d+$/);
  const [, code] = first.said[1].split(`${first.url}/#/desk/`);
  const { hostKey: ownerKey } = await ok(first.call("POST /api/host/sign-in", { body: { code } }));
  expect([first.said[1].includes(ownerKey), first.said[2].includes(ownerKey)]).toEqual([false, true]);
  const register = (body) => first.call("POST /api/players", { body });
  expect(await outcome(register({ name: "Ann" }))).toBe("403 wrong_join_code");
  const { token } = await ok(register({ name: "Ann", joinCode: "owl" }));
  const match = await ok(playerOf(first.call, "Ann", token).create({ game: "odd-or-even", bid: 30 }));

  const stderr = `Another hall is using ${data[1]}. Stop it, or choose another folder with --data.\n`;
  await expect(spawnHall(...data)).rejects.toEqual({ code: 1, stderr });
  const audited = { code: 0, out: "Audited 1 player and 1 match: no faults.\n" };
  expect(await diceHall(["audit", ...data])).toMatchObject(audited);
  expect(await first.stop("SIGINT")).toEqual({ code: 0, stderr: "" });
  expect(await diceHall(["audit", ...data])).toMatchObject(audited);

  const second = await spawnHall(...data);
  expect(second.said.join()).not.toContain("/desk/");
  expect(second.said).toContain(`The host's desk is at ${second.url}/#/desk`);
  expect((await ok(second.call("GET /api/host", { token: ownerKey }))).owner).toBe(true);
  const ann = playerOf(second.call, "Ann", token);
  const { winner, commitment } = await ok(ann.move(match));
  expect([commitment, (await ann.me()).chips]).toEqual([match.commitment, winner === 0 ? 130 : 70]);
  expect(await second.stop("SIGTERM")).toEqual({ code: 0, stderr: "" });
});
