import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { PutCommand } from "@aws-sdk/lib-dynamodb";
import { expect, it } from "vitest";
import { describeFailure } from "../../../functions/core/log.ts";
import { findMatch, matchItem } from "../../../functions/matches/store.ts";
import { bundleFunctions } from "../../../infra/aws/bundle.ts";
import { ROOT } from "../../../infra/core/root.ts";
import { at, diceHall } from "../../infra/cli/command.ts";
import { scratchFolder } from "../../infra/local/scratch.ts";
import { DAY, ok, useHalls } from "../../support/hall.ts";

const openHall = useHalls();

async function hallWithDamagedMatch() {
  const hall = await openHall();
  const [ann] = await hall.register("Ann");
  const match = await ok(ann.create({ game: "maxi", bid: 1 }));
  await hall.read(match);
  await ann.move(match, {});
  const Item = { ...matchItem(await findMatch(hall.store, match.id)), data: "{" };
  await hall.client.send(new PutCommand({ TableName: hall.table, Item }));
  return { hall, match };
}

it("names a private match by a tag that opens nothing, and that the owner can look up", async () => {
  const { hall, match } = await hallWithDamagedMatch();
  await hall.call(`GET /api/matches/${match.id}`);
  hall.clock.now += 2 * DAY;
  await hall.sweep();
  expect(JSON.stringify(hall.logs)).not.toContain(match.id);

  const { matchTag } = hall.logs.find(({ message }) => message === "sweep failed");
  expect(hall.logs.filter((line) => line.matchTag === matchTag)).toHaveLength(5);
  expect((await hall.call(`GET /api/matches/${matchTag}`)).status).toBe(404);
  expect(await diceHall(["find-match", matchTag, ...at(hall)])).toMatchObject({ code: 0, out: `${match.id}\n` });
  expect(await diceHall(["find-match", "Ann", ...at(hall)])).toMatchObject({ code: 2, out: "" });
});

it.each([
  ["a plain message", () => new TypeError("secret")],
  ["a message that looks like frames", () => new TypeError("x\n    at secret (/secret.ts:1:1)")],
  ["no message", () => new TypeError()],
])("logs the frames of an error with %s, and nothing that it says", (_, make) => {
  const told = describeFailure(make());
  expect([told.cause, told.stack[0]]).toEqual(["TypeError", expect.stringMatching(/logs\.test\.ts:\d+:\d+$/)]);
  expect(JSON.stringify(told)).not.toContain("secret");
});

it("logs only the type of a thrown value that is no error", () => {
  expect([describeFailure("secret"), describeFailure(undefined)]).toEqual([
    { cause: "A thrown string" },
    { cause: "A thrown undefined" },
  ]);
});

it("logs the source's own lines from a minified function, wherever it was built", async () => {
  const { hall, match } = await hallWithDamagedMatch();
  const folders = [scratchFolder(), join(scratchFolder(), "deeper")];
  for (const folder of folders) bundleFunctions(["matches"], folder);
  const [map, otherMap] = folders.map((folder) => readFileSync(join(folder, "matches/index.mjs.map"), "utf8"));
  expect(map === otherMap).toBe(true);

  const event = { rawPath: `/api/matches/${match.id}`, requestContext: { http: { method: "GET" } } };
  const bundle = JSON.stringify(pathToFileURL(join(folders[0], "matches/index.mjs")));
  const script = `await (await import(${bundle})).handler(${JSON.stringify(event)});`;
  const env = {
    TABLE_NAME: hall.table,
    AWS_ENDPOINT_URL: hall.endpoint,
    // Nobody follows the match, so nothing is sent there.
    SOCKETS_URL: hall.endpoint,
    AWS_REGION: "us-east-1",
    AWS_ACCESS_KEY_ID: "local",
    AWS_SECRET_ACCESS_KEY: "local",
    AWS_EC2_METADATA_DISABLED: "true",
  };
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", script], { env });
  const [file, line] = JSON.parse(stdout).stack[0].split(":");
  expect(file).toBe("functions/store/item.ts");
  expect(readFileSync(join(ROOT, file), "utf8").split("\n")[line - 1]).toContain("throw new Damaged(");
});
