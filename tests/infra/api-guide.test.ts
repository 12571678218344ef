import { execFile, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, it, onTestFinished } from "vitest";
import { startHall } from "../../infra/local/hall.ts";
import { matchReply } from "../../shared/api/replies/matches.ts";
import { ROUTE_LIST } from "../../shared/api/routes/index.ts";
import { STATUS_OF } from "../../shared/core/refusal.ts";
import { seededBytes } from "../support/hall.ts";
import { describeWith } from "../support/optional.ts";

const guide = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");
const blocks = (language) =>
  [...guide.matchAll(new RegExp(`\`\`\`${language}\\r?\\n([^\`]+)`, "g"))].map(([, text]) => text);
const hasCurl = spawnSync("bash", ["-c", "curl --version"]).status === 0;

describeWith("bash with curl", hasCurl, "the API guide's examples", () => {
  it("run as written, and give the replies that it shows", async () => {
    const hall = await startHall({ randomBytes: seededBytes(1) });
    onTestFinished(hall.close);
    const env = { ...process.env, HALL: hall.url, no_proxy: "127.0.0.1" };
    const script = blocks("sh").join("echo\n");
    const { stdout } = await promisify(execFile)("bash", ["-euo", "pipefail", "-c", script], { env });
    const parsed = (texts) => texts.filter(Boolean).map((text) => JSON.parse(text));
    expect(parsed(stdout.split("\n"))).toMatchObject(parsed(blocks("json")));
    expect(blocks("json").at(-1)).toContain('"rank": 1');
  });
});

it("the API guide has every route, error and field of a match", () => {
  const section = (heading) => guide.split(`\n## ${heading}`)[1].split("\n## ")[0];
  for (const { key } of ROUTE_LIST) expect(section("Routes")).toContain(`\`${key}\``);
  const errors = section("Errors").split("\n- ");
  for (const [code, status] of Object.entries(STATUS_OF))
    expect(errors.find((item) => item.includes(`\`${code}\``))).toMatch(new RegExp(`^\\*\\*${status}`));
  for (const field of Object.keys(matchReply.shape)) expect(section("Matches")).toContain(`\`${field}\``);
});
