import { execFile, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, it, onTestFinished } from "vitest";
import { startHall } from "../../infra/local/hall.ts";
import { MAX_MESSAGE_BYTES, MOST_FOLLOWS, MOST_MESSAGES_A_MINUTE } from "../../shared/api/push.ts";
import { MAX_BODY_BYTES, ROUTE_LIST } from "../../shared/api/routes/index.ts";
import { MOST_FOLLOWERS } from "../../shared/core/followers.ts";
import { seededBytes } from "../support/hall.ts";
import { describeWith } from "../support/optional.ts";

const guide = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");
const blocks = (language) =>
  [...guide.matchAll(new RegExp(`\`\`\`${language}\\r?\\n(.+?)\`\`\``, "gs"))].map(([, text]) => text);
const hasCurl = spawnSync("bash", ["-c", "curl --version"]).status === 0;

describeWith("bash with curl", hasCurl, "the API guide's examples", () => {
  it("run as written, and give the replies that it shows", async () => {
    const hall = await startHall({ randomBytes: seededBytes(1) });
    onTestFinished(hall.close);
    const env = { ...process.env, HALL: hall.url, no_proxy: "127.0.0.1" };
    const script = blocks("sh").join("echo\n");
    const { stdout } = await promisify(execFile)("bash", ["-euo", "pipefail", "-c", script], { env });
    const lines = stdout.split("\n").filter(Boolean);
    const isJson = (line) => line.startsWith("{");
    const parsed = (texts) => texts.map((text) => JSON.parse(text));
    expect(parsed(lines.filter(isJson))).toMatchObject(parsed(blocks("json")));
    expect(lines.filter((line) => !isJson(line))).toEqual(blocks("text").map((text) => text.trim()));
    expect(blocks("json").at(-1)).toContain('"rank": 1');
  });
});

it("the API guide names only routes that exist", () => {
  const named = [...guide.matchAll(/`((?:GET|POST) \/api\/[^`]+)`/g)].map(([, key]) => key);
  expect(named).toContain("POST /api/matches");
  expect(ROUTE_LIST.map(({ key }) => key)).toEqual(expect.arrayContaining([...new Set(named)]));
});

it("the API guide gives the limits that the hall has", () => {
  const limits = guide.split("\n## Limits")[1];
  for (const limit of [MAX_BODY_BYTES, MOST_FOLLOWS, MOST_MESSAGES_A_MINUTE, MAX_MESSAGE_BYTES, MOST_FOLLOWERS])
    expect(limits).toContain(` ${limit.toLocaleString("en")} `);
});
