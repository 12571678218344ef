import { execFile, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, it, onTestFinished } from "vitest";
import { startHall } from "../../infra/local/hall.ts";
import { outsider } from "../browser/table.ts";
import { ok, seededBytes } from "../support/hall.ts";
import { describeWith } from "../support/optional.ts";

const readme = readFileSync(new URL("../../README.md", import.meta.url), "utf8");
const hasCurl = spawnSync("bash", ["-c", "curl --version"]).status === 0;

describeWith("bash with curl", hasCurl, "the README's curl", () => {
  it("gives the whole reply that it shows, once Ada has won 20 chips", async () => {
    const hall = await startHall({ randomBytes: seededBytes(1) });
    onTestFinished(hall.close);
    const ada = await outsider(hall, "Ada");
    const match = await ok(ada.create({ game: "odd-or-even", bid: 20 }));
    await ok(ada.move(match, { guess: "odd", strength: 0 }));

    const [command] = /^curl .*/m.exec(readme);
    const [, shown] = /```json([^`]+)/.exec(readme);
    const script = command.replace("http://127.0.0.1:3000", hall.url);
    const env = { ...process.env, no_proxy: "127.0.0.1" };
    const { stdout } = await promisify(execFile)("bash", ["-c", script], { env });
    expect(JSON.parse(stdout)).toEqual(JSON.parse(shown));
  });
});
